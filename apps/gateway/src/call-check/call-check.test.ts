import { expect, it, onTestFinished, vi } from "vitest";
import { ADMIN_TOKEN, askApi } from "../../test/console.ts";
import {
  endOfCall,
  eventually,
  post,
  serveInProcess,
  settled,
  startProviders,
  toolCalls,
} from "../../test/fixture.ts";
import { startGateway } from "../index.ts";

const CALLER = "+12025550143";
const SENDER = "+14155550199";
const appointments = {
  services: [{ name: "Cleaning", minutes: 30 }],
  locations: [{ name: "Downtown", hours: { "mon-sun": ["09:00-17:00"] }, calendarId: "office@example.com" }],
};
const booked = { kind: "booked", quote: "You're booked,\n<!channel> Dana.", time: "14:00" };

function reportOf(result, artifact = {}, conversation = undefined) {
  const structuredOutputs = { "0b1c": { name: "callwright-claims", result } };
  const endedAt = new Date().toISOString();
  return endOfCall(
    { startedAt: endedAt, endedAt, artifact: { structuredOutputs, ...artifact } },
    conversation,
  );
}

/** Alerts are on and the console is off, unless `server` says otherwise. */
async function setUp({
  server = {},
  onCallEnd = { checkClaims: true } as object | null,
  texts = false,
} = {}) {
  const providers = await startProviders();
  const staff = providers.sandbox.slack.addChannel("C0ALERTS001");
  const alerts = { slack: { channel: staff.id } };
  const harbor = { ...providers.tenant, appointments, alerts, ...(onCallEnd && { onCallEnd }) };
  if (texts) {
    const { accountSid, authToken, url: baseUrl } = providers.sandbox.twilio;
    providers.sandbox.twilio.texts.addNumber(SENDER);
    const connections = { ...harbor.connections, twilio: { accountSid, authToken, baseUrl } };
    Object.assign(harbor, { connections, country: "US", texts: { from: SENDER } });
  }
  const served = await serveInProcess({ server, tenants: { harbor } });
  const { url, gateway } = served;
  let made = 0;

  async function use(name, args, conversation = undefined) {
    const { message } = toolCalls(name, args, { id: `call_${++made}`, conversation });
    const reply = await post(url, { message: { ...message, customer: { number: CALLER } } });
    const [{ result, error }] = (await reply.json()).results;
    return JSON.parse(result ?? error);
  }
  async function book() {
    const { date } = await use("lookupAvailability", { service: "Cleaning", date: "in 3 days" });
    const booking = { service: "Cleaning", date, time: "14:00", name: "Dana Carter" };
    return use("bookAppointment", { ...booking, ...(texts && { text: true }) });
  }
  return {
    ...providers,
    ...served,
    use,
    posts: () => staff.messages().map(({ text }) => text),
    items: (ledger = gateway.ledger) => ledger.listItems({ kinds: ["call"], limit: 10 }),
    checks: () => gateway.ledger.list({ tool: "checkEndedCall", limit: 20 }),
    book,
    /** The assistant hears that it is unknown. It goes through when the hold is released. */
    async bookSlowly() {
      const hold = await providers.sandbox.google.faults.inject("held_request", {
        on: "calendar.events.insert",
      });
      expect((await book()).status).toBe("unknown");
      return hold;
    },
    async hangUp(report) {
      expect((await post(url, report)).status).toBe(200);
      await settled(gateway);
    },
  };
}

it("tells a person once of a booking that was only spoken, however the report is repeated", async () => {
  const { url, hangUp, items, posts, checks, log } = await setUp();
  const report = reportOf({ claims: [booked] });
  await Promise.all([post(url, report), hangUp(report)]);
  await hangUp(reportOf({ claims: [] }));

  const quote = "You're booked, <!channel> Dana.";
  expect(await items()).toMatchObject([{ reason: "false_claim", caller: CALLER, details: { quote } }]);
  await eventually(() => expect(posts()).toHaveLength(1));
  expect(posts()[0]).toContain(`Said: "You're booked, &lt;!channel&gt; Dana."\nCaller: ${CALLER}`);
  expect(await checks()).toHaveLength(1);
  expect(JSON.stringify(log)).not.toContain("Dana");
});

