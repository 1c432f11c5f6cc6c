import { copyFileSync, renameSync, rmSync } from "node:fs";
import { diagnose } from "@callwright/core";
import { expect, it, vi } from "vitest";
import { open, temporaryFile } from "../../test/places.ts";

const HOUR = 3_600_000;

async function ledgerHolding(value) {
  const file = temporaryFile();
  const ledger = await open(file);
  await ledger.remember("k", value, HOUR);
  return { file, ledger };
}

it.each([[["", "-wal", "-shm"]], [[""]], [["-wal"]], [["-shm"]]])(
  "refuses a write and every call after it, and says why, once the files ending %j are deleted",
  async (suffixes) => {
    const { file, ledger } = await ledgerHolding("mine");
    for (const suffix of suffixes) rmSync(file + suffix);

    for (const call of [() => ledger.remember("k", 2, HOUR), () => ledger.recall("k"), ledger.ping]) {
      expect(await call().catch(diagnose)).toEqual({
        cause: expect.stringContaining(`${suffixes[0]} was deleted or replaced`),
        fix: expect.stringContaining("restart"),
      });
    }
  },
);

it("notices the loss by reads alone", async () => {
  const { file, ledger } = await ledgerHolding("mine");
  rmSync(file);
  await vi.waitFor(() => expect(ledger.recall("k")).rejects.toThrow("deleted or replaced"));
});

it("does not confirm a write whose file went while it was being made", async () => {
  const file = temporaryFile();
  let onClock = () => {};
  const ledger = await open(file, { clock: () => onClock() ?? Date.now() });
  onClock = () => rmSync(file, { force: true });
  await expect(ledger.remember("k", 1, HOUR)).rejects.toThrow("deleted or replaced");
});

it("leaves both ledgers whole when one is moved away and another takes its place", async () => {
  const [{ file, ledger }, other] = [await ledgerHolding("mine"), await ledgerHolding("theirs")];
  await other.ledger.close();
  renameSync(file, `${file}.old`);
  copyFileSync(other.file, file);

  await expect(ledger.remember("k", 2, HOUR)).rejects.toThrow("deleted or replaced");
  await ledger.close();
  expect(await (await open(file)).recall("k")).toBe("theirs");
  expect(await (await open(`${file}.old`)).recall("k")).toBe("mine");
});
