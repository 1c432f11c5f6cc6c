import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { gate, ledgerDown, loseRequest, never, setUp } from "../../test/harness.ts";
import { createWorker, defineLookup, definiteError, done, failure, ProviderError, ready } from "../index.ts";
import { OperationInFlight } from "../runner/resolve.ts";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const patient = { deadlineMs: 30_000 };

async function unknownWrite(options) {
  const world = setUp(options);
  world.board.behave = loseRequest;
  const { operationId } = await world.pin("hi", { id: "a" });
  world.board.behave = (commit) => commit();
  const land = () => world.board.notes.push({ operationId });
  return { ...world, operationId, land, stored: () => world.ledger.get(operationId) };
}

describe("an unknown write", () => {
  it("is looked for within two seconds, and is done when found", async () => {
    const { land, after, stored, board } = await unknownWrite();
    land();
    await after(2000);

    expect(await stored()).toMatchObject({ state: "done" });
    expect(board.requests).toBe(1);
  });

  it("is looked for less and less often, goes to a person once, and is still found after that", async () => {
    const { land, after, stored, board, alerts, runner, operationId } = await unknownWrite();
    for (let second = 0; second < 590; second++) await after(1000);
    expect(board.looks).toBeLessThan(45);
    expect(alerts).toEqual([]);

    for (let minute = 0; minute < 60; minute++) await after(MINUTE);
    await runner.idle();
    expect(await stored()).toMatchObject({ state: "unknown", review: { reason: "unknown" } });
    expect(alerts).toMatchObject([{ operationId }]);

    land();
    await after(60 * MINUTE);
    expect(await stored()).toMatchObject({ state: "done" });
    expect((await stored()).review).toBeUndefined();
  });

  it("is found within five minutes of a long outage's end", async () => {
    const find = vi.fn().mockRejectedValue(new ProviderError("provider_unavailable", { cause: "503" }));
    const { after, stored } = await unknownWrite({ steps: { find } });
    await after(DAY);

    find.mockResolvedValue(done("pinned", ""));
    await after(5 * MINUTE);
    expect(await stored()).toMatchObject({ state: "done" });
  });

  it("is found by a read that always takes longer than a call may", async () => {
    const deadlineMs = 200;
    const find = () => sleep(deadlineMs * 1.2, done("pinned", ""));
    const { after, stored } = await unknownWrite({ deadlineMs, steps: { find } });
    expect(await stored()).toMatchObject({ state: "unknown" });

    await after(MINUTE);
    expect(await stored()).toMatchObject({ state: "done" });
  });

  it("is not taken again while a long look runs", async () => {
    const [started, ended] = [gate(), gate()];
    const find = vi.fn(async () => undefined);
    const { after, ledger, controls } = await unknownWrite({ ...patient, steps: { find } });
    find.mockImplementation(() => {
      started.resolve();
      return ended.promise;
    });
    const pass = after(10 * MINUTE);
    await started.promise;

    controls.skip(2 * patient.deadlineMs);
    expect(await ledger.dueTenants()).toEqual([]);
    ended.resolve();
    await pass;
  });

  it("shares one read with the others of its target", async () => {
    const findAll = vi.fn(
      async (writes) => new Map(writes.map(({ operationId }) => [operationId, done("pinned", "")])),
    );
    const { pin, board, after, ledger } = setUp({
      steps: { plan: (args) => ({ intent: args, target: "t" }), findAll },
    });
    board.behave = loseRequest;
    findAll
      .mockResolvedValueOnce(new Map())
      .mockResolvedValueOnce(new Map())
      .mockResolvedValueOnce(new Map());
    for (const text of ["a", "b", "c"]) await pin(text);
    await after(2000);

    expect(findAll).toHaveBeenCalledTimes(4);
    expect(await ledger.list({ states: ["done"], limit: 9 })).toHaveLength(3);
  });

  it("keeps its own back-off when each write costs a read, and is not held up by another's resend", async () => {
    const steps = {
      plan: (args) => ({ intent: args, target: "t" }),
      mayResend: ({ text }) => text === "stuck",
    };
    const { pin, board, after, ledger, controls, runner } = await unknownWrite({ steps });
    await after(DAY);
    const reply = gate();
    board.behave = () => (board.requests === 3 ? reply.promise : loseRequest());
    await pin("stuck");
    controls.skip(2000);
    const stuck = runner.work();
    await vi.waitFor(() => expect(board.requests).toBe(3));

    const { operationId } = await pin("new");
    board.notes.push({ operationId });
    board.looks = 0;
    await after(2000);
    expect([(await ledger.get(operationId)).state, board.looks]).toEqual(["done", 1]);
    reply.reject(new Error("reset"));
    await stuck;
  });

  it("raises an alert if it appears after a person closed it", async () => {
    const { land, after, stored, runner, alerts, operationId, pin } = await unknownWrite();
    await runner.operations.resolve(operationId, { verdict: "not_done", note: "Not in the sheet." });
    expect(await pin("hi", { id: "a" })).toMatchObject({ status: "not_done" });
    await after(MINUTE);
    land();
    await after(MINUTE);
    await runner.idle();

    expect(await stored()).toMatchObject({ state: "done", review: { reason: "appeared" } });
    expect(alerts).toHaveLength(1);
  });

  it("gets its alert from the worker if the first try at one failed", async () => {
    const onAlert = vi.fn().mockRejectedValueOnce(new Error("down"));
    const { after, runner } = await unknownWrite({ steps: { find: undefined }, onAlert });
    await runner.idle();
    await after(2000);
    await after(5000);

    expect(onAlert).toHaveBeenCalledTimes(2);
  });
});

