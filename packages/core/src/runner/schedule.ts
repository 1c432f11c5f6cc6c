import { type Operation, sendableAt } from "../ledger/operation.ts";
import type { DefiniteError } from "../outcomes.ts";
import type { Limits } from "./options.ts";

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;

export const FIRST_LOOK_MS = SECOND_MS;
/** Work goes on within this of the end of a provider's outage. */
const LONGEST_BACK_OFF_MS = 5 * MINUTE_MS;
/** A stop waits for the looks under way. At the default deadline this is within the gateway's default wait. */
const LONGEST_LOOK_IN_DEADLINES = 3;
/** How long the worker keeps looking for a write that a person closed as not done. */
const LATE_WRITE_WINDOW_MS = 24 * HOUR_MS;

/** Takes up to a fifth off, so that work which failed together does not return together. */
function jitter(ms: number): number {
  return ms * (1 - Math.random() / 5);
}

function sinceSent(operation: Operation): number {
  return operation.readAt - (operation.sentAt ?? operation.createdAt);
}

export function untilReview(operation: Operation, limits: Limits): number {
  return limits.reviewAfterSeconds * SECOND_MS - sinceSent(operation);
}

export function untilDropped(operation: Operation, limits: Limits): number {
  return sendableAt(operation) + limits.queuedMaxAgeSeconds * SECOND_MS - operation.readAt;
}

/**
 * The wait grows with the write's age, so a mark is found within about a quarter of the time it took to show.
 * A look that failed may have missed a mark that is already there, so it is tried again sooner.
 */
export function nextLookMs(operation: Operation, limits: Limits, { hasFailed = false } = {}): number {
  const longestMs = hasFailed ? LONGEST_BACK_OFF_MS : HOUR_MS;
  const waitMs = jitter(Math.min(Math.max(sinceSent(operation) / 4, FIRST_LOOK_MS), longestMs));
  const reviewInMs = untilReview(operation, limits);
  return reviewInMs > 0 ? Math.min(waitMs, reviewInMs) : waitMs;
}

/** It grows with the write's age, so that a read too slow for a call's deadline still settles it. */
export function lookTimeoutMs(operation: Operation, { deadlineMs }: Limits): number {
  return Math.min(Math.max(sinceSent(operation) / 4, deadlineMs), LONGEST_LOOK_IN_DEADLINES * deadlineMs);
}

/**
 * Never sooner than the provider asked, unless the work is to be dropped before then. The wait grows with the
 * work's age and not with its attempts, since a takeover or a wait for quota uses one up without a request.
 */
export function nextSendMs(operation: Operation, limits: Limits, error?: DefiniteError): number {
  const retryAfterMs = error?.retryAfterMs;
  // A timeout is mostly caused by our own load, so it is no reason to back off from the provider.
  const longestMs = error?.code === "timed_out" ? 30 * SECOND_MS : LONGEST_BACK_OFF_MS;
  const ageMs = operation.readAt - sendableAt(operation);
  const backOffMs = Math.min(Math.max(ageMs / 2, SECOND_MS), longestMs);
  const waitMs =
    retryAfterMs === undefined ? jitter(backOffMs) : Math.max(retryAfterMs, jitter(backOffMs) / 8);
  return Math.min(waitMs, Math.max(untilDropped(operation, limits), 0));
}

/** True for a write that a person closed as not done, while it might yet appear. */
export function mayStillAppear({ state, resolution, sent, settledAt = 0, readAt }: Operation): boolean {
  return (
    state === "not_done" &&
    resolution !== undefined &&
    sent !== undefined &&
    readAt < settledAt + LATE_WRITE_WINDOW_MS
  );
}

/** True until its followers have been queued. If it is done, it must stay due until then. */
export function awaitsFollowers({ followers, history }: Operation): boolean {
  return followers !== undefined && !history.some(({ type }) => type === "followed");
}

/** True for a write that was withdrawn after it may have left. */
export function isWithdrawn({ history }: Operation): boolean {
  return history.some(({ type }) => type === "withdrawn");
}