it("accepts a booking that was made, moved, and read out in a later call", async () => {
  const { use, book, hangUp, items, checks, gateway } = await setUp();
  const { date, weekday } = await book();
  await use("rescheduleAppointment", { date, time: "15:00" });
  const moved = { kind: "moved", quote: "Moved.", date: weekday, time: "15:00" };
  await hangUp(reportOf({ claims: [{ ...booked, date: null }, moved] }));
  await use("findAppointments", { name: "Dana Carter" }, "later");
  await hangUp(reportOf({ claims: [{ ...moved, kind: "booked" }, booked] }, {}, "later"));

  const verdicts = (await checks()).map(({ outcome }) =>
    outcome.details.claims.map(({ verdict }) => verdict),
  );
  expect(verdicts).toEqual([
    ["true", "false"],
    ["true", "true"],
  ]);
  expect(await items()).toMatchObject([{ conversation: "later" }]);
  // Without a console, the log of tool calls has nothing of the caller.
  const { calls } = await gateway.ledger.calls.list({ limit: 10 });
  expect(JSON.stringify(await gateway.ledger.calls.get(calls.map(({ id }) => id)))).not.toMatch(
    /Dana|5550143/,
  );
});

it("waits for a write in flight", async () => {
  const { url, bookSlowly, items, checks, gateway } = await setUp({ server: { deadlineMs: 2000 } });
  const hold = await bookSlowly();
  await post(url, reportOf({ claims: [booked] }));
  await eventually(async () => expect((await checks())[0].history.at(-1).detail).toContain("waiting"));
  await hold.release();
  await settled(gateway);
  expect((await checks())[0].outcome.details.claims).toMatchObject([{ verdict: "true" }]);
  expect(await items()).toEqual([]);
});

it("does not wait past the minute, and takes it back when the write is found", async () => {
  const { url, bookSlowly, items } = await setUp({ server: { deadlineMs: 2000 } });
  const hold = await bookSlowly();
  await post(url, reportOf({ claims: [booked] }));
  const now = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + 41_000);
  onTestFinished(() => clock.mockRestore());
  await eventually(async () => expect((await items())[0].message).toContain("is unconfirmed"));
  await hold.release();
  await eventually(async () => expect(await items()).toEqual([]));
});

it("tells a person of a booking that went through after the caller had gone", async () => {
  const { url, bookSlowly, items, checks } = await setUp({
    server: { deadlineMs: 2000 },
    onCallEnd: null,
  });
  const hold = await bookSlowly();
  await post(url, reportOf(null));
  await eventually(async () => expect((await checks()).at(-1).state).toBe("done"));
  expect(await items()).toEqual([]);
  await hold.release();
  await eventually(async () =>
    expect(await items()).toMatchObject([{ reason: "untold_caller", caller: CALLER }]),
  );
});

it.each([
  ["leaves a late booking to its text", false, []],
  ["tells a person of a late booking whose text was refused", true, ["untold_caller"]],
])("%s", async (_name, isRefused, reasons) => {
  const server = { deadlineMs: 2000, publicUrl: "http://127.0.0.1:1" };
  const { url, sandbox, gateway, bookSlowly, items, checks, posts } = await setUp({ server, texts: true });
  const hold = await bookSlowly();
  if (isRefused) await sandbox.twilio.faults.inject({ name: "provider_error", status: 400, code: "21614" });
  await post(url, reportOf({ claims: [] }));
  await eventually(async () => expect((await checks()).at(-1).state).toBe("done"));
  await hold.release();
  await eventually(async () => expect((await checks()).map(({ state }) => state)).toEqual(["done", "done"]));
  await settled(gateway);

  expect(sandbox.twilio.texts.sent(CALLER)).toHaveLength(isRefused ? 0 : 1);
  expect((await items()).map(({ reason }) => reason)).toEqual(reasons);
  expect(posts().filter((text) => text.includes("without hearing so"))).toHaveLength(reasons.length);
});

it("bears out a promised text by the booking's confirmation", async () => {
  const { book, hangUp, checks } = await setUp({ server: { publicUrl: "http://127.0.0.1:1" }, texts: true });
  await book();
  await hangUp(reportOf({ claims: [{ kind: "text_sent", quote: "I have texted you." }] }));
  expect((await checks()).at(-1).outcome.details.claims).toMatchObject([{ verdict: "true" }]);
});

