import { type CallContext, fingerprint } from "@callwright/core";
import type { Desk } from "../config/desk.ts";
import { DAY_MS } from "../units.ts";

// Free/busy shows no buffers, so learning them takes a list of each calendar's events. That is of use only
// where a buffer may be longer than the wanted service's own. Such a buffer is another service's, another
// tenant's, or one from earlier settings. For the last two, the ledger remembers each calendar's longest.

/** Longer than any booking horizon. */
const REMEMBERED_MS = 3 * 365 * DAY_MS;

async function keyOf(desk: Desk, calendarId: string, context: CallContext): Promise<string> {
  return `appointments:longest-buffer:${fingerprint(await desk.api.holdResource(calendarId, context))}`;
}

async function recallMinutes(key: string, { ledger }: CallContext): Promise<number> {
  return Number((await ledger.recall(key)) ?? 0);
}

export function longestOwnBuffer({ settings }: Desk): number {
  return Math.max(...settings.services.map(({ bufferMinutes }) => bufferMinutes));
}

export async function rememberBuffer(
  desk: Desk,
  calendarId: string,
  minutes: number,
  context: CallContext,
): Promise<void> {
  if (minutes === 0) return;
  const key = await keyOf(desk, calendarId, context);
  if (minutes > (await recallMinutes(key, context)))
    await context.ledger.remember(key, minutes, REMEMBERED_MS);
}

export async function mayHoldBufferOver(
  desk: Desk,
  calendarId: string,
  minutes: number,
  context: CallContext,
): Promise<boolean> {
  if (longestOwnBuffer(desk) > minutes) return true;
  return (await recallMinutes(await keyOf(desk, calendarId, context), context)) > minutes;
}
