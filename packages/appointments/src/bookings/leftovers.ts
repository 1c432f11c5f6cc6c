import { type CallContext, ProviderError } from "@callwright/core";
import { z } from "zod";
import type { Desk } from "../config/desk.ts";
import { type BookingEvent, bookingIdOf, readBookingEvent } from "./booking-event.ts";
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

  const readAt = performance.now();
  async function read(address: { calendarId: string; eventId: string }): Promise<BookingEvent[]> {
    const found = await desk.calendar.get(address, context).catch(unlessRefused);
    if (found?.state !== "live" || found.event.isSeries) return [];
    // The front desk may have given it to someone else.
    if (bookingIdOf(found.event, context.tenant) !== appointment.bookingId) return [];
    return [readBookingEvent(desk, address.calendarId, found.event, readAt, context.tenant)];
  }

  const unlisted = (sentMove.safeParse(move.sent).data?.leftovers ?? []).filter(
    ({ eventId }) => !events.some(({ event }) => event.id === eventId),
  );
  return { ...booking, events: [...events, ...(await Promise.all(unlisted.map(read))).flat()] };
}

/** A calendar that is no longer shared must not keep the booking from changing. A person has its old event. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ProviderError && error.code === "refused")) throw error;
}
