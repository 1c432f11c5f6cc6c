import { createMemoryLedger } from "@callwright/core";
import { describe, expect, it } from "vitest";
import { alteringProxy } from "../../../google/test/altering-proxy.ts";
import { adapterFor, at, calendarId, seed, startGoogle, tenant } from "../../test/setup.ts";

const eventId = "0123456789abcdef01234567";
const address = { calendarId, eventId };
const context = {
  tenant,
  ledger: createMemoryLedger(),
  operationId: eventId,
  signal: new AbortController().signal,
  remainingMs: () => 30_000,
  health: { worked() {}, failed() {} },
};
const range = (from, to) => ({ start: at(from), end: at(to) });
const content = (from, to, more) => ({ calendarId, ...range(from, to), timeZone: tenant.timeZone, ...more });
const marked = (properties) => ({ extendedProperties: { private: properties } });

async function setUp() {
  const { google, office } = await startGoogle();
  const { api } = adapterFor(google);
  await api.holdResource(calendarId, context);
  return { google, office, api, insert: (more) => api.insert(content("14:00", "14:30", more), context) };
}

describe("freeBusy", () => {
  it("asks for 50 calendars at a time, and reports the unreadable ones apart", async () => {
    const { api, google } = await setUp();
    const ids = Array.from({ length: 120 }, (_, index) => `staff${index}@example.com`);
    for (const id of ids.slice(1))
      google.addCalendar(id, { timeZone: tenant.timeZone }).putEvent(seed("10:00", "11:00"));
    const answers = await api.freeBusy(ids, range("09:00", "17:00"), context);

    expect(google.requests.count("read")).toBe(3);
    expect(answers.get(ids[0])).toMatchObject({ readable: false, error: { code: "refused" } });
    for (const id of ids.slice(1))
      expect(answers.get(id)).toEqual({ readable: true, busy: [range("10:00", "11:00")] });
  });

  it("splits a long range, and calls a calendar unreadable if any part fails", async () => {
    const { api, google, office } = await setUp();
    office.putEvent({ start: "2027-01-20", end: "2027-04-20" });
    const halfYear = { start: at("09:00"), end: at("09:00") + 180 * 86_400_000 };
    expect(await api.busyTimes(calendarId, halfYear, context)).toEqual([
      { start: Date.parse("2027-01-20T00:00-05:00"), end: Date.parse("2027-04-20T00:00-04:00") },
    ]);
    await google.faults.inject("html_502", { on: "read" });
    expect((await api.freeBusy([calendarId], halfYear, context)).get(calendarId).readable).toBe(false);
  });
});

describe("reading events", () => {
  it("follows every page, and matches every property", async () => {
    const { api, office } = await setUp();
    office.pageSize = 1;
    office.putEvent(seed("11:00", "12:00", marked({ owner: "a", tenant: "x" })));
    office.putEvent(seed("09:00", "10:00", marked({ owner: "a", tenant: "x" })));
    office.putEvent(seed("12:00", "13:00", marked({ owner: "a", tenant: "y" })));
    office.putEvent(seed("13:00", "14:00", marked({ owner: "b", tenant: "x" })));
    const events = await api.list({ calendarId, properties: { owner: "a", tenant: "x" } }, context);
    expect(events).toMatchObject([range("09:00", "10:00"), range("11:00", "12:00")]);
  });

  it.each(["none", "freeBusyReader"])(
    "never finds nothing on a calendar shared as %s",
    async (accessRole) => {
      const { api, office } = await setUp();
      office.accessRole = accessRole;
      await expect(api.list({ calendarId, properties: { owner: "a" } }, context)).rejects.toMatchObject({
        code: "refused",
      });
    },
  );

  it("tells the events that take time from those that block nothing", async () => {
    const { api, office } = await setUp();
    office.putEvent(seed("14:15", "15:00"));
    office.putEvent(seed("09:00", "10:00", { transparency: "transparent" }));
    office.putEvent(seed("10:00", "11:00", { status: "cancelled" }));
    office.putEvent(
      seed("11:00", "12:00", { attendees: [{ email: calendarId, self: true, responseStatus: "declined" }] }),
    );
    office.putEvent({ start: "2027-01-04", end: "2027-01-05" });
    const events = await api.list({ calendarId }, context);
    expect(events.filter(({ blocksTime }) => blocksTime)).toMatchObject([
      { start: at("00:00") - 86_400_000, end: at("00:00") },
      range("14:15", "15:00"),
    ]);
  });

  it("tells a missing event from a deleted one, and never sends an empty id", async () => {
    const { api, office, insert } = await setUp();
    expect(await api.get(address, context)).toEqual({ state: "missing" });
    await insert();
    office.deleteEvent(eventId);
    expect(await api.get(address, context)).toEqual({ state: "cancelled" });
    await expect(api.get({ calendarId, eventId: "" }, context)).rejects.toThrow("malformed");
  });
});