it("tells a person of a caller who hung up after a failed lookup, with no model", async () => {
  const { sandbox, use, hangUp, items, posts } = await setUp({ onCallEnd: null });
  await sandbox.google.faults.inject("error_before_commit", { on: "calendar.events.list", times: 20 });
  expect((await use("lookupAvailability", { service: "Cleaning" })).status).toBe("lookup_failed");
  await hangUp(reportOf(null));
  expect(await items()).toMatchObject([{ reason: "unserved_caller", caller: CALLER }]);
  await eventually(() => expect(posts()).toEqual([expect.stringContaining(CALLER)]));
});

it("is made by the next process when the first stops before it", async () => {
  const { url, gateway, config, items, posts } = await setUp();
  vi.spyOn(gateway.ledger, "takeDue").mockResolvedValue([]);
  await post(url, reportOf({ claims: [booked] }));
  expect(await items()).toEqual([]);
  await gateway.close();

  const next = await startGateway({ config, env: {}, port: 0, logger: gateway.logger });
  onTestFinished(() => next.close());
  await eventually(() => expect(posts()).toHaveLength(1));
  expect(await items(next.ledger)).toMatchObject([{ reason: "false_claim" }]);
});

it("takes a result that is missing, null or misshapen as no result, and an empty one as one", async () => {
  const { url, gateway, checks, items } = await setUp();
  const bad = [
    undefined,
    null,
    "none",
    {},
    { claims: [{ kind: "paid", quote: "Paid." }] },
    { claims: [booked, 7] },
  ];
  for (const [index, result] of [...bad, { claims: [] }].entries())
    await post(url, reportOf(result, {}, `c${index}`));
  await settled(gateway);
  expect((await checks()).map(({ intent }) => intent.claims)).toEqual([[], ...bad.map(() => null)]);
  expect(await items()).toEqual([]);
});

it.each([false, true])("stores what was said only with transcript: %s", async (transcript) => {
  const server = { adminToken: ADMIN_TOKEN };
  const { gateway, hangUp, checks } = await setUp({ server, onCallEnd: { transcript } });
  const messages = [
    { role: "system", message: "The door code is 4711." },
    { role: "user", message: "My tooth hurts.", time: 1 },
  ];
  const report = reportOf({ claims: [booked] }, { messages, transcript: "User: My tooth hurts." });
  await hangUp(report);
  await hangUp(report);

  const { calls } = await gateway.ledger.calls.list({ limit: 10 });
  expect(calls).toMatchObject([{ outcome: "ended", caller: CALLER }]);
  const stored = JSON.stringify([await gateway.ledger.calls.get([calls[0].id]), await checks()]);
  expect(stored.match(/tooth|4711|Dana/g)).toEqual(transcript ? ["tooth"] : null);
  expect(await gateway.ledger.calls.hours("harbor", 0)).toEqual([]);
});

it("keeps nothing of an erased caller, even if their report comes again", async () => {
  const onCallEnd = { checkClaims: true, transcript: true };
  const { url, gateway, hangUp, posts } = await setUp({ server: { adminToken: ADMIN_TOKEN }, onCallEnd });
  const { ledger } = gateway;
  const report = reportOf({ claims: [booked] }, { messages: [{ role: "user", message: "It's Dana." }] });
  async function stored() {
    const { calls } = await ledger.calls.list({ limit: 10 });
    const records = await ledger.calls.get(calls.map(({ id }) => id));
    return JSON.stringify([records, await ledger.list({ limit: 20 }), await ledger.listItems({ limit: 10 })]);
  }
  await hangUp(report);
  await eventually(() => expect(posts()).toHaveLength(1));
  await settled(gateway);
  expect(await stored()).toContain("It's Dana.");

  const erasure = await askApi(url, "/erasures", { body: { caller: CALLER } });
  expect(await erasure.json()).toMatchObject({ erased: true });
  expect(await stored()).not.toMatch(/Dana|5550143/);
  await hangUp(report);
  expect(await stored()).not.toMatch(/Dana|5550143/);
});
