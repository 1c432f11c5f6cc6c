import { type CallContext, ProviderError } from "@callwright/core";
import { GoogleRefusal } from "@callwright/google";
import { z } from "zod";
import { type CalendarEvent, cancelledEventReply, liveEventReply, toEvent } from "./event.ts";
import { type Session, signInFor, targetOf } from "./session.ts";

export interface EventAddress {
  readonly calendarId: string;
  readonly eventId: string;
}

export type FoundEvent<Event = CalendarEvent> =
  | { readonly state: "live"; readonly event: Event }
  | { readonly state: "cancelled" }
  /** It never existed, it was deleted long ago, or the calendar is not shared. Google does not say which. */
  | { readonly state: "missing" };

const eventReply = z.union([liveEventReply, cancelledEventReply]);

/** The SDK would send an empty id as a request for the whole list. */
export function requireEventId(eventId: string): void {
  if (!/^[\w-]+$/.test(eventId)) throw new ProviderError("refused", { cause: "An event's id is malformed." });
}

export async function getEvent(
  session: Session,
  { calendarId, eventId }: EventAddress,
  context: CallContext,
): Promise<FoundEvent> {
  requireEventId(eventId);
  await signInFor(session, [calendarId], context);
  try {
    const reply = await session.access.read(
      {
        target: targetOf(calendarId),
        reply: eventReply,
        matches: ({ id }) => id === eventId,
        call: (options) => session.client.events.get({ calendarId, eventId }, options),
      },
      context,
    );
    return "resource" in reply
      ? { state: "live", event: toEvent(reply, context.tenant.timeZone) }
      : { state: "cancelled" };
  } catch (error) {
    if (error instanceof GoogleRefusal && error.status === 404) return { state: "missing" };
    if (error instanceof GoogleRefusal && error.status === 410) return { state: "cancelled" };
    throw error;
  }
}
