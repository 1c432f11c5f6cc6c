import { type CallContext, fingerprint } from "@callwright/core";
import type { Desk } from "../config/desk.ts";
import { DAY_MS } from "../units.ts";

// Free/busy shows neither buffers nor whether a calendar can be written. Learning those takes a list of its
// events, which a booking always makes. A lookup makes one only where it may tell something: where a buffer
// may be longer than the wanted service's own, or where a list was lately refused.

/** The front desk may put a booking off beyond the horizon. */
const DAYS_PAST_HORIZON = 30;
const REFUSED = "refused";

async function prefixOf(desk: Desk, calendarId: string, context: CallContext): Promise<string> {
  return `appointments:listed:${fingerprint(await desk.api.holdResource(calendarId, context))}:`;
}

export function longestOwnBuffer({ settings }: Desk): number {
  return Math.max(...settings.services.map(({ bufferMinutes }) => bufferMinutes));
}

/** For other tenants of the calendar, and for this one once its settings have changed. */
export async function rememberBuffer(
  desk: Desk,
  calendarId: string,
  minutes: number,
  context: CallContext,
): Promise<void> {
  if (minutes === 0) return;
  const key = (await prefixOf(desk, calendarId, context)) + minutes;
  await context.ledger.remember(key, minutes, (desk.settings.horizonDays + DAYS_PAST_HORIZON) * DAY_MS);
}

export async function rememberRefusal(desk: Desk, calendarId: string, context: CallContext): Promise<void> {
  await context.ledger.remember((await prefixOf(desk, calendarId, context)) + REFUSED, REFUSED, DAY_MS);
}

export async function isWorthListing(
  desk: Desk,
  calendarId: string,
  wanted: { readonly bufferMinutes: number },
  context: CallContext,
): Promise<boolean> {
  if (longestOwnBuffer(desk) > wanted.bufferMinutes) return true;
  const facts = await context.ledger.recallAll(await prefixOf(desk, calendarId, context));
  return facts.some((fact) => fact === REFUSED || Number(fact) > wanted.bufferMinutes);
}