describe("resending", () => {
  it("happens only for a tool that allows it, under the same id", async () => {
    const { after, stored, board, operationId } = await unknownWrite({ steps: { mayResend: () => true } });
    await after(2000);

    expect(board.notes).toMatchObject([{ operationId }]);
    expect(await stored()).toMatchObject({ state: "done", attempt: 2 });
  });

  it("leaves the write unknown when it is refused", async () => {
    const { after, stored, board } = await unknownWrite({ steps: { mayResend: () => true } });
    board.behave = () => definiteError("refused", "No.");
    await after(2000);

    expect(await stored()).toMatchObject({ state: "unknown", attempt: 2 });
  });

  it.each([
    ["the tool says no", { mayResend: () => false }, 2000],
    ["the look failed", { mayResend: () => true, find: loseRequest }, 2000],
    ["it is time for review", { mayResend: () => true }, 11 * MINUTE],
  ])("does not happen when %s", async (_name, steps, waitMs) => {
    const { after, board } = await unknownWrite({ steps });
    await after(waitMs);

    expect(board.requests).toBe(1);
  });

  it("waits while the first request is still out", async () => {
    const { pin, board, after } = setUp({ deadlineMs: 400, steps: { mayResend: () => true } });
    const reply = gate();
    board.behave = (commit) => reply.promise.then(commit);
    await pin("hi");
    await after(30_000);

    expect(board.requests).toBe(1);
    reply.resolve();
  });
});

describe("a process that goes silent", () => {
  it("in mid-send leaves an unknown that is never sent again", async () => {
    const { pin, board, after, another } = setUp(patient);
    const reply = gate();
    board.behave = () => reply.promise;
    const stalled = pin("hi", { id: "a" });
    await vi.waitFor(() => expect(board.requests).toBe(1));
    const successor = another();
    await after(40_000, successor);

    expect(await pin("hi", { id: "a", via: successor })).toMatchObject({
      status: "unknown",
    });
    expect(board.requests).toBe(1);
    reply.reject(new Error("reset"));
    await stalled;
  });

  it("before sending cannot send when it wakes", async () => {
    const wake = gate();
    const prepare = vi.fn((intent) => wake.promise.then(() => ready(intent)));
    const { pin, board, after, another, alerts } = setUp({ ...patient, steps: { prepare } });
    const stalled = pin("hi");
    await vi.waitFor(() => expect(prepare).toHaveBeenCalled());
    await after(40_000, another());
    wake.resolve();

    expect(await stalled).toMatchObject({ status: "not_done" });
    expect(board.requests).toBe(0);
    await vi.waitFor(() => expect(alerts).toHaveLength(1));
  });

  it("cannot overwrite its successor with a late refusal", async () => {
    const { pin, board, after, another, ledger } = setUp({ ...patient, steps: { mayResend: () => true } });
    const wake = gate();
    board.behave = () => wake.promise.then(() => definiteError("refused", "No."));
    const stalled = pin("hi");
    await vi.waitFor(() => expect(board.requests).toBe(1));

    board.behave = loseRequest;
    const successor = another();
    await after(40_000, successor);
    await after(2000, successor);
    expect(board.requests).toBe(2);
    wake.resolve();

    const { status, operationId } = await stalled;
    expect(status).toBe("unknown");
    expect(await ledger.get(operationId)).toMatchObject({ state: "unknown" });
  });
});

