import type { Range } from "@callwright/core";
import { calendarsOf, type Desk } from "../config/desk.ts";
import type { Offer } from "./offers.ts";
import type { Busy, OpenTime } from "./open-times.ts";
import { bestFirst } from "./ranking.ts";
import type { Wanted } from "./wanted.ts";

// Each calendar that a booking reads costs a request of Google's quota, and the lookup has just seen who is
// free. So an offer names a few calendars for each time, and a booking reads the rest only if those have gone.

const SHORTLIST_LENGTH = 5;

/** None for a business so small that its bookings may as well read every calendar. */
export function shortlistsOf(
  desk: Desk,
  { diaries }: Wanted,
  open: readonly OpenTime[],
  { busy, day }: { readonly busy: ReadonlyMap<string, readonly Busy[]>; readonly day: Range },
): Offer["shortlists"] {
  if (desk.calendarIds.length <= SHORTLIST_LENGTH) return undefined;
  const ranked = calendarsOf(bestFirst(diaries, busy, day));
  return Object.fromEntries(
    open.map(({ time, calendarIds }) => {
      const free = new Set(calendarIds);
      return [time, ranked.filter((calendarId) => free.has(calendarId)).slice(0, SHORTLIST_LENGTH)];
    }),
  );
}
