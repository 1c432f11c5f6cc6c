import type { Diagnosis } from "@callwright/core";
import type { ColumnDefinitionBuilder, Expression, Kysely, RawBuilder, SqlBool } from "kysely";
import type { Statement } from "./statement.ts";
import type { Tables } from "./tables.ts";

/** All that the stores know of SQLite and PostgreSQL. */
export interface Database {
  readonly dialect: Dialect;
  /** Sees only what is committed. */
  read<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /**
   * Runs `work` in a transaction and resolves once that is durable. Writes that name the same lock run
   * one after another. `work` may be rolled back and run again, so it must use nothing but its session.
   */
  write<Result>(locks: readonly string[], work: Work<Result>, options?: WriteOptions): Promise<Result>;
  /** Removes the copies of deleted rows that it can reach. False if another reader or writer was in the way. */
  scrub(): Promise<boolean>;
  /** Writes its files anew, so that they hold no trace of a deleted row. Other writes wait meanwhile. */
  rewrite(): Promise<void>;
  /** Reads every page that it can reach, and rejects if one is damaged. */
  verify(): Promise<void>;
  /** What one of its errors means, if that is known. */
  faultOf(error: unknown): Fault | undefined;
  /** Finishes the calls already made, and rejects later ones. */
  close(): Promise<void>;
}

export interface WriteOptions {
  /** If false, it does not wait for the disk, so a crash of the database's host may undo it. Default: true. */
  readonly durable?: boolean;
}

export interface Fault {
  /** Set where a small write that succeeds does not show that the fault has gone. */
  readonly kind?: "damage" | "room";
  readonly diagnosis: Diagnosis;
}

export type Work<Result> = (session: Transaction) => Promise<Result>;

/** Statements run in the order given. Those that are started together share one round trip. */
export interface Session {
  run<Input, Row>(statement: Statement<Input, Row>, input: NoInfer<Input>): Promise<Row[]>;
  /** Epoch milliseconds by the ledger's clock. In a write, it is read once the locks are held. */
  now(): Promise<number>;
}

export interface Transaction extends Session {
  /** Runs a statement without waiting for it, so that it can travel with the commit. Its failure fails the write. */
  send<Input>(statement: Statement<Input, unknown>, input: NoInfer<Input>): void;
}

/** Where the SQL of the two databases differs. */
export interface Dialect {
  /** Builds queries, and cannot run them. */
  readonly sql: Kysely<Tables>;
  /** Ends a select: locks its rows for an update. */
  readonly lockRows: RawBuilder<unknown>;
  /** Ends a select: locks its rows, and leaves out those that another transaction has locked. */
  readonly lockFreeRows: RawBuilder<unknown>;
  isAnyOf(column: string, values: Expression<readonly string[]>): Expression<SqlBool>;
  /** A table of the elements of a JSON array, in the column `value`. */
  elementsOf(json: Expression<string>): RawBuilder<unknown>;
  /** The `at` of an operation's last event, or null if it has none. */
  readonly lastEventAt: RawBuilder<number | null>;
  /** Whether others can sign in to the database, so that its rows need guarding. */
  readonly hasRoles: boolean;
  /** The type of text that sorts by its bytes. */
  readonly keyType: RawBuilder<unknown>;
  /** The type and definition of a primary key that counts up. */
  readonly sequenceType: "integer" | "bigint";
  countUp(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
  /** The tables that would be in the ledger's way, or are its own. */
  readonly tableNames: RawBuilder<{ name: string }>;
}

export interface Settings {
  readonly timeoutMs: number;
  readonly maxConnections: number;
  readonly clock?: () => number;
}

export class LedgerClosed extends Error {
  override readonly name = "LedgerClosed";
  override readonly message = "The ledger is closed.";
}
