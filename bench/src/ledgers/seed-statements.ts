import {
  CALLS_PER_CONVERSATION,
  type Columns,
  type DatabaseName,
  IN_REVIEW,
  type Sample,
  SPAN_MS,
  TENANTS,
} from "./records.ts";

const HOUR_MS = 3_600_000;

const dialects = {
  SQLite: {
    numbers: (last: number) =>
      `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${last}) select n from up)`,
    hex: (value: string, digits: number) => `printf('%0${digits}x', ${value})`,
  },
  PostgreSQL: {
    numbers: (last: number) => `generate_series(1::bigint, ${last}) as up(n)`,
    hex: (value: string, digits: number) => `lpad(to_hex(${value}), ${digits}, '0')`,
  },
};

/** A query with one row for each record, holding what sets it apart. Keys are scattered as hashes are. */
function variety(database: DatabaseName, records: number, now: number): string {
  const { numbers, hex } = dialects[database];
  const scattered = (value: string): string => hex(`(${value} * 2654435761) % 4294967296`, 8);
  const at = `(${now - SPAN_MS} + n * ${Math.floor(SPAN_MS / records)})`;
  const talk = `(n / ${CALLS_PER_CONVERSATION})`;
  const needsPerson = `n % ${Math.floor(records / IN_REVIEW)} = 0`;
  return `select n, ${at} as moment, ${scattered("n")} as hash,
    ${hex(`${at} / 1000`, 8)} || ${scattered("n")} || ${hex("n", 8)} as operation,
    ${hex(at, 12)} || ${hex("n", 13)} as call_id,
    ${scattered(talk)} || '-0000-4000-8000-' || ${hex(talk, 12)} as conversation,
    'clinic-' || (${talk} % ${TENANTS}) as tenant,
    '+1202' || (5500000 + ${talk} % 99991) as caller,
    upper(${hex("(n * 2654435761) % 16777216", 6)}) as booking,
    case when n % 101 = 0 then 'notifyTeam' when n % 3 = 0 then 'createEvent' else 'checkCalendar' end as tool,
    case when ${needsPerson} then 'unknown' when n % 47 = 0 then 'not_done' else 'done' end as outcome
    from ${numbers(records)}`;
}

/** In text, `{{name}}` stands for that column of `variety`. Alone, it keeps the column's type. */
function expression(value: unknown): string {
  if (typeof value !== "string") return String(value);
  const quoted = `'${value.replaceAll("'", "''")}'`;
  return (
    /^\{\{(\w+)\}\}$/.exec(value)?.[1] ??
    quoted.replace(/"\{\{(moment)\}\}"|\{\{(\w+)\}\}/g, "' || $1$2 || '")
  );
}

/** The databases make the copies themselves, which is many times quicker than the ledger's own writes. */
export function seedStatements(database: DatabaseName, sample: Sample, records: number): string[] {
  const from = `from (${variety(database, records, Date.now())}) as variety`;
  const insert = (table: string, columns: Columns): string =>
    `insert into ${table} (${Object.keys(columns).join()}) select ${Object.values(columns).map(expression).join()} ${from}`;
  const withFields = (json: unknown, fields: object): string =>
    JSON.stringify({ ...JSON.parse(String(json)), ...fields });
  const scatteredLike = (key: unknown): string => `{{hash}}${String(key).slice(8)}`;

  const { sequence: _, ...operation } = sample.operation;
  const whose = { tenant: "{{tenant}}", conversation: "{{conversation}}", caller: "{{caller}}" };
  const call = { ...whose, id: "{{call_id}}", tool: "{{tool}}", outcome: "{{outcome}}" };
  return [
    insert("callwright_operations", {
      ...operation,
      ...whose,
      id: "{{operation}}",
      repeat_key: scatteredLike(operation.repeat_key),
      created_at: "{{moment}}",
      sent_at: "{{moment}}",
      settled_at: "{{moment}}",
      counted_at: "{{moment}}",
      request: withFields(operation.request, { ...whose, id: "{{operation}}" }),
    }),
    insert("callwright_deliveries", { key: scatteredLike(sample.delivery.key), operation_sequence: "{{n}}" }),
    insert("callwright_calls", {
      ...sample.call,
      ...call,
      booking_id: "{{booking}}",
      operation_id: "{{operation}}",
      summary: withFields(sample.call.summary, {
        ...call,
        at: "{{moment}}",
        bookingId: "{{booking}}",
        operationId: "{{operation}}",
      }),
    }),
    `insert into callwright_call_hours (tenant, hour, outcome, calls, own_ms, provider_ms, slowest_ms)
      select tenant, moment - moment % ${HOUR_MS}, outcome, count(*), 3 * count(*), 100 * count(*), 103
      ${from} where moment > ${Date.now() - 7 * 24 * HOUR_MS} group by 1, 2, 3`,
  ];
}
