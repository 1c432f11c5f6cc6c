import { isOpen, type Ledger, type Operation } from "@callwright/core";
import { createAppending } from "./calls/appending.ts";
import type { CallLog } from "./calls/call-log.ts";
import { createCallPruning } from "./calls/pruning.ts";
import { createReading } from "./calls/reading.ts";
import type { Database } from "./database.ts";

/** One tenant's operations of one kind that are waiting for something. */
export interface Backlog {
  readonly tenant: string;
  readonly kind: "unknown" | "queued" | "review";
  readonly count: number;
  readonly oldestAgeMs: number;
}

/** How many of one tenant's open operations no worker has come for. */
export interface Overdue {
  readonly tenant: string;
  readonly count: number;
}

/** True for an open operation that a worker should have taken at least `byMs` ago. */
export function isOverdue(operation: Operation, byMs: number): boolean {
  return isOpen(operation) && operation.dueAt !== undefined && operation.dueAt <= operation.readAt - byMs;
}

/** A ledger, with what an operator asks of it. Its `prune` deletes old calls too. */
export interface Records extends Ledger {
  readonly calls: CallLog;
  /** Leaves out whatever has a count of 0. */
  backlog(): Promise<Backlog[]>;
  /** Counts those for which `isOverdue` holds, and leaves out a tenant that has none. */
  overdue(byMs: number): Promise<Overdue[]>;
}

export function withRecords(
  ledger: Ledger,
  database: Database,
  counts: Pick<Records, "backlog" | "overdue">,
): Records {
  const pruneCalls = createCallPruning(database);
  return {
    ...ledger,
    calls: { ...createAppending(database), ...createReading(database) },
    ...counts,
    prune: async (retentionMs, limit) =>
      (await ledger.prune(retentionMs, limit)) + (await pruneCalls(retentionMs, limit)),
  };
}
