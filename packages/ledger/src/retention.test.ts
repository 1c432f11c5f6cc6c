import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { open, temporaryFile, temporarySchema, withPostgres } from "../test/places.ts";
import { beginRequest } from "./conformance/fixture.ts";
import { newCallId } from "./index.ts";

const DAY = 86_400_000;

async function setUp(url) {
  let now = Date.UTC(2027, 0, 1);
  const start = () => open(url, { clock: () => now, timeoutMs: 40_000 });
  let ledger = await start();
  const prune = () => ledger.prune(30 * DAY, 100);
  await prune();
  return {
    async store(id) {
      await ledger.begin(beginRequest({ id, start: { state: "done" } }));
      const call = { tenant: "salon", conversation: id, tool: "t", outcome: "done", status: "done" };
      const times = { id: newCallId(now), at: now, ownMs: 1, providerMs: 1 };
      await ledger.calls.append([{ ...call, ...times, detail: { message: id, fields: {} } }]);
    },
    async pass(days) {
      for (let day = 0; day < days; day++) {
        now += DAY;
        await prune();
      }
    },
    async jump(days) {
      now += days * DAY;
      ledger = await start();
      await prune();
    },
    hours: () => ledger.calls.hours("salon", 0),
    async kept() {
      const ids = (await ledger.list({ limit: 9 })).map(({ id }) => id);
      const { calls } = await ledger.calls.list({ limit: 9 });
      expect(calls.map(({ conversation }) => conversation)).toEqual(ids);
      return ids;
    },
  };
}

function testJumps(place) {
  it("deletes nothing recent, and later deletes each record in its turn", async () => {
    const { store, pass, jump, kept, hours } = await setUp(await place());
    await store("before");
    await jump(31);
    expect([await kept(), (await hours()).length]).toEqual([["before"], 1]);

    await store("after");
    await pass(26);
    expect(await kept()).toEqual(["after", "before"]);
    await pass(4);
    expect(await kept()).toEqual(["after"]);
    await pass(1);
    expect(await kept()).toEqual([]);
  });

  it("leaves no trace once it is put right", async () => {
    const { store, pass, jump, kept } = await setUp(await place());
    await store("before");
    await jump(3650);
    await jump(-3650);
    await pass(30);
    expect(await kept()).toEqual(["before"]);
    await pass(1);
    expect(await kept()).toEqual([]);
  });
}

function testTenants(place) {
  it("keeps each tenant's records for its own time, also when pruned by a process that knows none", async () => {
    let now = Date.UTC(2027, 0, 1);
    const url = await place();
    const [ledger, other] = [await open(url, { clock: () => now }), await open(url, { clock: () => now })];
    const days = new Map(Object.entries({ short: DAY / 4, usual: null, long: DAY }));
    for (const tenant of days.keys()) {
      await ledger.begin(beginRequest({ tenant, start: { state: "done" } }));
      const call = { tenant, conversation: "c", tool: "t", outcome: "done", ownMs: 1, providerMs: 1 };
      await ledger.calls.append([{ ...call, id: newCallId(now), at: now, detail: {} }]);
      await ledger.updateItem(tenant, { type: "open", tenant, item: { about: { kind: "call", id: "c" } } });
      await ledger.updateItem(tenant, { type: "close" });
    }
    await ledger.prune(DAY / 2, 100, days);

    async function keptAfter(hours) {
      for (let hour = 0; hour < hours; hour++) {
        now += DAY / 24;
        await other.prune(DAY / 2, 100);
      }
      const items = await Promise.all([...days.keys()].map((id) => ledger.getItem(id)));
      const tables = [await ledger.list({ limit: 9 }), (await ledger.calls.list({ limit: 9 })).calls, items];
      return tables.map((rows) => rows.flatMap((row) => row?.tenant ?? []).sort());
    }
    expect(await keptAfter(7)).toEqual(Array(3).fill(["long", "usual"]));
    expect(await keptAfter(6)).toEqual(Array(3).fill(["long"]));
    expect(await keptAfter(12)).toEqual([[], [], []]);
  });
}

describe("a tenant's retention, on SQLite", () => testTenants(temporaryFile));
withPostgres("A tenant's retention", () =>
  describe("a tenant's retention, on PostgreSQL", () => testTenants(temporarySchema)),
);
describe("a jump of the clock, on SQLite", () => testJumps(temporaryFile));
withPostgres("A jump of the clock", () =>
  describe("a jump of the clock, on PostgreSQL", () => testJumps(temporarySchema)),
);

it("leaves pruned text in none of an open ledger's files", async () => {
  const file = temporaryFile();
  const folder = path.dirname(file);
  const holders = () =>
    readdirSync(folder).filter((name) => readFileSync(path.join(folder, name)).includes("Dana Carter"));
  const { store, pass } = await setUp(file);
  await store("Dana Carter");
  expect(holders()).not.toEqual([]);
  await pass(31);
  expect(holders()).toEqual([]);
});

it("empties the log at the next pruning, if a backup was in the way", async () => {
  const file = temporaryFile();
  const ledger = await open(file);
  using backup = new DatabaseSync(file);
  backup.exec("begin; select * from callwright_migrations");
  await ledger.prune(DAY, 100);
  expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);

  backup.exec("commit");
  await ledger.prune(DAY, 100);
  expect(statSync(`${file}-wal`).size).toBe(0);
});
