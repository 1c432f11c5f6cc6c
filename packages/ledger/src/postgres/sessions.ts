import { hash } from "node:crypto";
import type { Pool, PoolClient, QueryResult } from "pg";
import { type Database, LedgerClosed, type Settings, type Transaction } from "../database.ts";
import { postgresDialect } from "./dialect.ts";
import { faultOf } from "./faults.ts";

const SELECT_NOW = "select floor(extract(epoch from clock_timestamp()) * 1000)::float8 as now";
/** A server's stricter setting, which also waits for its replicas, stays. */
const WAIT_FOR_DISK =
  "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'";
const SKIP_DISK = "set local synchronous_commit = off";

/** Resolves to the rows of the text's last command. */
type Query = (text: string, values?: unknown[]) => Promise<QueryResult["rows"]>;

export function postgresDatabase(pool: Pool, { timeoutMs, clock }: Settings): Database {
  const begin = beginning(timeoutMs);
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function borrow<Result>(use: (client: PoolClient) => Promise<Result>): Promise<Result> {
    const client = await pool.connect();
    try {
      const result = await use(client);
      client.release();
      return result;
    } catch (error) {
      // Ending the connection rolls back whatever it had begun, with no wait for a server that may be gone.
      client.release(true);
      throw error;
    }
  }

  function withClient<Result>(use: (client: PoolClient) => Promise<Result>): Promise<Result> {
    if (closing) return Promise.reject(new LedgerClosed());
    const call = borrow(use).finally(() => running.delete(call));
    running.add(call);
    return call;
  }

  /** The opening commands and the reading of the clock travel with the session's first statements. */
  function sessionOn(query: Query, opening: readonly string[]): Transaction {
    const opened = query([...opening, SELECT_NOW].join("; "));
    return {
      run: (statement, input) => query(statement.text, statement.bind(input)),
      send: (statement, input) => void query(statement.text, statement.bind(input)),
      async now() {
        const [time] = await opened;
        return clock?.() ?? time.now;
      },
    };
  }

  return {
    dialect: postgresDialect,
    read: (work) => withClient((client) => work(sessionOn(pipelineOn(client), []))),
    write: (locks, work, { durable = true } = {}) =>
      withClient(async (client) => {
        const query = pipelineOn(client);
        const opening = [...begin, durable ? WAIT_FOR_DISK : SKIP_DISK, ...locking(locks)];
        const result = await work(sessionOn(query, opening));
        await query("commit");
        return result;
      }),
    // The server's pages are its own to vacuum and check.
    scrub: async () => true,
    rewrite: async () => {},
    verify: async () => {},
    faultOf,
    close() {
      closing ??= Promise.allSettled(running).then(() => pool.end());
      return closing;
    },
  };
}

/** Settings are local to the transaction, so they hold behind a pooler and never reach another program. */
function beginning(timeoutMs: number): string[] {
  return [
    // Each statement must see what was committed while this transaction waited for its locks.
    "begin isolation level read committed",
    // The server ends a stalled process's transaction before those who wait for it give up.
    `set local idle_in_transaction_session_timeout = ${Math.ceil(timeoutMs / 2)}`,
    `set local lock_timeout = ${timeoutMs}`,
    `set local statement_timeout = ${timeoutMs}`,
  ];
}

/** Every transaction takes its locks first and in one order, so no two can deadlock. */
function locking(locks: readonly string[]): string[] {
  return locks
    .map((name) => hash("sha256", `callwright:${name}`, "buffer").readBigInt64BE())
    .map((number) => `select pg_advisory_xact_lock(${number})`)
    .sort();
}

/**
 * Each query leaves at once, without waiting for earlier replies. After one fails, all later ones reject with
 * its error, so only the last needs awaiting: the server answers the commit of a failed transaction as a success.
 */
function pipelineOn(client: PoolClient): Query {
  let last: Promise<unknown> = Promise.resolve();
  return (text, values) => {
    // Queries that start together leave in one packet.
    const { stream } = client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const reply = client.query(text, values);
    // `pg` answers several commands with an array, which its types leave out.
    const rows = last.then(async () => [await reply].flat().at(-1)?.rows ?? []);
    void Promise.allSettled([reply, rows]);
    last = rows;
    return rows;
  };
}