describe("insert", () => {
  it("keeps a description as text", async () => {
    const { office, insert } = await setUp();
    await insert({ description: '<a href="x">R&D</a>' });
    expect(office.event(eventId).description).toBe('&lt;a href="x"&gt;R&amp;D&lt;/a&gt;');
  });

  it("refuses a property that Google would drop or cut", async () => {
    const { office, insert } = await setUp();
    expect((await insert({ properties: { ["k".repeat(45)]: "v" } })).kind).toBe("not_done");
    expect((await insert({ properties: { k: "v".repeat(1025) } })).kind).toBe("not_done");
    expect(office.events()).toEqual([]);
  });

  it.each([
    ["our own event", "written", () => {}],
    ["a deleted event", "not_done", ({ office }) => office.deleteEvent(eventId)],
    [
      "someone else's event",
      "not_done",
      ({ office }) => office.putEvent(seed("09:00", "10:00", { id: eventId })),
    ],
    [
      "an event that cannot be read",
      "unknown",
      ({ google }) => google.faults.inject("html_502", { on: "read" }),
    ],
  ])("takes a 409 for %s as %s", async (_, kind, change) => {
    const world = await setUp();
    await world.insert();
    await change(world);
    expect((await world.insert()).kind).toBe(kind);
    expect(world.office.events({ showDeleted: true })).toHaveLength(1);
  });

  it("takes a 409 with no event behind it as unknown", async () => {
    const { google, insert } = await setUp();
    await google.faults.inject({ name: "provider_error", code: "duplicate" });
    expect((await insert()).kind).toBe("unknown");
  });
});

describe("update and delete", () => {
  it("moves an event and keeps all else that staff put on it", async () => {
    const { api, office } = await setUp();
    const kept = { id: eventId, summary: "Crown", description: "<b>Nervous</b>", colorId: "5" };
    office.putEvent(seed("14:00", "14:30", { ...kept, ...marked({ owner: "a" }) }));
    const { event } = JSON.parse(JSON.stringify(await api.get(address, context)));

    const moved = await api.update(content("16:00", "16:30", { event, properties: { move: "1" } }), context);
    expect(moved).toMatchObject({ kind: "written", event: range("16:00", "16:30") });
    expect(office.event(eventId)).toMatchObject({ ...kept, ...marked({ owner: "a", move: "1" }) });
  });

  it("changes nothing that was edited after it was read", async () => {
    const { api, office, insert } = await setUp();
    const { event } = await insert();
    const edited = office.editEvent(eventId, { summary: "Edited" });
    expect((await api.update(content("16:00", "16:30", { event }), context)).code).toBe("event_changed");
    expect((await api.delete({ ...address, etag: event.etag }, context)).code).toBe("event_changed");
    expect(office.events()).toEqual([edited]);
  });

  it("counts 204 and 410 as deleted, and never 404", async () => {
    const { api, office, insert } = await setUp();
    expect((await api.delete(address, context)).kind).toBe("not_done");
    await insert();
    expect(await api.delete(address, context)).toEqual({ kind: "deleted" });
    expect(await api.delete(address, context)).toEqual({ kind: "deleted", wasGone: true });
    expect(office.events()).toEqual([]);
  });

  it.each(["error_before_commit", "request_lost", "empty_200"])("sends each once on %s", async (name) => {
    const { api, google, insert } = await setUp();
    const { event } = await insert();
    await google.faults.inject({ name, commits: false }, { times: Infinity });
    expect((await api.update(content("16:00", "16:30", { event }), context)).kind).toBe("unknown");
    expect((await api.delete(address, context)).kind).toBe("unknown");
    expect(google.requests.count("write")).toBe(3);
  });
});

it("takes a reply about another event for no answer", async () => {
  const { google, insert } = await setUp();
  const { event } = await insert();
  const url = await alteringProxy(google.url, (reply) => {
    reply.id &&= "another";
  });
  const { api } = adapterFor({ serviceAccountKey: google.serviceAccountKey, url });

  await expect(api.get(address, context)).rejects.toMatchObject({ code: "provider_unavailable" });
  expect((await api.update({ ...content("15:00", "15:30"), event }, context)).kind).toBe("unknown");
  const second = { ...context, operationId: "0123456789abcdef76543210" };
  expect((await api.insert(content("16:00", "16:30"), second)).kind).toBe("unknown");
});
