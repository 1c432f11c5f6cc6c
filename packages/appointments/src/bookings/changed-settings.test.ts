import { describe, expect, it } from "vitest";
import { dana, downtown, itOnGoogle, openDesk, section, setUp, startsOn } from "../../test/setup.ts";

/** The same business, on the same ledger, after its settings were edited. */
function reload({ calendar, runner, time }, options) {
  const desk = openDesk(calendar, options, { ledger: runner.ledger });
  const ring = (caller) => desk.ring(caller, { conversation: `later-${crypto.randomUUID()}` });
  async function later() {
    time.skippedMs += 90_000;
    await desk.later();
  }
  return { ring, later };
}

describe("once a member of staff is removed", () => {
  const withoutSam = { locations: [{ ...downtown, staff: downtown.staff.slice(0, 1) }] };

  async function bookedWithSam() {
    const world = await setUp();
    const { bookingId } = await world.ring(dana).lookAndBook("14:00", { staff: "Sam" });
    await world.later();
    return { ...world, bookingId, ...reload(world, withoutSam) };
  }

  it("their booking is told as last known, by number and by id", async () => {
    const { ring, bookingId } = await bookedWithSam();
    for (const answer of [await ring(dana).find(), await ring().find(bookingId)]) {
      expect(answer.bookings).toMatchObject([{ bookingId, time: "14:00", staff: "Sam", lastKnown: true }]);
      expect(answer.message).toContain("take a message");
    }
  });

  it("their booking is not changed, and is not denied", async () => {
    const { ring, bookingId, sam, lee } = await bookedWithSam();
    const call = ring(dana);
    await call.look();
    const answers = [
      await call.look({ bookingId }),
      await call.move("15:00", { bookingId }),
      await call.cancel(bookingId),
      await ring(dana).cancel(),
    ];
    for (const { code, message } of answers) {
      expect(code).toBe("not_allowed");
      expect(message).toMatch(/Cleaning with Sam.*14:00/);
    }
    expect([startsOn(sam), startsOn(lee)]).toEqual([["14:00"], []]);
  });

  it("their booking does not keep the caller from making another", async () => {
    const { ring } = await bookedWithSam();
    expect((await ring(dana).lookAndBook("15:00")).status).toBe("booked");
  });

  it("a booking that was handed to a colleague is found there", async () => {
    const { ring, sam, lee } = await bookedWithSam();
    lee.putEvent(sam.events()[0]);
    const [booking] = (await ring(dana).find()).bookings;
    expect([booking.staff, booking.lastKnown]).toEqual(["Dr Lee", undefined]);
  });

  it("an id that the ledger has forgotten is not said to be no booking", async () => {
    const { calendar, bookingId } = await bookedWithSam();
    const { message } = await openDesk(calendar, withoutSam).ring().find(bookingId);
    expect(message).toContain("do not say that there is none");
  });

  /** Moved from Sam at 14:00 to Lee, with the old event left standing. */
  async function halfMoved(fault, date?) {
    const world = await setUp();
    const call = world.ring(dana);
    await call.lookAndBook("14:00", { staff: "Sam" });
    await world.google.faults.inject(fault, { on: "calendar.events.delete", times: 100 });
    if (date) await call.look({ date });
    const answer = await call.move("15:00", { staff: "Lee", ...(date && { date }) });
    expect(answer.oldBooking).toBe("still_booked");
    await world.runner.idle();
    await world.google.faults.clear();
    return { ...world, ...reload(world, withoutSam) };
  }
  const refusal = { name: "provider_error", code: "notFound" };

  itOnGoogle("a move off their calendar is finished, so a cancellation leaves no event", async () => {
    const { ring, later, sam, lee } = await halfMoved("rate_limited");
    await later();
    await later();
    expect(startsOn(sam)).toEqual([]);
    expect((await ring(dana).cancel()).status).toBe("cancelled");
    expect(startsOn(lee)).toEqual([]);
  });

  itOnGoogle("a move's old event stays if the staff have given it to someone else", async () => {
    const { later, sam } = await halfMoved("rate_limited");
    sam.putEvent({ ...sam.events()[0], summary: "Cleaning: Bob Jones" });
    await later();
    await later();
    expect(startsOn(sam)).toEqual(["14:00"]);
  });

  itOnGoogle.each(["cancel", "move"])(
    "the next %s removes an old event that a move could not",
    async (tool) => {
      const { ring, sam, lee } = await halfMoved(refusal);
      const call = ring(dana);
      await call.look();
      await (tool === "cancel" ? call.cancel() : call.move("16:00"));
      expect([startsOn(sam), startsOn(lee)]).toEqual([[], tool === "cancel" ? [] : ["16:00"]]);
    },
  );

  itOnGoogle("a cancellation is done though an old event's calendar can only be read", async () => {
    const { ring, sam, lee } = await halfMoved(refusal);
    sam.accessRole = "reader";
    expect((await ring(dana).cancel()).status).toBe("cancelled");
    expect([startsOn(sam), startsOn(lee)]).toEqual([["14:00"], []]);
  });

  itOnGoogle("a cancellation leaves an old event that has ended, since it may record a visit", async () => {
    const world = await halfMoved(refusal, "2027-01-06");
    const clock = () => Date.parse(world.sam.events()[0].end.dateTime) + 1;
    const desk = openDesk(world.calendar, withoutSam, { ledger: world.runner.ledger, clock });
    expect((await desk.ring(dana, { conversation: "later" }).cancel()).status).toBe("cancelled");
    expect([world.sam.events().length, world.lee.events().length]).toEqual([1, 0]);
  });

  itOnGoogle("an unknown booking is not sent again to their calendar", async () => {
    const world = await setUp();
    await world.google.faults.inject("request_lost");
    expect((await world.ring(dana).lookAndBook("14:00", { staff: "Sam" })).status).toBe("unknown");
    await reload(world, withoutSam).later();
    expect(world.sam.events()).toEqual([]);
  });
});

