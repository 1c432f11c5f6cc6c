import type { Ledger } from "@callwright/core";
import { sql } from "kysely";
import { firstIdAt } from "../calls/call-id.ts";
import { createCallPruning, HOURS_KEPT_MS } from "../calls/pruning.ts";
import type { Database } from "../database.ts";
import { keyOf } from "../keys.ts";
import type { Records, TenantRetentions } from "../records.ts";
import { compile, type Params, type Statement } from "../statement.ts";
import { TOTALS_KEPT_MS } from "../totals/totals.ts";
import { createClockJumpGuard } from "./clock-jumps.ts";
import { createFacts } from "./facts.ts";
import { oldItems, oldOperations } from "./pruning.ts";

const KEY = "ledger:retention";
/** A scrub holds up calls, and makes SQLite's commits slower until its log has grown again. */
const SCRUB_EVERY_MS = 3_600_000;

type Input = { tenants: string[]; settledBefore: number; firstKeptCall: string; limit: number };

/** Prunes every table, each tenant's records by its own retention. */
export function createRetention(ledger: Ledger, database: Database): Records["prune"] {
  const pruneCalls = createCallPruning(database);
  const pruneTenants = createTenantPruning(database);
  const pruneTotals = createTotalsPruning(database);
  const checkClock = createClockJumpGuard(database);
  const facts = createFacts(database);
  let scrubbedAt = -Infinity;

  /** Stored, so that a process which does not serve a tenant cannot delete its records early. */
  async function withStored(given: TenantRetentions): Promise<TenantRetentions> {
    const stored = (await facts.recall(KEY)) ?? [];
    const all = new Map([...(stored as [string, number | null][]), ...given]);
    if (JSON.stringify([...all]) !== JSON.stringify(stored)) {
      await facts.remember(KEY, [...all], Number.MAX_SAFE_INTEGER);
    }
    return all;
  }

  async function scrubIfDue(): Promise<void> {
    const now = await database.read((session) => session.now());
    // The clock may have been put back.
    if (Math.abs(now - scrubbedAt) < SCRUB_EVERY_MS) return;
    if (await database.scrub()) scrubbedAt = now;
  }

  return async (retentionMs, limit, byTenant = new Map()) => {
    const tenantsByMs = Map.groupBy(await withStored(byTenant), ([, ms]) => ms ?? retentionMs);
    const retentions = [retentionMs, ...tenantsByMs.keys()];
    const longestMs = Math.max(...retentions);
    const addJumps = await checkClock(Math.min(...retentions), Math.max(longestMs, TOTALS_KEPT_MS));

    let removed =
      (await ledger.prune(addJumps(longestMs), limit)) +
      (await pruneCalls(addJumps(longestMs), addJumps(HOURS_KEPT_MS), limit)) +
      (await pruneTotals(addJumps(TOTALS_KEPT_MS), limit));
    for (const [ms, entries] of tenantsByMs) {
      const tenants = entries.map(([tenant]) => keyOf(tenant));
      if (ms < longestMs) removed += await pruneTenants(tenants, addJumps(ms), limit);
    }
    // After the last batch, even if nothing was deleted, in case the previous scrub was blocked.
    if (removed < limit) await scrubIfDue();
    return removed;
  };
}

function createTenantPruning(database: Database) {
  const { dialect } = database;
  const { sql: db, isAnyOf, lockFreeRows } = dialect;
  const isTheirs = (param: Params<Input>) => isAnyOf("tenant", param("tenants"));

  const deletions: Statement<Input, unknown>[] = [
    compile((param: Params<Input>) => {
      const old = oldOperations(dialect, param).where(isTheirs(param));
      return db.deleteFrom("callwright_operations").where("sequence", "in", old).returning("sequence");
    }),
    compile((param: Params<Input>) => {
      const old = oldItems(dialect, param).where(isTheirs(param));
      return db.deleteFrom("callwright_attention").where("id", "in", old).returning("id");
    }),
    compile((param: Params<Input>) => {
      const old = db
        .selectFrom("callwright_calls")
        .select("id")
        .where(isTheirs(param))
        .where("id", "<", param("firstKeptCall"))
        .limit(param("limit"))
        .modifyEnd(lockFreeRows);
      return db.deleteFrom("callwright_calls").where("id", "in", old).returning("id");
    }),
  ];

  return (tenants: string[], retentionMs: number, limit: number): Promise<number> =>
    database.write([], async (session) => {
      const settledBefore = (await session.now()) - retentionMs;
      const input = { tenants, settledBefore, firstKeptCall: firstIdAt(settledBefore), limit };
      let removed = 0;
      for (const deletion of deletions) removed += (await session.run(deletion, input)).length;
      return removed;
    });
}

function createTotalsPruning(database: Database) {
  const { sql: db, lockFreeRows } = database.dialect;
  const deletion = compile((param: Params<{ before: number; limit: number }>) => {
    const old = db
      .selectFrom("callwright_totals")
      .select(["tenant", "at", "source", "name"])
      .where("at", "<", param("before"))
      .limit(param("limit"))
      .modifyEnd(lockFreeRows);
    return db
      .deleteFrom("callwright_totals")
      .where(sql<boolean>`(tenant, at, source, name) in ${old}`)
      .returning("at");
  });

  return (keptMs: number, limit: number): Promise<number> =>
    database.write([], async (session) => {
      return (await session.run(deletion, { before: (await session.now()) - keptMs, limit })).length;
    });
}
