import { atMost, count, type Row, ratioRow } from "../figures/row.ts";
import type { Bench } from "../harness/bench.ts";
import { PROVIDER_MS } from "../harness/providers.ts";
import { medianRounds, timeMs } from "../harness/rounds.ts";
import { type Stage, startStage } from "../harness/stage.ts";
import { type Bare, connectBare } from "../traffic/bare.ts";
import { at, calendarIds, dayFromNow } from "../traffic/business.ts";
import { workingDay } from "../traffic/jobs.ts";
import { saturate } from "../traffic/load.ts";
import { newCall, type PhoneCall } from "../traffic/vapi-request.ts";
import type { Job } from "../traffic/webhook.ts";

interface Business {
  readonly name: string;
  readonly staff: number;
  readonly bufferMinutes: number;
}

const businesses: readonly Business[] = [
  { name: "1 staff", staff: 1, bufferMinutes: 0 },
  { name: "50 staff", staff: 50, bufferMinutes: 0 },
  { name: "50 staff and buffers", staff: 50, bufferMinutes: 10 },
];

const service = "Cleaning";
const CALLS_PER_ROUND = 6;
const WARM_UP_CALLS = 50;
/** Each call has a day to itself. Other bookings go past the horizon, out of the appointments' way. */
const firstDay = { measured: 4, warmUp: 40, otherBookings: 100 };
/** A lookup reads the day and the week after it. */
const DAYS_READ = 8;

function lookup(date: string): Job {
  return {
    name: "lookupAvailability",
    arguments: { service, date },
    status: "available",
    work: { freeBusyReads: 1 },
  };
}

function booking(date: string): Job {
  const given = { service, date, time: "10:00", name: "Ada Moreno" };
  return { name: "bookAppointment", arguments: given, status: "booked", work: { events: 1 } };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const business of businesses) {
    const stage = await openBusiness(bench, business);
    const bare = await connectBare(stage.providers);
    rows.push(...(await measureCalls(bench, business, stage, bare)));
    if (business.staff > 1) rows.push(await measureFullDiaries(bench, business, stage, bare));
    await bench.finishRound();
  }
  return rows;
}

async function openBusiness(bench: Bench, business: Business): Promise<Stage> {
  const { bufferMinutes } = business;
  const staff = calendarIds
    .slice(0, business.staff)
    .map((calendarId, number) => ({ name: `Hygienist ${number}`, calendarId }));
  const appointments = {
    // Buffers cost most when another service's is the longer one, since free/busy cannot show it.
    services: [
      { name: service, minutes: 30, bufferMinutes },
      { name: "Crown fitting", minutes: 60, bufferMinutes: bufferMinutes * 2 },
    ],
    locations: [{ name: "Downtown", hours: { "mon-sun": ["09:00-17:00"] }, staff }],
  };
  const options = { latencyMs: PROVIDER_MS, appointments, firstBookingDay: firstDay.otherBookings };
  const stage = await startStage(bench, options);
  await saturate({ calls: bench.size(WARM_UP_CALLS, 1) }, async (number) => {
    const [call, date] = [newCall(), dayFromNow(firstDay.warmUp + number)];
    await stage.webhook.ask(lookup(date), { call });
    await stage.webhook.ask(booking(date), { call });
  });
  return stage;
}

async function measureCalls(bench: Bench, business: Business, stage: Stage, bare: Bare): Promise<Row[]> {
  const { providers, webhook, jobs } = stage;
  const busyDay = workingDay(providers.access.busyDay);

  // Only an offered time can be booked, so each call that looks up a day then books on it.
  const offers: { call: PhoneCall; date: string }[] = [];
  const lookups = await medianRounds(bench, CALLS_PER_ROUND, {
    ours() {
      const offer = { call: newCall(), date: dayFromNow(firstDay.measured + offers.length) };
      offers.push(offer);
      return webhook.time(lookup(offer.date), offer);
    },
    theirs: () => timeMs(() => bare.freeBusy(calendarIds.slice(0, business.staff), busyDay)),
  });
  const bookings = await medianRounds(bench, CALLS_PER_ROUND, {
    ours() {
      const offer = offers.shift();
      if (!offer) throw new Error("There are more bookings than lookups.");
      return webhook.time(booking(offer.date), offer);
    },
    theirs: () => jobs.booking().timeBare(bare),
  });

  const common = { unit: "ms", target: atMost(1.1) } as const;
  return [
    ratioRow(`Median lookupAvailability with ${business.name}, against one bare round trip`, {
      ...common,
      ...lookups,
    }),
    ratioRow(`Median bookAppointment with ${business.name}, against two bare round trips`, {
      ...common,
      ...bookings,
    }),
  ];
}

/** What the events themselves add, which no number of round trips shows. */
async function measureFullDiaries(bench: Bench, business: Business, stage: Stage, bare: Bare): Promise<Row> {
  const { providers, webhook } = stage;
  const { name, staff, bufferMinutes } = business;
  const days = Array.from({ length: DAYS_READ }, (_, day) => dayFromNow(firstDay.measured + day));
  const times = ["09:00", "11:00", "12:00", "14:00", "15:00"];
  const events = await providers.sandbox.call("fillDiaries", { staff, days, times, bufferMinutes });
  providers.expect({ events });

  const date = dayFromNow(firstDay.measured);
  const week = {
    startDateTime: at(date, "00:00"),
    endDateTime: at(dayFromNow(firstDay.measured + DAYS_READ), "00:00"),
  };
  const lookups = await medianRounds(bench, CALLS_PER_ROUND, {
    ours: () => webhook.time(lookup(date)),
    theirs: () => timeMs(() => bare.freeBusy(calendarIds.slice(0, staff), week)),
  });
  return ratioRow(
    `Median lookupAvailability with ${name}, and ${count(events)} events in its week, against one bare round trip`,
    { unit: "ms", ...lookups },
  );
}
