import { setTimeout as sleep } from "node:timers/promises";
import { type Database, LedgerClosed, type Session, type Settings } from "../database.ts";
import { migrate, readVersion } from "../migrations/migrate.ts";
import { Connection, isBusy, RETRY_AFTER_MS, resultCodes } from "./connection.ts";
import { sqliteDialect as dialect } from "./dialect.ts";
import { explainFileFailure, faultOf } from "./faults.ts";
import { GroupCommit } from "./group-commit.ts";
import { createIfMissing, pinFiles, restrictToOwner } from "./ledger-file.ts";

/** A read skips the check for lost files if one passed this recently, since it costs more than the read. */
const RECENT_CHECK_MS = 10;

const writerPragmas = [
  "journal_mode = wal",
  // On macOS, a plain fsync stops at the drive's cache.
  "fullfsync = on",
  // What retention deletes is overwritten, not left in free pages.
  "secure_delete = on",
  "temp_store = memory",
  // 16 MB, so that a group of writes to a large ledger does not spill before its commit.
  "cache_size = -16000",
  // In pages. Rarer checkpoints copy the pages that every write touches less often.
  "wal_autocheckpoint = 4000",
  "journal_size_limit = 33554432",
];

export async function openSqlite(file: string, settings: Settings): Promise<Database> {
  const { timeoutMs, clock = Date.now } = settings;
  let writer: Connection | undefined;
  let reader: Connection | undefined;
  try {
    createIfMissing(file);
    writer = new Connection(file, clock);
    await adopt(writer, file, timeoutMs);
    reader = new Connection(file, clock);
    const database = sqliteDatabase(writer, reader, timeoutMs, guardFiles(writer, file));
    await migrate(database, file);
    return database;
  } catch (error) {
    reader?.close();
    writer?.close();
    throw explainFileFailure(error, file);
  }
}

/** One connection is the whole database, so reads share it with writes, and nothing can hold its lock. */
export async function openSqliteInMemory(clock = Date.now): Promise<Database> {
  const connection = new Connection(":memory:", clock);
  const database = sqliteDatabase(connection, connection, 0, () => {});
  await migrate(database, "memory");
  return database;
}

/** Changes nothing until it has seen that the file is empty, or a ledger that this release can use. */
function adopt(writer: Connection, file: string, timeoutMs: number): Promise<void> {
  return retryWhileBusy(timeoutMs, async () => {
    await readVersion(writer, dialect, file);
    restrictToOwner(file);
    for (const pragma of writerPragmas) writer.execute(`pragma ${pragma}`);
    // The first read in WAL mode makes the side files.
    writer.execute("pragma schema_version");
  });
}

/** Throws if the files are lost. A check that passed within `maxAgeMs` (default: 0) is not repeated. */
type RequireFiles = (maxAgeMs?: number) => void;

function guardFiles(writer: Connection, file: string): RequireFiles {
  const requirePinned = pinFiles(file);
  let passedAt = Number.NEGATIVE_INFINITY;
  return (maxAgeMs = 0) => {
    if (performance.now() - passedAt < maxAgeMs) return;
    try {
      requirePinned();
      passedAt = performance.now();
    } catch (error) {
      passedAt = Number.NEGATIVE_INFINITY;
      // This makes a file that was moved away whole, and keeps its log out of the one that took its place.
      writer.emptyLog();
      throw error;
    }
  };
}

function sqliteDatabase(
  writer: Connection,
  reader: Connection,
  timeoutMs: number,
  requireFiles: RequireFiles,
): Database {
  const commits = new GroupCommit(writer, timeoutMs, requireFiles);
  // Each commit empties another connection's cache of pages, so reads use the writer's. They take their
  // own while a group of writes is open, so that they never see what is not yet durable.
  const committed: Session = {
    run: (statement, input) => (writer.isInTransaction ? reader : writer).run(statement, input),
    now: () => writer.now(),
  };
  let isClosed = false;
  const whileOpen = <Result>(use: () => Promise<Result>, maxCheckAgeMs = 0): Promise<Result> =>
    isClosed
      ? Promise.reject(new LedgerClosed())
      : retryWhileBusy(timeoutMs, () => {
          requireFiles(maxCheckAgeMs);
          return use();
        });
  return {
    dialect,
    read: (work) => whileOpen(() => work(committed), RECENT_CHECK_MS),
    // A write holds the whole file, which covers any lock that it names.
    write: (_locks, work, options) =>
      isClosed ? Promise.reject(new LedgerClosed()) : commits.write(work, options),
    scrub: () => whileOpen(async () => writer.emptyLog()),
    async rewrite() {
      // `secure_delete` misses the copies that a row leaves in a page when it moves to another.
      await whileOpen(async () => (writer.isInTransaction ? stillBusy() : writer.execute("vacuum")));
      await whileOpen(async () => writer.emptyLog() || stillBusy());
    },
    verify: () => whileOpen(async () => reader.verify()),
    faultOf,
    async close() {
      isClosed = true;
      await commits.idle();
      // Reads wait for nothing outside the process, so one turn of the event loop finishes them.
      await sleep(0);
      reader.close();
      writer.close();
    },
  };
}

function stillBusy(): never {
  throw Object.assign(new Error("Another process is using the ledger's file."), {
    errcode: resultCodes.busy,
  });
}

async function retryWhileBusy<Result>(timeoutMs: number, attempt: () => Promise<Result>): Promise<Result> {
  const giveUpAt = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= giveUpAt) throw error;
      await sleep(RETRY_AFTER_MS);
    }
  }
}
