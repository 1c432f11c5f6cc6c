import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import type { Transaction } from "../database.ts";
import type { Statement } from "../statement.ts";

/** SQLite waits for a lock with the event loop stopped, so longer waits are made with timers. */
const BLOCKING_WAIT_MS = 2;
export const RETRY_AFTER_MS = 3;

export const resultCodes = {
  busy: 5,
  readOnly: 8,
  ioError: 10,
  corrupt: 11,
  full: 13,
  notADatabase: 26,
} as const;

/** SQLite's primary result code, if the error is SQLite's. */
export function resultCodeOf(error: unknown): number | undefined {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 0xff : undefined;
}

export function isBusy(error: unknown): boolean {
  return resultCodeOf(error) === resultCodes.busy;
}

export class Connection implements Transaction {
  readonly #database: DatabaseSync;
  readonly #clock: () => number;
  readonly #prepared = new Map<string, StatementSync>();
  #isDurable: boolean | undefined;

  constructor(file: string, clock: () => number) {
    this.#database = new DatabaseSync(file, { timeout: BLOCKING_WAIT_MS, enableForeignKeyConstraints: true });
    this.#clock = clock;
  }

  async run<Input, Row>(statement: Statement<Input, Row>, input: Input): Promise<Row[]> {
    return this.send(statement, input);
  }

  send<Input, Row>(statement: Statement<Input, Row>, input: Input): Row[] {
    const values = statement
      .bind(input)
      .map((value) => (Array.isArray(value) ? JSON.stringify(value) : value));
    return this.#prepare(statement.text).all(...(values as SQLInputValue[])) as Row[];
  }

  get isInTransaction(): boolean {
    return this.#database.isTransaction;
  }

  async now(): Promise<number> {
    return this.#clock();
  }

  execute(text: string): void {
    this.#prepare(text).all();
  }

  /** In WAL mode, `normal` skips only the commit's fsync. The file stays whole, and the next fsync covers it. */
  begin(durable: boolean): void {
    if (durable !== this.#isDurable)
      this.#database.exec(`pragma synchronous = ${durable ? "full" : "normal"}`);
    this.#isDurable = durable;
    this.execute("begin immediate");
  }

  /** Copies the write-ahead log into the file and empties it, or gives false if another process is using it. */
  emptyLog(): boolean {
    return !this.isInTransaction && this.#prepare("pragma wal_checkpoint(truncate)").get()?.busy === 0;
  }

  /** Throws as a query would that met the damage. */
  verify(): void {
    if (this.#prepare("pragma quick_check(1)").get()?.quick_check === "ok") return;
    throw Object.assign(new Error("database disk image is malformed"), { errcode: resultCodes.corrupt });
  }

  /** After some failures, such as a full disk, SQLite has rolled back already. */
  rollBack(): void {
    if (this.isInTransaction) this.execute("rollback");
  }

  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }

  #prepare(text: string): StatementSync {
    let statement = this.#prepared.get(text);
    if (!statement) {
      statement = this.#database.prepare(text);
      this.#prepared.set(text, statement);
    }
    return statement;
  }
}
