import type { CallContext } from "@callwright/core";
import type { Desk } from "../config/desk.ts";
import { addressOf } from "./booking-event.ts";
import { withUnlistedLeftovers } from "./leftovers.ts";
import { type Booking, readNamed, withId } from "./read-bookings.ts";

/**
 * What an id names, for a write to rest on: `listed` if the visit's events are still as it shows them. If
 * not, the calendars are listed again, since the front desk may have moved the visit to any of them.
 */
export async function readAfresh(
  desk: Desk,
  bookingId: string,
  listed: readonly Booking[],
  attemptBegunAt: number,
  context: CallContext,
): Promise<readonly Booking[]> {
  const events = withId(listed, bookingId)?.events ?? [];
  const unchanged = await Promise.all(
    events.map(async ({ appointment, event, readAt }) => {
      if (readAt >= attemptBegunAt) return true;
      const found = await desk.calendar.get(addressOf(appointment), context);
      return found.state === "live" && found.event.etag === event.etag;
    }),
  );
  const named = unchanged.every(Boolean)
    ? listed
    : await readNamed(desk, bookingId, { since: attemptBegunAt }, context);
  return Promise.all(named.map((booking) => withUnlistedLeftovers(desk, booking, context)));
}
