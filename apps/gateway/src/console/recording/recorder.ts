import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { diagnose, type Logger } from "@callwright/core";
import { within } from "@callwright/core/util";
import type { CallLog, CallRecord } from "@callwright/ledger";
import type { AnsweredCall } from "../../observe.ts";
import { callRecordOf, withoutWords } from "./call-record.ts";

const GATHER_MS = 200;
const RETRY_MS = 1000;
const CLOSE_TIMEOUT_MS = 3000;
/** Small, because SQLite writes on the event loop. */
const BATCH_SIZE = 50;
export const MAX_WAITING = 5000;

/** Writes answered calls to the ledger in batches, after their answers have left. */
export class CallRecorder {
  readonly #calls: Pick<CallLog, "append">;
  readonly #logger: Logger;
  readonly #closing = new AbortController();
  readonly #waiting: CallRecord[] = [];
  #writing: Promise<void> | undefined;
  #isLedgerDown = false;
  #dropped = 0;

  constructor(calls: Pick<CallLog, "append">, logger: Logger) {
    this.#calls = calls;
    this.#logger = logger;
  }

  record(answered: AnsweredCall, { keepsWords = true } = {}): void {
    if (this.#waiting.length >= MAX_WAITING) {
      this.#dropped += 1;
      return;
    }
    const record = callRecordOf(answered, Date.now());
    this.#waiting.push(keepsWords ? record : withoutWords(record));
    this.#writing ??= this.#writeAll();
  }

  /** Writes what is waiting. It never rejects, and does not wait for a ledger that is down. */
  async close(): Promise<void> {
    // The last answer is observed a turn after it is given.
    await nextTurn();
    this.#closing.abort();
    await within(CLOSE_TIMEOUT_MS, Promise.resolve(this.#writing)).catch(() => {});
    this.#dropped += this.#waiting.splice(0).length;
    this.#reportDropped();
  }

  async #writeAll(): Promise<void> {
    const { signal } = this.#closing;
    do {
      if (this.#isLedgerDown || this.#waiting.length < BATCH_SIZE) {
        await sleep(this.#isLedgerDown ? RETRY_MS : GATHER_MS, undefined, { signal }).catch(() => {});
      }
      await this.#writeBatch();
    } while (this.#waiting.length > 0 && !(this.#isLedgerDown && signal.aborted));
    this.#writing = undefined;
  }

  async #writeBatch(): Promise<void> {
    const batch = this.#waiting.slice(0, BATCH_SIZE);
    try {
      await this.#calls.append(batch);
      this.#waiting.splice(0, batch.length);
      this.#isLedgerDown = false;
      if (this.#waiting.length < BATCH_SIZE) this.#reportDropped();
    } catch (error) {
      if (!this.#isLedgerDown) this.#logger.warn(diagnose(error), "Calls cannot be recorded, so they wait.");
      this.#isLedgerDown = true;
    }
  }

  #reportDropped(): void {
    if (this.#dropped === 0) return;
    this.#logger.warn({ calls: this.#dropped }, "Some calls were answered but are missing from the console.");
    this.#dropped = 0;
  }
}
