import { expect, it, onTestFinished } from "vitest";
import { temporaryFile, temporarySchema, withPostgres } from "../test/places.ts";
import { openPostgres } from "./postgres/open-postgres.ts";
import { openSqlite } from "./sqlite/open-sqlite.ts";

const settings = { timeoutMs: 5000, maxConnections: 1 };

/** Makes a write with those options, and resolves to the setting that it ran under. */
function settingReader(database, text) {
  onTestFinished(() => database.close());
  const read = async (session) => Object.values((await session.run({ text, bind: () => [] }, {}))[0])[0];
  return (options?) => database.write([], read, options);
}

it("on SQLite, a commit skips the disk only if none of its writes is durable", async () => {
  const [normal, full] = [1, 2];
  const write = settingReader(await openSqlite(temporaryFile(), settings), "pragma synchronous");
  expect(await write({ durable: false })).toBe(normal);
  expect(await write()).toBe(full);
  expect(await Promise.all([write({ durable: false }), write()])).toEqual([full, full]);
});

withPostgres("A write on PostgreSQL", () => {
  it("on PostgreSQL, a write waits for the disk after one that did not", async () => {
    const database = await openPostgres(await temporarySchema(), settings);
    const write = settingReader(database, "show synchronous_commit");
    expect([await write({ durable: false }), await write()]).toEqual(["off", "on"]);
  });
});
