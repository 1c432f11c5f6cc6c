import { type CallContext, type DefiniteError, definiteError, invalidArgument } from "@callwright/core";
import type { Range } from "@callwright/core/ledger";
import {
  checkMomentNotPast,
  isBlank,
  parseSpan,
  parseTimeZone,
  type SpanOptions,
  zonedAt,
} from "@callwright/values";
import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import type { CalendarApi } from "../api/calendar-api.ts";
import { canonicalId } from "../api/session.ts";
import { calendarIdIn, PRIMARY } from "../calendar-id.ts";

export interface CalendarSettings {
  readonly calendarId: string;
  readonly timeZone?: string;
  readonly allow: readonly string[];
  /** A date with no time stands for all of that day. */
  readonly wholeDays?: boolean;
}

/** A time range on one calendar. */
export type Slot = {
  readonly calendarId: string;
  readonly start: number;
  readonly end: number;
  /** The zone that answers are told in. */
  readonly timeZone: string;
};

const LONGEST_DAYS = 31;
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const localTime = "in local time, as YYYY-MM-DDTHH:MM, with no Z or offset";

/** Models copy Google's own `{ dateTime, timeZone }` and `{ date }`. */
const googleTime = z.union([
  z
    .object({ dateTime: z.string(), timeZone: z.string().nullish() })
    .transform(({ dateTime, timeZone }) => (isBlank(timeZone) ? dateTime : `${dateTime}[${timeZone}]`)),
  z.strictObject({ date: z.string() }).transform(({ date }) => date),
]);
const dateTimeText = z.preprocess(
  (given) => (typeof given === "string" ? given : (googleTime.safeParse(given).data ?? given)),
  z.string(),
);

export const slotArguments = z.object({
  startDateTime: dateTimeText.describe(`The start, ${localTime}.`),
  endDateTime: dateTimeText.describe(`The end, ${localTime}.`),
  timeZone: z
    .string()
    .optional()
    .describe("An IANA zone, only if the caller gave the times in a zone other than the business's."),
  calendarId: z.string().optional(),
});

export function calendarsOf({ calendarId, allow }: CalendarSettings): string[] {
  return [...new Set([calendarId, ...allow])];
}

export function calendarArgument(settings: CalendarSettings): z.ZodOptional<z.ZodString> {
  const others = calendarsOf(settings).slice(1);
  const choice = others.length > 0 ? ` Otherwise one of: ${others.join(", ")}.` : "";
  return z.string().optional().describe(`Leave out for the usual calendar.${choice}`);
}

export function readSlot(
  api: CalendarApi,
  settings: CalendarSettings,
  args: z.output<typeof slotArguments>,
  context: CallContext,
): Slot | DefiniteError {
  const calendarId = chooseCalendar(api, settings, args.calendarId);
  if (calendarId === undefined) {
    const message =
      "That calendar is not one that this tool may use, and nothing was done. Leave calendarId out.";
    return definiteError("not_allowed", message, { details: { fields: ["calendarId"] } });
  }
  const timeZone = settings.timeZone ?? context.tenant.timeZone;
  const range = readRange(args, { timeZone, wholeDays: settings.wholeDays }, context);
  return "kind" in range ? range : { calendarId, ...range, timeZone };
}

function chooseCalendar(
  api: CalendarApi,
  settings: CalendarSettings,
  named: string | undefined,
): string | undefined {
  if (named === undefined) return settings.calendarId;
  const id = calendarIdIn(named);
  if (id === undefined) return undefined;
  // Vapi's own tool defaults to "primary", so a model means by it the usual calendar.
  if (id === PRIMARY && !settings.allow.includes(PRIMARY)) return settings.calendarId;
  const { account } = api;
  const wanted = canonicalId(account, id);
  return [settings.calendarId, ...settings.allow].find((allowed) => canonicalId(account, allowed) === wanted);
}

function readRange(
  args: z.output<typeof slotArguments>,
  reading: Pick<SpanOptions, "timeZone" | "wholeDays">,
  context: CallContext,
): Range | DefiniteError {
  const stated = args.timeZone === undefined ? undefined : parseTimeZone(args.timeZone);
  if (stated && !stated.ok) return invalidArgument("timeZone", stated.message);

  const now = Temporal.Instant.fromEpochMilliseconds(context.now());
  const span = parseSpan(args.startDateTime, args.endDateTime, {
    ...reading,
    statedTimeZone: stated?.value,
    languages: context.tenant.languages,
    now,
  });
  if (!span.ok) return invalidArgument(`${span.part}DateTime`, span.message);

  const { start, end } = span.value;
  const range = { start: start.epochMilliseconds, end: end.epochMilliseconds };
  if (range.end - range.start < MINUTE_MS) {
    return invalidArgument("endDateTime", "It must be at least a minute after startDateTime.");
  }
  const isOverADay = range.end - range.start > DAY_MS;
  if (isOverADay && range.end > start.add({ days: LONGEST_DAYS }).epochMilliseconds) {
    return invalidArgument("endDateTime", `It may be at most ${LONGEST_DAYS} days after startDateTime.`);
  }
  return range;
}

/** Callers speak in whole minutes, so the minute under way still counts as now. */
export function thisMinute(context: CallContext): number {
  return Math.floor(context.now() / MINUTE_MS) * MINUTE_MS;
}

/** The refusal for a slot that has already begun. */
export function refuseIfBegun({ start, timeZone }: Slot, context: CallContext): DefiniteError | undefined {
  const now = thisMinute(context);
  if (start >= now) return undefined;
  const checked = checkMomentNotPast(zonedAt(start, timeZone), Temporal.Instant.fromEpochMilliseconds(now));
  return checked.ok ? undefined : definiteError("date_in_past", `Nothing was done. ${checked.message}`);
}
