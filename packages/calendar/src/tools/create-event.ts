import {
  type CallContext,
  type DefiniteError,
  type Done,
  defineWrite,
  definiteError,
  done,
  type Place,
  ready,
  type WriteTool,
} from "@callwright/core";
import type { Claim, Range } from "@callwright/core/ledger";
import { withoutPhones } from "@callwright/values";
import { z } from "zod";
import type { CalendarApi } from "../api/calendar-api.ts";
import { inspectCalendars } from "../api/inspect.ts";
import type { createEventOptions } from "../options.ts";
import { attendeesArgument, type Guests, guestsInWords, readGuests } from "./guests.ts";
import {
  calendarArgument,
  calendarsOf,
  readSlot,
  refuseIfBegun,
  type Slot,
  slotArguments,
} from "./request.ts";
import { describeRange, linkToDay, rangeInWords } from "./wording.ts";

type Options = z.output<typeof createEventOptions>;
type Intent = Slot & { readonly summary: string; readonly guests: Guests };
type Sent = Intent & {
  readonly invites: boolean;
  readonly mayOverlap?: boolean;
  /** The title as it was asked for, if `summary` leaves something out. */
  readonly fullSummary?: string;
};

const MAX_SUMMARY_CHARACTERS = 500;
/** The private property that keeps a title whole when its phone numbers are hidden from guests. */
const FULL_SUMMARY_PROPERTY = "callwrightSummary";

const eventArguments = slotArguments.extend({
  summary: z.string().min(1).max(MAX_SUMMARY_CHARACTERS).describe("The event's title."),
  attendees: attendeesArgument.optional().describe("The guests' e-mail addresses."),
});

const storedEvent = z.object({ calendarId: z.string(), summary: z.string(), guests: z.object({}) });

export function createEvent(api: CalendarApi, options: Options): WriteTool {
  const calendars = calendarsOf(options);
  api.requireUsable(calendars);
  const { name, description, repeatable, allowOverlap } = options;
  const input = eventArguments.extend({ calendarId: calendarArgument(options) });

  async function isFree(slot: Slot, context: CallContext): Promise<boolean> {
    return (await api.busyTimes(slot.calendarId, slot, context)).length === 0;
  }

  return defineWrite<typeof input, Intent, Sent>({
    name,
    description,
    input,
    repeatable,
    liveOnly: true,
    resultFields: ["eventId", "start", "end", "timeZone"],
    needsTimeZone: options.timeZone === undefined,
    onCallStart: (context) => api.signIn(context),
    inspect: (context) => inspectCalendars(api, calendars, options.invite ? "invite" : "write", context),
    locate,
    question: () => ({
      text: "Is the event on the calendar?",
      done: "It is there, or I have added it by hand.",
      notDone: "It is not there. Any time that it held is freed.",
    }),
    type: "google.calendar.event.create",
    recognise({ intent }) {
      const calendarId = storedEvent.safeParse(intent).data?.calendarId;
      if (calendarId === undefined) return undefined;
      return calendars.includes(calendarId) ? "same_target" : "other_target";
    },

    plan(args, context) {
      const slot = readSlot(api, options, args, context);
      if ("kind" in slot) return slot;
      const { calendarId, start, end, timeZone } = slot;
      const { summary } = args;
      const guests = readGuests(args.attendees ?? []);
      return {
        intent: { ...slot, summary, guests },
        identity: [calendarId, start, end, summary.toLowerCase(), guests.addresses.toSorted()],
        echo: { summary, calendarId, ...describeRange(slot, timeZone), timeZone },
        target: calendarId,
      };
    },

    async prepare(intent, context) {
      const refusal = refuseIfBegun(intent, context);
      if (refusal) return refusal;
      // The hold comes first: a read made before it could miss a competing write.
      const resource = await api.holdResource(intent.calendarId, context);
      const conflicts = await context.hold(resource, intent, { force: allowOverlap });
      if (conflicts.length > 0 || !(allowOverlap || (await isFree(intent, context))))
        return slotTaken(intent, conflicts, context);
      const invites = options.invite && api.canInvite;
      // Guests read the title, and an address may have been misheard.
      const hasGuests = invites && intent.guests.addresses.length > 0;
      const summary = hasGuests ? withoutPhones(intent.summary, context.tenant) : intent.summary;
      const fullSummary = summary === intent.summary ? undefined : intent.summary;
      return ready({ ...intent, summary, fullSummary, invites, mayOverlap: allowOverlap });
    },

    async send(sent, context) {
      const { guests, invites, fullSummary, mayOverlap: _, ...content } = sent;
      const isNoted = !invites && guests.addresses.length > 0;
      const result = await api.insert(
        {
          ...content,
          guests: invites ? guests.addresses : [],
          description: isNoted ? `Guests (not invited): ${guests.addresses.join(", ")}` : undefined,
          properties: fullSummary === undefined ? {} : { [FULL_SUMMARY_PROPERTY]: fullSummary },
        },
        context,
      );
      return result.kind === "written" ? created(sent, result.event) : result;
    },

    async find(sent, context) {
      const event = await api.findInserted(sent.calendarId, context);
      return event && created(sent, event);
    },

    async mayResend(sent, context) {
      if (sent.start <= context.now() || !calendars.includes(sent.calendarId)) return false;
      // No resend if an event has our id, even a deleted one. If none has, any busy time is someone else's.
      const found = await api.get({ calendarId: sent.calendarId, eventId: context.operationId }, context);
      // After a rename, this may be another tool than the one that sent it, so both must allow an overlap.
      return found.state === "missing" && ((allowOverlap && sent.mayOverlap) || isFree(sent, context));
    },
  });
}

/** Tells the times that the calendar holds, since staff may have moved an event before it was found. */
function created(
  { guests, invites, timeZone, fullSummary }: Sent,
  event: Range & { readonly id: string },
): Done {
  const sentences = [
    `The event is on the calendar ${rangeInWords(event, timeZone)}.`,
    ...guestsInWords(guests, invites),
    ...(fullSummary === undefined
      ? []
      : ["The title leaves out the phone number, which the guests would see."]),
  ];
  return done("created", sentences.join(" "), {
    eventId: event.id,
    ...describeRange(event, timeZone),
    ...(guests.addresses.length > 0 && { attendees: guests.addresses, invited: invites }),
    ...(guests.leftOut.length > 0 && { attendeesLeftOut: guests.leftOut }),
  });
}

async function slotTaken(
  slot: Slot,
  conflicts: readonly Claim[],
  context: CallContext,
): Promise<DefiniteError> {
  const { conversation, ledger, tenant } = context;
  const holders = await Promise.all(conflicts.map(({ owner }) => ledger.get(owner)));
  const isOwn =
    conversation !== undefined &&
    holders.some((holder) => holder?.tenant === tenant.id && holder.conversation === conversation);
  const nextStep = isOwn
    ? "It overlaps an event asked for earlier in this conversation. Use checkOperation to see how that one stands."
    : "Check availability, and offer another time.";
  const message = `The time ${rangeInWords(slot, slot.timeZone)} is not free, so this event was not created. ${nextStep}`;
  return definiteError("slot_taken", message);
}

function locate(sent: Sent): Place {
  return {
    label: `Calendar ${sent.calendarId}, ${rangeInWords(sent, sent.timeZone)} (${sent.timeZone})`,
    url: linkToDay(sent.start, sent.timeZone),
  };
}
