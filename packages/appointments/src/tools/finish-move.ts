import {
  type CallContext,
  type DefiniteError,
  type Done,
  defineWrite,
  done,
  type FollowUp,
  failure,
  type Question,
  type Ready,
  ready,
  unknownOutcome,
} from "@callwright/core";
import { z } from "zod";
import {
  type Appointment,
  addressOf,
  bookingIdOf,
  type KnownAppointment,
} from "../bookings/booking-event.ts";
import { isTypedId } from "../bookings/booking-id.ts";
import { isGivenAway } from "../bookings/names.ts";
import { areRemoved, type Removal, removeEvents } from "../bookings/remove-events.ts";
import type { Desk } from "../config/desk.ts";
import { remarkOnText, type TextPlan } from "../texts/consent.ts";
import {
  appointmentInWords,
  describeAppointment,
  listInWords,
  otherVisitsInWords,
  placeOf,
  sentences,
} from "./wording.ts";

export type Move = {
  /** The booking as the move leaves it. */
  readonly appointment: Appointment;
  readonly previous: KnownAppointment;
  /** What must go once the new time is booked: the event on the old calendar, and any that earlier moves left. */
  readonly leftovers: readonly Removal[];
  readonly timeZone: string;
  readonly hasOtherVisits?: boolean;
  readonly text?: TextPlan;
};

function detailsOf({ appointment, previous, timeZone }: Move): Done["details"] {
  return { ...describeAppointment(appointment, timeZone), previous: describeAppointment(previous, timeZone) };
}

export function moved(move: Move): Done {
  const { appointment, previous, timeZone } = move;
  const message = `Moved. The booking is now ${appointmentInWords(appointment, timeZone)}. It was ${appointmentInWords(previous, timeZone)}.`;
  const id = isTypedId(appointment.bookingId)
    ? "Do not read out its bookingId, which works only in this conversation."
    : "Its bookingId is the same.";
  const remarks = [id, move.hasOtherVisits && otherVisitsInWords, remarkOnText(move.text)];
  return done("moved", sentences(message, ...remarks), detailsOf(move));
}

const leftoverStates = {
  queued: { oldBooking: "still_booked", words: "is not cancelled yet, and that will be tried again" },
  not_done: { oldBooking: "still_booked", words: "could not be cancelled" },
  unknown: { oldBooking: "unknown", words: "may or may not have been cancelled" },
};

/**
 * The move may have been stored long ago, so each event is read again. It is deleted only as it is then,
 * and only if it is still that one visit. Its calendar need not still be in the settings.
 */
async function readLeftovers(
  desk: Desk,
  move: Move,
  context: CallContext,
): Promise<Ready<Move> | Done | DefiniteError> {
  const found = await Promise.all(move.leftovers.map((one) => desk.calendar.get(addressOf(one), context)));
  if (found.some((one) => one.state === "live" && one.event.isSeries)) {
    return failure("refused", {
      cause: "The old event has been made a series, and deleting it would delete every visit.",
      fix: "Delete the one visit that was moved.",
    });
  }
  const leftovers = move.leftovers.flatMap((leftover, index): Removal[] => {
    const now = found[index];
    if (now?.state !== "live") return [leftover];
    const isThisVisit =
      (leftover.eventId === move.previous.eventId && !isGivenAway(now.event)) ||
      bookingIdOf(now.event, context.tenant) === move.appointment.bookingId;
    return isThisVisit ? [{ ...leftover, etag: now.event.etag }] : [];
  });
  return leftovers.length > 0 ? ready({ ...move, leftovers }) : moved(move);
}

function askAboutLeftovers({ appointment, leftovers, timeZone }: Move): Question {
  const describe = (event: Appointment): string =>
    `${appointmentInWords(event, timeZone)}, on calendar ${event.calendarId}`;
  return {
    text: `Is the old appointment of booking ${appointment.bookingId} gone from the calendar?`,
    done: "It is gone, or I have deleted it by hand.",
    notDone: "It is still there, beside the new one.",
    details: { Delete: leftovers.map(describe).join("; "), Keep: describe(appointment) },
  };
}

/** The second half of a move across calendars: cancelling the old event. */
export function finishMove(desk: Desk): FollowUp<Move> {
  const input = z.object({});
  const tool = defineWrite<typeof input, Move>({
    name: "cancelMovedAppointment",
    description: "Cancels the old event of a booking that has moved to another calendar.",
    input,
    prepare: (move, context) => readLeftovers(desk, move, context),
    async send(move, context) {
      const result = await removeEvents(desk, move.leftovers, context);
      if (result?.kind !== "gone") return result ?? moved(move);
      return unknownOutcome("The old event had left its calendar, and may stand on another.");
    },
    find: async (move, context) =>
      (await areRemoved(desk, move.leftovers, context, { keepsLatest: true })) ? moved(move) : undefined,
    locate: ({ leftovers, previous, timeZone }) => placeOf(desk, leftovers[0] ?? previous, timeZone),
    question: (planned, sent) => askAboutLeftovers(sent ?? planned),
  });

  return {
    tool,
    intent: ({ appointment, previous, leftovers, timeZone, hasOtherVisits, text }) =>
      leftovers.length > 0 ? { appointment, previous, leftovers, timeZone, hasOtherVisits, text } : undefined,
    partly(move, second) {
      const { oldBooking, words } = leftoverStates[second];
      const { appointment, leftovers, timeZone } = move;
      const message = `The new time is booked: ${appointmentInWords(appointment, timeZone)}. The old one, ${listInWords(leftovers, timeZone)}, ${words}. Tell the caller to come at the new time, and that the staff will clear the old one. Do not repeat this, and do not cancel.`;
      return done("partly_moved", sentences(message, remarkOnText(move.text)), {
        ...detailsOf(move),
        oldBooking,
      });
    },
  };
}
