import { describe, expect, it } from "vitest";
import { z } from "zod";
import { never, setUp } from "../../test/harness.ts";
import { defineLookup, done, lookupError } from "../index.ts";

const MINUTE_MS = 60_000;
const about = { kind: "target", id: "the board" };
const locked = { cause: "The board is locked.", fix: "Unlock it.", about };

/** `see` runs a lookup that does whatever it is given with its context. */
function withLookup() {
  let step = (_context) => undefined;
  const run = async (_args, context) => (await step(context)) ?? done("info", "Seen.");
  const tool = defineLookup({ name: "see", description: "Sees.", input: z.object({}), run });
  const world = setUp({ tools: () => [tool] });
  async function see(given) {
    step = given;
    await world.ask("see", {});
    await world.runner.idle();
  }
  return {
    ...world,
    see,
    fail: () => see(() => lookupError(locked)),
    work: () => see(({ health }) => health.worked(about)),
  };
}

describe("a fault", () => {
  it("raises an alert for each outage, and again after a day while it lasts", async () => {
    const { fail, work, alerts, controls } = withLookup();
    for (let outage = 1; outage <= 6; outage++) {
      await work();
      controls.skip(6 * 60 * MINUTE_MS);
      await fail();
      await fail();
      expect(alerts).toHaveLength(outage);
    }
    controls.skip(24 * 60 * MINUTE_MS);
    await fail();
    expect(new Set(alerts.map(({ id }) => id)).size).toBe(7);
  });

  it("raises few alerts while it flaps, and the last one once it stays", async () => {
    const { fail, work, alerts, after } = withLookup();
    for (let minute = 0; minute < 120; minute++) {
      await work();
      await fail();
      await after(MINUTE_MS);
    }
    expect(alerts).toHaveLength(4);
    await after(4 * 60 * MINUTE_MS);
    expect(alerts).toHaveLength(5);
  });

  it("is not closed by another target, another use, or a success in the step that met it", async () => {
    const { see, runner } = withLookup();
    const writing = { ...about, use: "write" };
    await see(({ health }) => {
      health.worked(writing);
      health.failed({ ...locked, about: writing });
      health.worked(writing);
    });
    await see(({ health }) => health.worked({ ...writing, id: "another board" }));
    await see(({ health }) => health.worked({ ...writing, use: "read" }));
    expect(await runner.attention.list()).toMatchObject([{ about: writing, tool: "see" }]);

    await see(({ health }) => health.worked(writing));
    expect(await runner.attention.list()).toEqual([]);
  });

  it("is looked for only after a success has been answered", async () => {
    const { pin, controls } = setUp();
    controls.intercept = (method, _args, proceed) => (method.includes("Item") ? never : proceed());
    expect(await pin("Hello")).toMatchObject({ status: "pinned" });
  });
});

describe("an item about a call", () => {
  const item = {
    about: { kind: "call", id: "c1" },
    reason: "complaint",
    message: "A caller complained.",
    fix: "Ring them.",
    caller: "+14155550132",
    details: { quote: "Nobody came" },
  };

  it("is opened by a tool, alerts once without the caller's words, and stays closed once resolved", async () => {
    const { see, runner, alerts, log } = withLookup();
    const open = () => see(({ attention }) => attention.open(item));
    await open();
    await open();
    const [stored] = await runner.attention.list();
    expect(stored).toMatchObject(item);
    expect(JSON.stringify([alerts, log])).not.toMatch(/Nobody came|5550132/);

    const resolution = { note: "Rang her.", by: "Ana" };
    expect(await runner.attention.close(stored.id, resolution)).toMatchObject({ resolution });
    await open();
    expect([await runner.attention.list(), alerts.length]).toEqual([[], 1]);
  });

  it("is neither seen nor closed by another tenant", async () => {
    const { runner, another } = setUp();
    await runner.attention.open(item);
    const [{ id }] = await runner.attention.list();
    const { attention } = another({ tenant: { id: "other" } });
    expect([await attention.list(), await attention.close(id)]).toEqual([[], undefined]);
  });
});
