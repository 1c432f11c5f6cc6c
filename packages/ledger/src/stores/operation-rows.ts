import type { Operation, OperationRequest } from "@callwright/core/ledger";
import { keyOf, optionalKeyOf } from "../keys.ts";
import type { ProgressColumns, RequestColumns } from "../tables.ts";

export const requestColumns = [
  "id",
  "tenant",
  "tool",
  "conversation",
  "caller",
  "subject",
  "target",
  "parent_id",
  "repeat_key",
  "created_at",
  "not_before",
  "request",
] as const;

export const progressColumns = [
  "state",
  "attempt",
  "was_queued",
  "sent_at",
  "settled_at",
  "lease_until",
  "due_at",
  "review",
  "resolution",
  "outcome",
  "sent",
  "history",
] as const;

/** What to select to read an operation. */
export const operationColumns = ["sequence", "created_at", "request", ...progressColumns] as const;

export type OperationRow = ProgressColumns & Pick<RequestColumns, "created_at" | "request">;

export function requestColumnsOf(request: OperationRequest, now: number, repeatKey?: string): RequestColumns {
  return {
    id: keyOf(request.id),
    tenant: keyOf(request.tenant),
    tool: keyOf(request.tool),
    conversation: optionalKeyOf(request.conversation),
    caller: optionalKeyOf(request.caller),
    subject: optionalKeyOf(request.subject),
    target: optionalKeyOf(request.target),
    parent_id: optionalKeyOf(request.parentId),
    repeat_key: optionalKeyOf(repeatKey),
    created_at: now,
    not_before: request.delayMs === undefined ? null : now + request.delayMs,
    request: JSON.stringify(request),
  };
}

export function progressColumnsOf(operation: Operation): ProgressColumns {
  return {
    state: operation.state,
    attempt: operation.attempt,
    was_queued: operation.wasQueued ? 1 : 0,
    sent_at: operation.sentAt ?? null,
    settled_at: operation.settledAt ?? null,
    lease_until: operation.leaseUntil ?? null,
    due_at: operation.dueAt ?? null,
    review: toJsonColumn(operation.review),
    resolution: toJsonColumn(operation.resolution),
    outcome: toJsonColumn(operation.outcome),
    sent: toJsonColumn(operation.sent),
    history: JSON.stringify(operation.history),
  };
}

export function requestOf(json: string): OperationRequest {
  return JSON.parse(json);
}

export function operationOf(row: OperationRow, readAt: number): Operation {
  return Object.assign(requestOf(row.request), { createdAt: row.created_at, readAt }, progressOf(row));
}

export function progressOf(
  row: ProgressColumns,
): Omit<Operation, keyof OperationRequest | "createdAt" | "readAt"> {
  return {
    state: row.state,
    attempt: row.attempt,
    wasQueued: row.was_queued === 1,
    sent: fromJsonColumn<Operation["sent"]>(row.sent),
    outcome: fromJsonColumn<Operation["outcome"]>(row.outcome),
    review: fromJsonColumn<Operation["review"]>(row.review),
    resolution: fromJsonColumn<Operation["resolution"]>(row.resolution),
    history: JSON.parse(row.history),
    sentAt: row.sent_at ?? undefined,
    settledAt: row.settled_at ?? undefined,
    leaseUntil: row.lease_until ?? undefined,
    dueAt: row.due_at ?? undefined,
  };
}

/** SQL's null stands for undefined, so that JSON's null stays a value. */
export function toJsonColumn(value: unknown): string | null {
  return value === undefined ? null : JSON.stringify(value);
}

export function fromJsonColumn<Value>(json: string | null): Value | undefined {
  return json === null ? undefined : JSON.parse(json);
}