describe("queued work", () => {
  const queued = { steps: { queued: true } };

  it("is answered as queued, then sent once, in order, by racing workers", async () => {
    const { pin, ask, board, runner, another } = setUp(queued);
    expect(await pin("a")).toMatchObject({ status: "queued" });
    expect(await pin("a")).toMatchObject({ status: "queued", repeated: true });
    await pin("b");
    expect(await ask("checkOperation", {})).toMatchObject({ status: "queued" });
    await Promise.all([runner.work(), another().work(), runner.work()]);

    expect(board.notes.map(({ text }) => text)).toEqual(["a", "b"]);
    expect(await ask("checkOperation", {})).toMatchObject({ status: "done" });
  });

  it("honours Retry-After", async () => {
    const { pin, board, after } = setUp(queued);
    board.behave = (commit) =>
      board.requests === 1 ? failure("rate_limited", { cause: "429" }, 30_000) : commit();
    await pin("hi");
    await after(0);
    await after(20_000);
    expect(board.requests).toBe(1);

    await after(10_000);
    expect(board.notes).toHaveLength(1);
  });

  it("is tried again soon after a hiccup, however often it has waited for quota", async () => {
    const { pin, board, after } = setUp(queued);
    board.behave = () => failure("rate_limited", { cause: "429" }, 500);
    await pin("hi");
    for (let pass = 0; pass < 8; pass++) await after(5000);
    board.behave = () => failure("provider_unavailable", { cause: "ECONNREFUSED" });
    await after(20_000);
    expect(board.requests).toBeGreaterThan(7);

    board.behave = (commit) => commit();
    await after(MINUTE);
    expect(board.notes).toHaveLength(1);
  });

  it("is tried again within half a minute when it only ran out of time, however old it is", async () => {
    const { pin, board, after } = setUp(queued);
    board.behave = () => failure("timed_out", { cause: "The deadline passed." });
    await pin("hi");
    await after(20 * MINUTE);
    expect(board.requests).toBe(1);

    board.behave = (commit) => commit();
    await after(MINUTE / 2);
    expect(board.notes).toHaveLength(1);
  });

  it("is tried less and less often while its provider stays down", async () => {
    const { pin, board, after } = setUp(queued);
    board.behave = () => failure("provider_unavailable", { cause: "ECONNREFUSED" });
    await pin("hi");
    for (let pass = 0; pass < 360; pass++) await after(10_000);
    expect(board.requests).toBeGreaterThan(12);
    expect(board.requests).toBeLessThan(30);
  });

  it("is not sent again after an unknown outcome", async () => {
    const { pin, board, after } = setUp(queued);
    board.behave = loseRequest;
    await pin("hi");
    for (let pass = 0; pass < 5; pass++) await after(MINUTE);

    expect(board.requests).toBe(1);
  });

  it.each([
    ["is refused for good", "refused", 0],
    ["stays unsent for too long", "not_connected", DAY],
  ])("goes to a person when it %s", async (_name, code, waitMs) => {
    const { pin, ask, board, after, runner, ledger, alerts } = setUp(queued);
    board.behave = () => failure(code, { cause: "The provider said no." });
    const { operationId } = await pin("hi");
    await after(0);
    await after(waitMs);
    await runner.idle();

    expect(await ask("checkOperation", { operationId })).toMatchObject({ status: "not_done" });
    expect(await ledger.get(operationId)).toMatchObject({ review: { reason: "dropped" } });
    expect(alerts).toMatchObject([
      { operationId, message: expect.stringContaining("The provider said no.") },
    ]);
  });

  it("is never sent when the caller heard unavailable", async () => {
    const { pin, board, after, controls } = setUp(queued);
    controls.intercept = (method, _args, proceed) =>
      method === "begin" ? proceed().then(ledgerDown) : proceed();
    expect(await pin("hi")).toMatchObject({ code: "unavailable" });
    controls.mend();
    for (let pass = 0; pass < 3; pass++) await after(MINUTE);

    expect(board.requests).toBe(0);
  });

  it("survives a worker that dies before sending it", async () => {
    const prepare = vi.fn(ready).mockReturnValueOnce(never);
    const { pin, board, after, runner, another } = setUp({ ...patient, steps: { queued: true, prepare } });
    await pin("hi");
    void runner.work();
    await vi.waitFor(() => expect(prepare).toHaveBeenCalled());
    const successor = another();
    await after(40_000, successor);
    await after(0, successor);

    expect(board.notes).toHaveLength(1);
  });
});

