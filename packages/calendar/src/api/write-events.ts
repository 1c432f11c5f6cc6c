import {
  asDefiniteError,
  type CallContext,
  type DefiniteError,
  definiteError,
  diagnose,
  failure,
  type UnknownOutcome,
  unknownOutcome,
  type WriteContext,
} from "@callwright/core";
import type { WriteResult } from "@callwright/google";
import { z } from "zod";
import {
  type CalendarEvent,
  type EventContent,
  liveEventReply,
  OPERATION_PROPERTY,
  toEvent,
} from "./event.ts";
import { eventBody, portableFields } from "./event-body.ts";
import type { MeteredRequest } from "./metered-access.ts";
import { type EventAddress, type FoundEvent, getEvent, requireEventId } from "./read-events.ts";
import { type Session, targetOf } from "./session.ts";

export interface NewEvent extends EventContent {
  readonly calendarId: string;
  /** Google e-mails each an invitation. Give none unless `canInvite` is true. */
  readonly guests?: readonly string[];
  /** An event on another calendar whose words, guests, looks and properties the new one starts from. */
  readonly copyOf?: CalendarEvent;
  /** Google e-mails the guests. Default: true if there are `guests`. */
  readonly notify?: boolean;
}

export interface EventUpdate extends EventContent {
  readonly calendarId: string;
  /** As it was read. What the update does not name stays as it is, and properties are added to. */
  readonly event: CalendarEvent;
  /** Google e-mails the guests. Default: false. */
  readonly notify?: boolean;
}

/** As an update, of an event that is known only by its address and by its etag as it was read. */
export interface EventChange extends EventAddress, EventContent {
  readonly etag: string;
  /** Google e-mails the guests. Default: false. */
  readonly notify?: boolean;
}

export interface EventDeletion extends EventAddress {
  /** Delete it only if it is still as it was read. Default: whatever it is now. */
  readonly etag?: string;
  /** Google e-mails the guests. Default: false. */
  readonly notify?: boolean;
}

type Failed = DefiniteError | UnknownOutcome;
export type EventWritten<Event = CalendarEvent> =
  { readonly kind: "written"; readonly event: Event } | Failed;
/** With `wasGone`, someone else had deleted it or moved it to another calendar. Google does not say which. */
export type EventDeleted = { readonly kind: "deleted"; readonly wasGone?: true } | Failed;

export async function insertEvent(
  session: Session,
  event: NewEvent,
  context: WriteContext,
): Promise<EventWritten> {
  const { calendarId, copyOf, guests = [], notify = guests.length > 0 } = event;
  // Lower-case hexadecimal digits are all within the alphabet of an event id.
  const id = context.operationId;
  const result = await write(session, context, () => {
    const copied = copyOf ? portableFields(copyOf.resource) : {};
    // Google refuses the whole event if an account that cannot invite names a guest.
    const copiedGuests = session.access.account.kind === "service_account" ? undefined : copied.attendees;
    const properties = { ...event.properties, [OPERATION_PROPERTY]: id };
    const attendees = guests.length > 0 ? guests.map((email) => ({ email })) : copiedGuests;
    const requestBody = eventBody({ ...event, properties }, { ...copied, id, attendees });
    const parameters = { calendarId, requestBody, sendUpdates: sendUpdates(notify) };
    return {
      target: targetOf(calendarId),
      reply: liveEventReply,
      matches: (reply) => reply.id === id,
      call: (options) => session.client.events.insert(parameters, options),
    };
  });
  if (result.kind === "accepted") return { kind: "written", event: toEvent(result.data, event.timeZone) };
  return result.status === 409 ? explainTakenId(session, calendarId, context) : result.outcome;
}

/** A 409 does not mean that the event exists, since a deleted one keeps its id. */
async function explainTakenId(
  session: Session,
  calendarId: string,
  context: WriteContext,
): Promise<EventWritten> {
  try {
    const found = await getEvent(session, { calendarId, eventId: context.operationId }, context);
    const event = madeBy(context.operationId, found);
    if (event) return { kind: "written", event };
    if (found.state === "missing")
      return unknownOutcome("Google Calendar answered 409, but shows no such event.");
    return failure("refused", { cause: "The event's id belongs to a deleted or a different event." });
  } catch (error) {
    return unknownOutcome(
      `Google Calendar answered 409, and reading the event failed. ${diagnose(error).cause}`,
    );
  }
}

