import { randomBytes } from "node:crypto";
import { type Diagnosis, diagnose } from "@callwright/core";
import { LedgerFault } from "@callwright/core/ledger";
import type { Database, Fault } from "./database.ts";
import { createFacts } from "./stores/facts.ts";

/** How long a probe's result is cached, so that a flood of pings is not a flood of writes. */
const PROBE_TTL_MS = 1000;
/** More than an ordinary write needs. A nearly full disk still takes tiny ones. */
const DISK_PROBE_BYTES = 256 * 1024;

export interface Health {
  /** The same database, whose calls reject with a `LedgerFault` where the cause is known. */
  readonly database: Database;
  ping(): Promise<void>;
  examine(): Promise<Diagnosis[]>;
}

/** Judges a database's health by the errors of real calls too, since a probe alone can miss a fault. */
export function monitorHealth(raw: Database): Health {
  let damage: Fault | undefined;
  let isDiskFull = false;
  let healthyUntil = 0;

  function fail(error: unknown): never {
    healthyUntil = 0;
    const fault = raw.faultOf(error);
    if (!fault) throw error;
    if (fault.kind === "damage") damage = fault;
    if (fault.kind === "room") isDiskFull = true;
    throw new LedgerFault(fault.diagnosis);
  }

  const database: Database = {
    ...raw,
    read: (work) => raw.read(work).catch(fail),
    write: (locks, work, options) => raw.write(locks, work, options).catch(fail),
    scrub: () => raw.scrub().catch(fail),
    rewrite: () => raw.rewrite().catch(fail),
    verify: () => raw.verify().catch(fail),
  };
  const facts = createFacts(database);

  /** The value is random, so that it can be neither compressed nor skipped as unchanged. */
  const probe = (bytes: number) => facts.remember("ledger:probe", randomBytes(bytes / 2).toString("hex"), 0);

  async function ping(): Promise<void> {
    if (damage) throw new LedgerFault(damage.diagnosis);
    if (performance.now() < healthyUntil) return void (await facts.recall("ledger:probe"));
    await probe(isDiskFull ? DISK_PROBE_BYTES : 16);
    isDiskFull = false;
    healthyUntil = performance.now() + PROBE_TTL_MS;
  }

  async function examine(): Promise<Diagnosis[]> {
    try {
      await database.verify();
      await probe(DISK_PROBE_BYTES);
      return [];
    } catch (error) {
      return [diagnose(error)];
    }
  }

  return { database, ping, examine };
}