describe("a fault that needs a person", () => {
  it("is alerted once across calls and processes, and stands until the tool works", async () => {
    let isBroken = true;
    const run = () => {
      if (isBroken)
        throw new ProviderError("not_connected", { cause: "The token is revoked.", fix: "Renew it." });
      return done("info", "");
    };
    const { ask, runner, another, alerts, log } = setUp({
      tools: () => [defineLookup({ name: "read", description: "", input: z.object({}), run })],
    });
    for (const via of [runner, another()]) {
      await Promise.all([ask("read", {}, { via }), ask("read", {}, { via })]);
      await via.idle();
    }
    expect(alerts).toMatchObject([{ message: "The token is revoked.", fix: "Renew it." }]);
    expect(log.filter(({ level }) => level === "error")).toHaveLength(1);
    expect(await runner.attention.list()).toHaveLength(1);

    isBroken = false;
    await ask("read", {});
    await runner.idle();
    expect(await runner.attention.list()).toEqual([]);
  });
});

describe("a person's verdict", () => {
  it("settles an unknown write, with the note in its history", async () => {
    const { runner, operationId, pin, stored } = await unknownWrite();
    await runner.operations.resolve(operationId, { verdict: "done", note: "Saw it." });

    expect(await pin("hi", { id: "a" })).toMatchObject({ status: "done" });
    expect((await stored()).history.at(-1)).toMatchObject({ type: "resolved", detail: "done: Saw it." });
  });

  it("cannot close a write whose request is still out", async () => {
    const { pin, board, runner } = setUp({ deadlineMs: 400 });
    const reply = gate();
    board.behave = (commit) => reply.promise.then(commit);
    const { operationId } = await pin("hi");
    await vi.waitFor(async () => expect((await runner.operations.get(operationId)).state).toBe("unknown"));

    const closing = runner.operations.resolve(operationId, { verdict: "not_done", note: "" });
    await expect(closing).rejects.toThrow(OperationInFlight);
    reply.resolve();
  });

  it("cannot undo what the provider confirmed, touch a write in flight or cross tenants", async () => {
    const { pin, board, runner, another, ledger } = setUp();
    const verdict = { verdict: "not_done", note: "" };
    const { operationId } = await pin("a");
    expect(
      await another({ tenant: { id: "other" } }).operations.resolve(operationId, verdict),
    ).toBeUndefined();
    expect(await runner.operations.resolve(operationId, verdict)).toMatchObject({ state: "done" });

    const reply = gate();
    board.behave = (commit) => reply.promise.then(commit);
    const sending = pin("b");
    await vi.waitFor(() => expect(board.requests).toBe(2));
    const [{ id }] = await ledger.list({ limit: 1 });
    await expect(runner.operations.resolve(id, verdict)).rejects.toThrow(OperationInFlight);
    reply.resolve();
    await sending;
  });
});

describe("the worker", () => {
  it("serves one tenant while another hangs, and outlives a ledger outage", async () => {
    const { pin, board, ledger, controls, logger, log, runner, another } = setUp({
      ...patient,
      steps: { queued: true },
    });
    const slow = another({ tenant: { id: "slow" } });
    const reply = gate();
    board.behave = (commit) => (board.requests === 1 ? reply.promise.then(commit) : commit());
    const worker = createWorker({ ledger, runners: [slow, runner], pollMs: 5, logger });
    await pin("stuck", { via: slow });

    controls.intercept = vi.fn(ledgerDown);
    worker.start();
    await vi.waitFor(() => expect(controls.intercept.mock.calls.length).toBeGreaterThan(4), 10_000);
    controls.mend();
    await vi.waitFor(() => expect(board.requests).toBe(1), 10_000);
    await pin("hi");
    await vi.waitFor(() => expect(board.notes).toMatchObject([{ text: "hi" }]), 10_000);

    const stopped = worker.stop();
    reply.resolve();
    await stopped;
    expect(await ledger.list({ states: ["done"], limit: 9 })).toHaveLength(2);
    expect(log.filter(({ level }) => level === "error")).toHaveLength(1);
  });

  it("deletes old settled records, and never open ones", async () => {
    const { pin, ledger, controls, runner, operationId, logger } = await unknownWrite();
    await pin("settled");
    controls.skip(31 * DAY);
    await createWorker({ ledger, runners: [runner], logger }).runOnce();

    expect(await ledger.list({ limit: 9 })).toMatchObject([{ id: operationId }]);
  });
});