/** The event, if it is not cancelled and has this operation's mark. */
export function madeBy(operationId: string, found: FoundEvent): CalendarEvent | undefined {
  return found.state === "live" && found.event.madeBy === operationId ? found.event : undefined;
}

/** A patch, so that what the change does not name need not be known. */
export async function patchEvent(
  session: Session,
  change: EventChange,
  context: CallContext,
): Promise<EventWritten> {
  const { calendarId, eventId, etag, notify } = change;
  const result = await write(session, context, () => {
    requireEventId(eventId);
    const body = eventBody(change, {});
    // A patch merges, so an all-day event's dates must be cleared.
    const requestBody = { ...body, start: { ...body.start, date: null }, end: { ...body.end, date: null } };
    const parameters = { calendarId, eventId, requestBody, sendUpdates: sendUpdates(notify) };
    return {
      target: targetOf(calendarId),
      // Google's quota counts a patch as three requests.
      turns: 3,
      reply: liveEventReply,
      matches: ({ id }) => id === eventId,
      call: (options) => session.client.events.patch(parameters, { ...options, headers: ifMatch(etag) }),
    };
  });
  if (result.kind === "accepted") return { kind: "written", event: toEvent(result.data, change.timeZone) };
  return wasRefusedWith(result, 412) || wasRefusedWith(result, 410) ? eventChanged() : result.outcome;
}

/** Reads the event here, so that what staff wrote is never stored between the steps of a write. */
export async function copyEvent(
  session: Session,
  change: EventChange,
  toCalendarId: string,
  context: WriteContext,
): Promise<EventWritten> {
  let found: FoundEvent;
  try {
    found = await getEvent(session, change, context);
  } catch (error) {
    return asDefiniteError(error);
  }
  if (found.state !== "live" || found.event.etag !== change.etag) return eventChanged();
  return insertEvent(session, { ...change, calendarId: toCalendarId, copyOf: found.event }, context);
}

export async function deleteEvent(
  session: Session,
  { calendarId, eventId, etag, notify }: EventDeletion,
  context: CallContext,
): Promise<EventDeleted> {
  const result = await write(session, context, () => {
    requireEventId(eventId);
    const parameters = { calendarId, eventId, sendUpdates: sendUpdates(notify) };
    return {
      target: targetOf(calendarId),
      status: 204,
      reply: z.unknown(),
      call: (options) => session.client.events.delete(parameters, { ...options, headers: ifMatch(etag) }),
    };
  });
  if (result.kind === "accepted") return { kind: "deleted" };
  // A 404 does not count: it is also what a calendar that is no longer shared answers.
  if (wasRefusedWith(result, 410)) return { kind: "deleted", wasGone: true };
  return wasRefusedWith(result, 412) ? eventChanged() : result.outcome;
}

/** A request that cannot be built never left, so its exception must not pass for an unknown outcome. */
async function write<Data>(
  { access }: Session,
  context: CallContext,
  build: () => MeteredRequest<Data>,
): Promise<WriteResult<Data>> {
  let request: MeteredRequest<Data>;
  try {
    request = build();
  } catch (error) {
    return { kind: "failed", outcome: asDefiniteError(error) };
  }
  return access.write(request, context);
}

/** True only for Google's own refusal. The same status from a proxy is an unknown outcome. */
function wasRefusedWith(result: WriteResult<unknown>, status: number): boolean {
  return result.kind === "failed" && result.outcome.kind === "not_done" && result.status === status;
}

/** It may be tried again at once: the runner then repeats `prepare`, which reads the event anew. */
function eventChanged(): DefiniteError {
  const message = "Someone has just changed this event, so nothing was done. Look it up again.";
  return definiteError("event_changed", message, { retryAfterMs: 0 });
}

function sendUpdates(notify = false): string {
  return notify ? "all" : "none";
}

function ifMatch(etag: string | undefined): Record<string, string> {
  return etag === undefined ? {} : { "If-Match": etag };
}
