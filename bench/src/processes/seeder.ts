// Fills ledgers. It has a process of its own because SQLite blocks the one that it runs in.
import { closeSync, fsyncSync, openSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { openLedger } from "@callwright/ledger";
import pg from "pg";
import { type Columns, type DatabaseName, IN_REVIEW, type Sample } from "../ledgers/records.ts";
import { seedStatements } from "../ledgers/seed-statements.ts";
import { answer } from "./answer.mjs";

/** Building an index afterwards is far quicker than adding to it row by row. */
function withoutIndexes(indexes: readonly Columns[], statements: readonly string[]): string {
  const drops = indexes.map(({ name }) => `drop index ${name}`);
  return ["begin", ...drops, ...statements, ...indexes.map(({ sql }) => sql), "commit"].join(";\n");
}

function seedSqlite(file: string, statements: readonly string[]): void {
  const database = new DatabaseSync(file, { enableForeignKeyConstraints: false });
  const indexes = database
    .prepare("select name, sql from sqlite_schema where type = 'index' and sql is not null")
    .all();
  database.exec("pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000");
  database.exec(withoutIndexes(indexes, statements));
  database.exec("pragma journal_mode = wal");
  database.close();

  // Pages still on their way to the disk would slow whatever is timed next.
  const descriptor = openSync(file, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function onPostgres(url: string, use: (client: pg.Client) => Promise<unknown>): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await use(client).finally(() => client.end());
}

async function seedPostgres(client: pg.Client, statements: readonly string[]): Promise<void> {
  const { rows: indexes } = await client.query(
    `select indexname as name, indexdef as sql from pg_indexes
      where schemaname = current_schema() and indexname not in (select conname from pg_constraint)`,
  );
  await client.query("set session_replication_role = replica; set maintenance_work_mem = '500MB'");
  await client.query(withoutIndexes(indexes, statements));
  // As a server that had gathered these over weeks would have done by itself.
  await client.query("vacuum analyze");
  await client.query("checkpoint");
}

/** Through the ledger, which opens an item for each. */
async function putInReview(url: string): Promise<void> {
  const review = {
    reason: "partly_done",
    message: "Only part of this was done.",
    fix: "Look at the calendar.",
  };
  const ledger = await openLedger(url);
  for (const { id, attempt, state } of await ledger.list({ limit: IN_REVIEW })) {
    await ledger.update(id, { attempt, states: [state] }, { review });
  }
  await ledger.close();
}

const seeder = {
  readSample(file: string): Sample {
    const database = new DatabaseSync(file);
    function onlyRow(table: string): Columns {
      const row = database.prepare(`select * from callwright_${table}`).get();
      if (!row) throw new Error(`A booking left no row in callwright_${table}.`);
      return row;
    }
    const sample = {
      operation: onlyRow("operations"),
      delivery: onlyRow("deliveries"),
      call: onlyRow("calls"),
    };
    database.close();
    return sample;
  },

  /** Resolves to the new database's URL. */
  async createDatabase(clusterUrl: string, name: string): Promise<string> {
    await onPostgres(clusterUrl, (client) => client.query(`create database ${name}`));
    return new URL(name, clusterUrl).href;
  },

  async seed(database: DatabaseName, url: string, sample: Sample, records: number): Promise<void> {
    await (await openLedger(url)).close();
    const statements = seedStatements(database, sample, records);
    if (database === "SQLite") seedSqlite(url, statements);
    else await onPostgres(url, (client) => seedPostgres(client, statements));
    await putInReview(url);
  },
};

export type Seeder = typeof seeder;

answer(seeder);
