import { applyChange, itemChangesOf, type OperationStore } from "@callwright/core/ledger";
import type { Database } from "../database.ts";
import { keyOf } from "../keys.ts";
import { compile, type Params, paramsFor } from "../statement.ts";
import type { ProgressColumns, Sequence } from "../tables.ts";
import { createTotalsWriter, totalOf } from "../totals/total-rows.ts";
import { createItemWriter } from "./attention.ts";
import {
  operationColumns,
  operationOf,
  progressColumns,
  progressColumnsOf,
  progressOf,
} from "./operation-rows.ts";

export function createOperations(database: Database): Pick<OperationStore, "get" | "update"> {
  const { sql: db, lockRows } = database.dialect;
  const writeItem = createItemWriter(database.dialect);
  const addToTotals = createTotalsWriter(database.dialect);

  const withId = (param: Params<{ id: string }>) =>
    db.selectFrom("callwright_operations").select(operationColumns).where("id", "=", param("id"));
  const select = compile(withId);
  const selectToUpdate = compile((param: Params<{ id: string }>) =>
    withId(param).select("counted_at").modifyEnd(lockRows),
  );
  const saveProgress = compile((param: Params<ProgressColumns & { sequence: Sequence }>) =>
    db
      .updateTable("callwright_operations")
      .set(paramsFor(param, progressColumns))
      .where("sequence", "=", param("sequence")),
  );

  return {
    get: (id) =>
      database.read(async (session) => {
        const [row] = await session.run(select, { id: keyOf(id) });
        return row && operationOf(row, await session.now());
      }),

    update: (id, expected, change) =>
      database.write([], async (session) => {
        const [row] = await session.run(selectToUpdate, { id: keyOf(id) });
        if (row?.attempt !== expected.attempt || !expected.states.includes(row.state)) return undefined;

        const now = await session.now();
        const before = operationOf(row, now);
        const after = applyChange(before, change, now);
        const progress = progressColumnsOf(after);
        session.send(saveProgress, { ...progress, sequence: row.sequence });
        for (const item of itemChangesOf(before.review, after)) await writeItem(session, ...item);
        if (row.counted_at !== null) {
          // A verdict can change whether it counts.
          const earlier = totalOf(before, row.counted_at);
          await addToTotals(session, [{ ...earlier, count: -earlier.count }, totalOf(after, row.counted_at)]);
        }
        return { ...before, ...progressOf(progress) };
      }),
  };
}
