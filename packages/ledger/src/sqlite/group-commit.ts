import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Work, WriteOptions } from "../database.ts";
import { type Connection, isBusy, RETRY_AFTER_MS } from "./connection.ts";

/** Bounds how long one transaction keeps the event loop, and the file's lock. */
const MAX_GROUP_SIZE = 128;

interface Write {
  /** Does the work, and gives what to call once it is committed. */
  run(): Promise<() => void>;
  reject(error: unknown): void;
  readonly durable: boolean;
  readonly giveUpAt: number;
  /** Set once its group has failed. Running each write alone shows which one caused that. */
  mustRunAlone?: boolean;
}

/** Writes that arrive in one turn of the event loop share a transaction, and so one fsync. */
export class GroupCommit {
  readonly #connection: Connection;
  readonly #timeoutMs: number;
  readonly #requireFiles: () => void;
  #waiting: Write[] = [];
  #draining: Promise<void> | undefined;

  constructor(connection: Connection, timeoutMs: number, requireFiles: () => void) {
    this.#requireFiles = requireFiles;
    this.#connection = connection;
    this.#timeoutMs = timeoutMs;
  }

  write<Result>(work: Work<Result>, { durable = true }: WriteOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = async (): Promise<() => void> => {
        const result = await work(this.#connection);
        return () => resolve(result);
      };
      this.#waiting.push({ run, reject, durable, giveUpAt: performance.now() + this.#timeoutMs });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      try {
        await this.#commitNextGroup();
      } catch (error) {
        if (isBusy(error)) await this.#waitForLock();
        else for (const write of this.#waiting.splice(0)) write.reject(error);
      }
    }
    this.#draining = undefined;
  }

  async #commitNextGroup(): Promise<void> {
    this.#connection.begin(this.#waiting.some(({ durable }) => durable));
    const group = this.#waiting.splice(0, this.#waiting[0]?.mustRunAlone ? 1 : MAX_GROUP_SIZE);
    const confirmations: (() => void)[] = [];
    try {
      for (const write of group) confirmations.push(await write.run());
      this.#requireFiles();
      this.#connection.execute("commit");
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      else this.#waiting.unshift(...group.map((write) => ({ ...write, mustRunAlone: true })));
      this.#connection.rollBack();
      // Lost files fail every write at once, and their log can be emptied only outside a transaction.
      return this.#requireFiles();
    }
    for (const confirm of confirmations) confirm();
  }

  async #waitForLock(): Promise<void> {
    const now = performance.now();
    for (const write of this.#waiting.filter(({ giveUpAt }) => giveUpAt <= now)) {
      write.reject(
        new Error(`Another process kept the ledger's file locked for over ${this.#timeoutMs} ms.`),
      );
    }
    this.#waiting = this.#waiting.filter(({ giveUpAt }) => giveUpAt > now);
    await sleep(RETRY_AFTER_MS);
  }
}
