import { type DefiniteError, definiteError, type PrepareContext, type Range } from "@callwright/core";
import { Temporal } from "temporal-polyfill";
import { calendarsOf, type Desk, type Diary } from "../config/desk.ts";
import { whenInWords } from "../tools/wording.ts";
import { MINUTE_MS } from "../units.ts";
import { rememberBuffer } from "./buffered-calendars.ts";
import { type Hold, readHolds, releaseHold, takeHold, withHolds } from "./holds.ts";
import { type Offer, offersOn, rememberOffer } from "./offers.ts";
import { isInTheWay } from "./open-times.ts";
import { bestFirst } from "./ranking.ts";
import { patienceFor } from "./rivals.ts";
import { shortlistsOf } from "./shortlists.ts";
import { rangeOfDays } from "./slots.ts";
import { type Survey, surveyCalendars, throwIfPassing } from "./survey.ts";
import { openTimesFor, type Wanted } from "./wanted.ts";

/** A start, on the wall clock and in epoch milliseconds. */
export type When = { readonly date: string; readonly time: string; readonly start: number };

interface Request {
  readonly bookingId: string;
  readonly wanted: Wanted;
  readonly when: When;
  /** For a move: where the booking is now, and stays if it can. */
  readonly currentCalendarId?: string;
}

const NEARBY_TIMES = 4;
/** A time does not slip inside the notice period while the caller makes up their mind. */
const OFFER_HONOURED_MS = 15 * MINUTE_MS;

/** One attempt to get a time for a booking or a move: `checkOffered`, `read`, then `take` or `checkOpen`. */
export class Reservation {
  readonly appointment: Range & { readonly bufferMinutes: number };
  readonly #desk: Desk;
  readonly #request: Request;
  readonly #context: PrepareContext;
  readonly #day: Range;
  readonly #calendarIds: readonly string[];
  #offer: Offer | undefined;
  #heldCalendarId: string | undefined;
  #hasReadAll = false;

  constructor(desk: Desk, request: Request, context: PrepareContext) {
    const { wanted, when } = request;
    const date = Temporal.PlainDate.from(when.date);
    const end = when.start + wanted.minutes * MINUTE_MS;
    this.appointment = { start: when.start, end, bufferMinutes: wanted.bufferMinutes };
    this.#desk = desk;
    this.#request = request;
    this.#context = context;
    this.#day = rangeOfDays(date, date, context.tenant.timeZone);
    this.#calendarIds = calendarsOf(wanted.diaries);
  }

