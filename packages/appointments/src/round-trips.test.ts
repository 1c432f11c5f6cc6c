import { describe, expect, it } from "vitest";
import { dana, setUpTeam } from "../test/setup.ts";

/** No read is answered until all have arrived, so one that waited for another would never come. */
async function inOneRoundTrip(google, reads, ask) {
  google.requests.clear();
  const held = await google.faults.inject("held_reply", { on: "read", times: Infinity });
  const answer = ask();
  await expect.poll(() => google.requests.count("read"), { timeout: 30_000 }).toBe(reads);
  await held.release();
  const { status } = await answer;
  return {
    status,
    laterReads: google.requests.count("read") - reads,
    writes: google.requests.count("write"),
  };
}

describe.each([
  { size: 1, lookupReads: 2, bookingReads: 3 },
  { size: 60, lookupReads: 2 + 60, bookingReads: 1 + 5 + 60 },
])("with $size staff", { timeout: 60_000 }, ({ size, lookupReads, bookingReads }) => {
  it.each([
    ["Tuesday", "available"],
    ["Sunday", "none"],
  ])("looks up %s in one round trip", async (date, status) => {
    const { ring, google } = await setUpTeam(size);
    const seen = await inOneRoundTrip(google, lookupReads, () => ring(dana).look({ date }));
    expect(seen).toEqual({ status, laterReads: 0, writes: 0 });
  });

  it("books in two", async () => {
    const { ring, google } = await setUpTeam(size);
    const call = ring(dana);
    await call.look();
    const seen = await inOneRoundTrip(google, bookingReads, () => call.book("10:00"));
    expect(seen).toEqual({ status: "booked", laterReads: 0, writes: 1 });
  });
});

it("books in two round trips when rivals have just taken the first five calendars", {
  timeout: 60_000,
}, async () => {
  const { ring, google } = await setUpTeam(8);
  const [last, ...rivals] = Array.from({ length: 6 }, () => ring());
  for (const call of [last, ...rivals]) await call.look();
  for (const call of rivals) await call.book("10:00");
  const seen = await inOneRoundTrip(google, 1 + 3, () => last.book("10:00"));
  expect(seen).toEqual({ status: "booked", laterReads: 0, writes: 1 });
});
