import { describe, expect, it } from "vitest";
import { adapterFor, alone, dana, openDesk, seed, setUp, startsOn, tenant } from "../../test/setup.ts";

const noBuffers = { services: [{ name: "Cleaning", minutes: 30, bufferMinutes: 0 }] };
const shortBuffers = { services: [{ name: "Cleaning", minutes: 30, bufferMinutes: 5 }], slotMinutes: 5 };

describe("a lookup of the service with the longest buffer", () => {
  it("takes one request, and keeps that gap", async () => {
    const { ring, google, later } = await setUp({ ...alone(), slotMinutes: 15 });
    await ring(dana).lookAndBook("14:00", { service: "Crown fitting" });
    await later();
    google.requests.clear();
    const { times } = await ring().look({ service: "Crown fitting" });
    expect(times.filter((time) => time > "12:00")).toEqual(["15:15", "15:30", "15:45", "16:00"]);
    expect(google.requests.count("read")).toBe(1);
  });
});

describe.each([
  { settings: noBuffers, around: ["13:00", "15:30"], inBuffer: "15:00" },
  { settings: shortBuffers, around: ["13:15", "15:15"], inBuffer: "15:10" },
])(
  "a business whose longest buffer is $settings.services.0.bufferMinutes",
  ({ settings, around, inBuffer }) => {
    /** Another tenant has a crown fitting from 14:00 to 15:00 on the same calendar, and no longer holds it. */
    async function besideACrownFitting() {
      const other = await setUp(alone());
      await other.ring(dana).lookAndBook("14:00", { service: "Crown fitting" });
      await other.later();
      const open = (options) =>
        openDesk(
          adapterFor(other.google),
          { ...alone(), ...settings },
          { tenant: { ...tenant, id: "pier" }, ...options },
        );
      return { open, ledger: other.runner.ledger };
    }

    it("looks up with one request", async () => {
      const { ring, google } = await setUp(settings);
      expect(await ring(dana).look()).toMatchObject({ status: "available" });
      expect(google.requests.count("read")).toBe(1);
    });

    it("offers no time in another tenant's buffer", async () => {
      const { open, ledger } = await besideACrownFitting();
      const { times } = await open({ ledger }).ring(dana).look();
      expect([times.findLast((time) => time < "14:00"), times.find((time) => time >= "14:00")]).toEqual(
        around,
      );
    });

    it("books no time in a buffer that its ledger never knew, and then stops offering it", async () => {
      const call = (await besideACrownFitting()).open().ring(dana);
      expect(await call.lookAndBook(inBuffer)).toMatchObject({ code: "slot_taken" });
      expect((await call.look()).times).not.toContain(inBuffer);
    });
  },
);

describe.each(["reader", "freeBusyReader"])("a calendar that is shared only as %s", (accessRole) => {
  it("is passed over by a booking, then no longer offered, and reported", async () => {
    const { ring, lee, sam, alerts, runner, time, google } = await setUp(noBuffers);
    lee.putEvent(seed("14:00", "17:00"));
    sam.accessRole = accessRole;
    expect(await ring(dana).lookAndBook("10:00")).toMatchObject({ status: "booked", staff: "Dr Lee" });

    time.skippedMs += 3 * 86_400_000;
    const { times, incomplete } = await ring().look();
    expect([times.at(-1), incomplete]).toEqual(["13:30", true]);
    await runner.idle();
    expect(JSON.stringify(alerts)).toMatch(/sam@example.com.*Make changes to events/);

    sam.accessRole = "writer";
    expect((await ring().look()).times.at(-1)).toBe("16:30");
    google.requests.clear();
    await ring().look();
    expect(google.requests.count("read")).toBe(1);
  });
});

describe("a booking on a calendar that has become read-only", () => {
  async function bookedWithSam() {
    const world = await setUp();
    const call = world.ring(dana);
    const { bookingId } = await call.lookAndBook("10:00", { staff: "Sam" });
    world.sam.accessRole = "reader";
    return { ...world, call, bookingId };
  }

  it.each([undefined, "Dr Lee"])("is not half moved (staff %s)", async (staff) => {
    const { call, lee, sam } = await bookedWithSam();
    await call.look({ staff });
    expect(await call.move("11:00", { staff })).toMatchObject({ status: "not_done", code: "refused" });
    expect([startsOn(lee), startsOn(sam)]).toEqual([[], ["10:00"]]);
  });

  it("is offered no time to move to", async () => {
    const { call, bookingId } = await bookedWithSam();
    expect(await call.look({ bookingId })).toMatchObject({ status: "not_done", code: "refused" });
  });
});

it("stops listing for a buffer once its bookings must have passed", async () => {
  const before = await setUp({ ...alone(), horizonDays: 10 });
  await before.ring(dana).lookAndBook("14:00", { service: "Crown fitting" });
  const { google, runner, time } = before;
  const { ring } = openDesk(adapterFor(google), { ...alone(), ...noBuffers }, { ledger: runner.ledger });
  async function readsOnDay(day) {
    time.skippedMs = day * 86_400_000;
    google.requests.clear();
    await ring().look();
    return google.requests.count("read");
  }
  expect([await readsOnDay(39), await readsOnDay(41)]).toEqual([2, 1]);
});
