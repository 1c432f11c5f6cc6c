import { setTimeout as sleep } from "node:timers/promises";
import { atMost, count, type Row, ratioRow, row } from "../figures/row.ts";
import type { Bench } from "../harness/bench.ts";
import {
  booking,
  diaryDay,
  EVENTS,
  find,
  lookup,
  move,
  openPractice,
  type Practice,
  STAFF_SIZES,
} from "../harness/practice.ts";
import { playRounds, timeMs } from "../harness/rounds.ts";
import { type Bare, connectBare } from "../traffic/bare.ts";
import { workingDay } from "../traffic/jobs.ts";
import { newCall } from "../traffic/vapi-request.ts";

const CALLERS_PER_ROUND = 3;
/** A list begun within milliseconds of a booking may lack it, and is read again. No caller rings back so soon. */
const BETWEEN_CALLS_MS = 100;

type Figure =
  `${"warm" | "cold"}${"Lookup" | "Find"}` | "book" | "move" | "oneTrip" | "twoTrips" | "requests";

export async function measure(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const staff of STAFF_SIZES) {
    const practice = await openPractice(bench, { staff });
    const bare = await connectBare(practice.providers);
    const rounds = await playRounds(bench, CALLERS_PER_ROUND, (number) =>
      playCaller(practice, bare, diaryDay(number)),
    );
    rows.push(...rowsOf(staff, rounds));
    await bench.finishRound();
  }
  return rows;
}

/** One caller books, rings again to move the booking, and then makes two calls that nobody announces. */
async function playCaller(practice: Practice, bare: Bare, date: string): Promise<Record<Figure, number>> {
  const { webhook, providers, jobs, staffCalendars, greet } = practice;
  const first = newCall();
  const ringAgain = () => ({ ...newCall(), caller: first.caller });

  await greet(first);
  const warmLookup = await webhook.time(lookup(date), { call: first });
  const booked = await webhook.ask(booking(date, "09:00"), { call: first });

  await sleep(BETWEEN_CALLS_MS);
  const call = ringAgain();
  const requestsBefore = await providers.sandbox.call("googleRequests");
  await greet(call);
  const warmFind = await webhook.time(find, { call });
  await webhook.ask(lookup(date), { call });
  const moveMs = await webhook.time(move(booked.body.bookingId, date, "10:00"), { call });
  const requests = (await providers.sandbox.call("googleRequests")) - requestsBefore;

  return {
    warmLookup,
    warmFind,
    book: booked.ms,
    move: moveMs,
    requests,
    coldLookup: await webhook.time(lookup(date), { call: ringAgain() }),
    coldFind: await webhook.time(find, { call: ringAgain() }),
    oneTrip: await timeMs(() => bare.freeBusy(staffCalendars.slice(0, 1), workingDay(date))),
    twoTrips: await jobs.booking().timeBare(bare),
  };
}

function rowsOf(staff: number, rounds: Record<Figure, number[]>): Row[] {
  const practice = `${staff} staff and ${count(EVENTS)} events`;
  const one = { unit: "ms", theirs: rounds.oneTrip } as const;
  const two = { unit: "ms", theirs: rounds.twoTrips } as const;
  const warm = { ...one, target: atMost(0.2) };
  const againstOne = (what: string): string => `Median ${what}, ${practice}, against one bare round trip`;
  const againstTwo = (what: string): string => `Median ${what}, ${practice}, against two bare round trips`;
  return [
    ratioRow(againstOne("lookupAvailability after read-ahead"), { ...warm, ours: rounds.warmLookup }),
    ratioRow(againstOne("findAppointments after read-ahead"), { ...warm, ours: rounds.warmFind }),
    ratioRow(againstOne("cold lookupAvailability"), { ...one, ours: rounds.coldLookup }),
    ratioRow(againstOne("cold findAppointments"), { ...one, ours: rounds.coldFind }),
    ratioRow(againstTwo("bookAppointment after a lookup"), { ...two, ours: rounds.book }),
    ratioRow(againstTwo("rescheduleAppointment after a lookup"), { ...two, ours: rounds.move }),
    row(`Requests to Google in a call that finds and moves a booking, ${practice}`, {
      unit: "",
      values: rounds.requests,
      target: atMost(staff + 10),
    }),
  ];
}