  async checkOffered(): Promise<DefiniteError | undefined> {
    const { wanted, when } = this.#request;
    if (this.#context.conversation === undefined) return undefined;
    this.#offer = (await offersOn(when.date, this.#context)).find(
      ({ service, location, times }) =>
        service === wanted.service && location === wanted.location.name && times.includes(when.time),
    );
    if (this.#offer) return undefined;
    return definiteError(
      "not_offered",
      `Nothing was done. No lookup in this conversation offered ${this.#whenInWords()} for ${wanted.service} at ${wanted.location.name}. Call lookupAvailability, and use one of its times.`,
    );
  }

  /**
   * Reads the day, on the shortlist if there is one. With `holdFirst`, the time is held on one of those
   * meanwhile, and if rivals hold them all, everyone is read. A hold taken after a read is as safe: whoever
   * wrote since the read still has theirs, since it lingers longer than any call lasts.
   */
  async read({ holdFirst }: { readonly holdFirst: boolean }): Promise<Survey> {
    const shortlist = this.#shortlist();
    const isPromising = holdFirst ? await this.#holdFirstOf(shortlist) : shortlist.length > 0;
    return this.#survey(isPromising ? shortlist : this.#calendarIds);
  }

  /** Holds nothing. For a read-back, which should not be of a time that has gone. */
  async checkOpen(survey: Survey): Promise<DefiniteError | undefined> {
    if (this.#freeCalendars(withHolds(survey.busy, await this.#readHolds())).length > 0) return undefined;
    return this.#hasReadAll ? this.#taken(survey) : this.checkOpen(await this.#survey(this.#calendarIds));
  }

  /** Holds the time with the first who is free. */
  async take(survey: Survey): Promise<Diary | DefiniteError> {
    const { wanted, currentCalendarId } = this.#request;
    const preferences = { named: this.#offer?.staff, currentCalendarId };
    const free = this.#freeCalendars(survey.busy);
    const isWorthRetrying = patienceFor(this.#context);
    for (;;) {
      const holds = await this.#readHolds();
      const inTheWay = holds.filter((hold) => !hold.isOwn && isInTheWay(hold, this.appointment));
      const ranked = bestFirst(wanted.diaries, withHolds(survey.busy, holds), this.#day, preferences);
      const rivals: { owner: string }[] = [];
      for (const diary of ranked.filter(({ calendarId }) => free.includes(calendarId))) {
        const known = inTheWay.filter(({ calendarId }) => calendarId === diary.calendarId);
        const met = known.length > 0 ? known : await this.#hold(diary.calendarId);
        if (met.length === 0) return this.#settleOn(diary, holds);
        rivals.push(...met);
      }
      await this.#releaseAllBut(undefined, holds);
      if (!this.#hasReadAll) return this.take(await this.#survey(this.#calendarIds));
      if (!(await isWorthRetrying(rivals))) return this.#taken(survey);
    }
  }

  /** Best first, and empty if nothing says who is likely. A move stays on its own calendar if it can. */
  #shortlist(): readonly string[] {
    const { when, currentCalendarId } = this.#request;
    if (this.#calendarIds.length === 1) return this.#calendarIds;
    const offered = this.#offer?.shortlists?.[when.time] ?? [];
    const likely = offered.length > 0 && currentCalendarId ? [currentCalendarId, ...offered] : offered;
    return [...new Set(likely)].filter((calendarId) => this.#calendarIds.includes(calendarId));
  }

  #survey(calendarIds: readonly string[]): Promise<Survey> {
    const { bookingId, currentCalendarId } = this.#request;
    const moving = currentCalendarId === undefined ? undefined : bookingId;
    this.#hasReadAll = calendarIds.length === this.#calendarIds.length;
    return surveyCalendars(this.#desk, { calendarIds, range: this.#day, moving }, this.#context);
  }

  async #holdFirstOf(calendarIds: readonly string[]): Promise<boolean> {
    for (const calendarId of calendarIds) if ((await this.#hold(calendarId)).length === 0) return true;
    return false;
  }

  async #hold(calendarId: string): Promise<readonly { owner: string }[]> {
    if (calendarId === this.#heldCalendarId) return [];
    const rivals = await takeHold(this.#desk, calendarId, this.appointment, this.#context);
    if (rivals.length === 0) this.#heldCalendarId = calendarId;
    return rivals;
  }

  async #settleOn(diary: Diary, holds: readonly Hold[]): Promise<Diary> {
    await this.#releaseAllBut(diary, holds);
    await rememberBuffer(this.#desk, diary.calendarId, this.appointment.bufferMinutes, this.#context);
    return diary;
  }

  /** An earlier attempt of this operation may have held another calendar. */
  async #releaseAllBut(kept: Diary | undefined, holds: readonly Hold[]): Promise<void> {
    const unused = holds.filter(
      ({ owner, calendarId }) => owner === this.#context.operationId && calendarId !== kept?.calendarId,
    );
    this.#heldCalendarId = kept?.calendarId;
    await Promise.all(unused.map(({ calendarId }) => releaseHold(this.#desk, calendarId, this.#context)));
  }

  #readHolds(): Promise<Hold[]> {
    const query = { calendarIds: this.#calendarIds, range: this.#day, moving: this.#request.bookingId };
    return readHolds(this.#desk, query, this.#context);
  }

  #freeCalendars(busy: Survey["busy"]): readonly string[] {
    const { wanted, when } = this.#request;
    const now = this.#context.now();
    const noticeFrom = Math.max(this.#offer?.offeredAt ?? now, now - OFFER_HONOURED_MS);
    const asOffered = { tenant: this.#context.tenant, now: () => noticeFrom };
    const open = openTimesFor(this.#desk, wanted, { date: when.date, busy }, asOffered);
    return open.find(({ start }) => start === when.start)?.calendarIds ?? [];
  }

  async #taken(survey: Survey): Promise<DefiniteError> {
    const { wanted, when } = this.#request;
    const [failure] = survey.failures.values();
    if (failure && survey.busy.size === 0) throw failure;
    throwIfPassing(survey.failures.values());

    const busy = withHolds(survey.busy, await this.#readHolds());
    const nearby = openTimesFor(this.#desk, wanted, { date: when.date, busy }, this.#context)
      .filter(({ start }) => start !== when.start)
      .sort((a, b) => Math.abs(a.start - when.start) - Math.abs(b.start - when.start))
      .slice(0, NEARBY_TIMES);
    const times = nearby.map(({ time }) => time).sort();
    const shortlists = shortlistsOf(this.#desk, wanted, nearby, { busy, day: this.#day });
    const { service, location, staff } = wanted;
    const offer = { date: when.date, service, location: location.name, staff, times, shortlists };
    await rememberOffer(offer, this.#context);

    const nextStep =
      times.length > 0
        ? "Offer one of the nearby times in times, which are open on the same day."
        : "That day has no other open time. Call lookupAvailability for another.";
    const message = `Nothing was booked or changed, because ${this.#whenInWords()} is not open. ${nextStep}`;
    return definiteError("slot_taken", message, { details: { times }, diagnosis: failure?.diagnosis });
  }

  #whenInWords(): string {
    return whenInWords(this.appointment.start, this.#context.tenant.timeZone);
  }
}
