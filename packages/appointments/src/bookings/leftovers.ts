import { type CallContext, ProviderError } from "@callwright/core";
import { z } from "zod";
import type { EventAddress } from "../calendar/calendar.ts";
import type { Desk } from "../config/desk.ts";
import { type Appointment, type BookingEvent, bookingIdOf, readBookingEvent } from "./booking-event.ts";
import { writeTools } from "./history.ts";
import type { Booking } from "./read-bookings.ts";

const sentMove = z.object({ leftovers: z.array(z.object({ calendarId: z.string(), eventId: z.string() })) });

/**
 * The booking, with the old events that its last move failed to delete and that no list showed: their calendar
 * may have left the settings, or its list may have failed.
 */
export async function withUnlistedLeftovers(
  desk: Desk,
  booking: Booking,
  context: CallContext,
): Promise<Booking> {
  const { appointment, events, writes } = booking;
  const move = writes.find(({ tool }) => tool === writeTools.move);
  const isFinished = writes.some(({ parentId, state }) => parentId === move?.id && state === "done");
  if (!move || isFinished || events.length === 0) return booking;

  const unlisted = (sentMove.safeParse(move.sent).data?.leftovers ?? []).filter(
    ({ eventId }) => !events.some(({ event }) => event.id === eventId),
  );
  const found = await Promise.all(
    unlisted.map((address) => readRemovable(desk, address, appointment, context).catch(unlessRefused)),
  );
  return { ...booking, events: [...events, ...found.filter((one) => one !== undefined)] };
}

/** Undefined unless the event is still that visit, has not ended, and is on a calendar that we may change. */
async function readRemovable(
  desk: Desk,
  address: EventAddress,
  { bookingId }: Appointment,
  context: CallContext,
): Promise<BookingEvent | undefined> {
  const { calendarId } = address;
  const readAt = performance.now();
  const found = await desk.calendar.get(address, context);
  if (found.state !== "live") return undefined;
  const { event } = found;
  if (event.isSeries || event.end <= context.now() || bookingIdOf(event, context.tenant) !== bookingId)
    return undefined;
  const { access } = await desk.calendar.list({ calendarId, start: event.start, end: event.end }, context);
  return access === "write" ? readBookingEvent(desk, calendarId, event, readAt, context.tenant) : undefined;
}

/** A calendar that is no longer shared must not keep the booking from changing. A person has its old event. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ProviderError && error.code === "refused")) throw error;
}
