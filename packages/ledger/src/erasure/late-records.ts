import { randomUUID } from "node:crypto";
import { fingerprint } from "@callwright/core/util";
import type { CallLog } from "../calls/call-log.ts";
import type { Database } from "../database.ts";
import { createFacts } from "../stores/facts.ts";
import type { Found } from "./find-caller.ts";

// A tool call that is redelivered after an erasure, or was waiting to be logged, would bring its caller back.

const PREFIX = "erased:";
/** Longer than Vapi goes on redelivering. No longer, because a chat's session can go on for weeks. */
const KEEP_OUT_MS = 60 * 60 * 1000;

export async function keepOut(database: Database, { conversations, operations }: Found): Promise<void> {
  const marks = [...conversations, ...operations].map(({ tenant, id }) => fingerprint(PREFIX, tenant, id));
  if (marks.length > 0) await createFacts(database).remember(PREFIX + randomUUID(), marks, KEEP_OUT_MS);
}

/** The same log, but it leaves out the records of conversations and writes that were lately erased. */
export function withoutErased(database: Database, log: CallLog): CallLog {
  const facts = createFacts(database);
  return {
    ...log,
    async append(records) {
      const marks = new Set((await facts.recallAll(PREFIX)).flat());
      const isErased = (tenant: string, id: string | undefined): boolean =>
        id !== undefined && marks.size > 0 && marks.has(fingerprint(PREFIX, tenant, id));
      await log.append(
        records.filter(
          ({ tenant, conversation, operationId }) =>
            !isErased(tenant, conversation) && !isErased(tenant, operationId),
        ),
      );
    },
  };
}