describe("once a service is renamed", () => {
  const [cleaning, crown] = section.services;
  const renamed = { services: [cleaning, { ...crown, name: "Crowns" }] };

  it.each([
    ["its old name", "Crown fitting", true],
    ["its new name", "Crowns", true],
    ["its new name and no id", "Crowns", false],
  ])("its booking moves after a lookup by %s", async (_, service, givesId) => {
    const world = await setUp();
    const { bookingId } = await world.ring(dana).lookAndBook("14:00", { service: "Crown fitting" });
    const call = reload(world, renamed).ring(dana);
    expect((await call.look({ service, bookingId: givesId ? bookingId : undefined })).times).toContain(
      "10:00",
    );
    expect(await call.move("10:00")).toMatchObject({ status: "moved", minutes: 60, staff: "Dr Lee" });
    expect(startsOn(world.lee)).toEqual(["10:00"]);
  });

  it("its booking stays with someone who lists their services, and goes to no other such person", async () => {
    const world = await setUp();
    const withSam = await world.ring(dana).lookAndBook("14:00", { staff: "Sam" });
    const withLee = await world.ring().lookAndBook("14:00", { staff: "Lee" });
    const [lee, sam] = downtown.staff;
    const call = reload(world, {
      services: [{ name: "Polish", minutes: 30 }, crown],
      locations: [{ ...downtown, staff: [lee, { ...sam, services: ["Polish"] }] }],
    }).ring(dana);

    await call.look({ bookingId: withSam.bookingId });
    expect(await call.move("10:00", { bookingId: withSam.bookingId })).toMatchObject({ staff: "Sam" });
    const refused = await call.move("11:00", { bookingId: withLee.bookingId, staff: "Sam" });
    expect(refused.code).toBe("invalid_arguments");
  });
});
