import { expect, it, vi } from "vitest";
import { eventually } from "../../../test/fixture.ts";
import { CallRecorder, MAX_WAITING } from "./recorder.ts";

function answered(args = {}) {
  return {
    runner: { tenant: { id: "harbor" }, tools: [{ name: "lookUp" }] },
    call: { name: "lookUp", arguments: args },
    envelope: {},
    answer: { kind: "done", body: { status: "found", message: "Here it is." } },
    durationMs: 5,
    providerMs: 4,
  };
}

function setUp() {
  const ledger = { isDown: false, records: [] };
  const append = vi.fn(async (records) => {
    if (ledger.isDown) throw new Error("down");
    ledger.records.push(...records);
  });
  const warn = vi.fn();
  return { ledger, append, warn, recorder: new CallRecorder({ append }, { warn }) };
}

it("writes what is waiting, as one batch, when it is closed", async () => {
  const { recorder, append, ledger } = setUp();
  for (const n of [1, 2, 3]) recorder.record(answered({ n }));

  await recorder.close();

  expect(append).toHaveBeenCalledOnce();
  expect(ledger.records.map(({ detail }) => detail.arguments.n)).toEqual([1, 2, 3]);
});

it("keeps a bounded number through an outage, and says how many it lost", async () => {
  const { recorder, ledger, warn } = setUp();
  ledger.isDown = true;
  for (let n = 0; n < MAX_WAITING + 7; n++) recorder.record(answered());

  ledger.isDown = false;

  await eventually(() => expect(ledger.records).toHaveLength(MAX_WAITING));
  expect(warn).toHaveBeenLastCalledWith({ calls: 7 }, expect.stringContaining("missing from the console"));
});

it("closes while the ledger is down", async () => {
  const { recorder, ledger, warn } = setUp();
  ledger.isDown = true;
  recorder.record(answered());

  await recorder.close();

  expect(warn).toHaveBeenLastCalledWith({ calls: 1 }, expect.any(String));
});

it.each([
  ["long", { notes: "x".repeat(1_000_000) }],
  ["wide", { items: Array.from({ length: 100_000 }, () => ({})) }],
  ["deep", JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`)],
])("abridges %s arguments, and marks the cut", async (_name, args) => {
  const { recorder, ledger } = setUp();
  recorder.record(answered(args));
  await recorder.close();

  const stored = JSON.stringify(ledger.records[0].detail.arguments);
  expect(stored.length).toBeLessThan(10_000);
  expect(stored).toContain("…");
});
