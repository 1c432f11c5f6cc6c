import type { FactStore } from "@callwright/core/ledger";
import type { Database, Session, Transaction } from "../database.ts";
import { keyOf } from "../keys.ts";
import { compile, type Params, paramsFor } from "../statement.ts";
import type { Tables } from "../tables.ts";

export function createRates(database: Database): Pick<FactStore, "count" | "pace" | "postpone"> {
  const db = database.dialect.sql;

  const selectCount = compile((param: Params<{ key: string; now: number }>) =>
    db
      .selectFrom("callwright_counts")
      .select(["total", "expires_at"])
      .where("key", "=", param("key"))
      .where("expires_at", ">", param("now")),
  );
  const saveCount = compile((param: Params<Tables["callwright_counts"]>) =>
    db
      .insertInto("callwright_counts")
      .values(paramsFor(param, ["key", "total", "expires_at"]))
      .onConflict((conflict) =>
        conflict.column("key").doUpdateSet(paramsFor(param, ["total", "expires_at"])),
      ),
  );
  const selectPace = compile((param: Params<{ key: string }>) =>
    db.selectFrom("callwright_paces").select("expires_at").where("key", "=", param("key")),
  );
  const savePace = compile((param: Params<Tables["callwright_paces"]>) =>
    db
      .insertInto("callwright_paces")
      .values(paramsFor(param, ["key", "expires_at"]))
      .onConflict((conflict) => conflict.column("key").doUpdateSet(paramsFor(param, ["expires_at"]))),
  );

  async function debtOf(session: Session, key: string): Promise<number> {
    const [pace] = await session.run(selectPace, { key: keyOf(key) });
    return pace ? Math.max(pace.expires_at - (await session.now()), 0) : 0;
  }

  async function setDebt(session: Transaction, key: string, debtMs: number): Promise<void> {
    session.send(savePace, { key: keyOf(key), expires_at: (await session.now()) + debtMs });
  }

  return {
    count: (key, amount, ttlMs) =>
      database.write([`count:${key}`], async (session) => {
        const now = await session.now();
        const [live] = await session.run(selectCount, { key: keyOf(key), now });
        const total = (live?.total ?? 0) + amount;
        session.send(saveCount, { key: keyOf(key), total, expires_at: live?.expires_at ?? now + ttlMs });
        return total;
      }),

    pace(key, intervalMs, burst) {
      async function takeTurn(session: Transaction): Promise<number> {
        const debtMs = await debtOf(session, key);
        const waitMs = Math.max(debtMs - (burst - 1) * intervalMs, 0);
        if (waitMs === 0) await setDebt(session, key, debtMs + intervalMs);
        return waitMs;
      }
      // A lost turn only lets one more request through, which the provider may then refuse.
      return database.write([`pace:${key}`], takeTurn, { durable: false });
    },

    postpone: (key, debtMs) =>
      database.write([`pace:${key}`], async (session) => {
        await setDebt(session, key, Math.max(await debtOf(session, key), debtMs));
      }),
  };
}
