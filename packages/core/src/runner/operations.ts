import {
  isInFlight,
  isLeased,
  isOpen,
  type Operation,
  type OperationEvent,
  openStates,
  type Resolution,
  type Review,
} from "../ledger/operation.ts";
import { type Done, definiteError, done } from "../outcomes.ts";
import type { Place } from "../tools/tool.ts";
import type { Answer } from "./answer.ts";
import { answerAsItStands } from "./conclude.ts";
import { lookFor } from "./look.ts";
import { FIRST_LOOK_MS, isWatched } from "./schedule.ts";
import type { Scope } from "./scope.ts";
import { expireLease, flag, markDone, prepareForDone, transition } from "./transitions.ts";

/** For operators and providers' callbacks. Each resolves to undefined for an id that is not this tenant's. */
export interface Operations {
  get(id: string): Promise<Operation | undefined>;
  /** Looks for an unknown write's mark now. */
  look(id: string): Promise<Operation | undefined>;
  /**
   * Records a person's verdict and ends the review. A write that the provider confirmed stays done.
   * Throws `OperationInFlight` while a process is sending it.
   */
  resolve(id: string, resolution: Resolution): Promise<Operation | undefined>;
  /** Settles a write on the provider's own word, such as a signed callback. */
  confirm(id: string, outcome: Done): Promise<Operation | undefined>;
  /** Adds to the history. */
  note(id: string, event: OperationEvent): Promise<Operation | undefined>;
  /** Puts the operation before a person and raises an alert, once for each reason. */
  flag(id: string, review: Review): Promise<Operation | undefined>;
  /** What the assistant would be told now, which for the first of two linked writes depends on the second. */
  answer(operation: Operation): Promise<Answer>;
  /** Where a person can look for the write, if its tool can say. */
  locate(operation: Operation): Place | undefined;
}

export class OperationInFlight extends Error {
  override readonly name = "OperationInFlight";
  override readonly message =
    "The operation is being sent or has just changed. Look at it again in a minute.";
}

const byHand = {
  done: done("done", "A member of staff has confirmed that this was done."),
  not_done: definiteError("closed_by_staff", "A member of staff has confirmed that this was not done."),
};

export function createOperations(scope: Scope): Operations {
  async function get(id: string): Promise<Operation | undefined> {
    const operation = await scope.ledger.get(id);
    return operation?.tenant === scope.tenant.id ? operation : undefined;
  }

  async function act(
    id: string,
    action: (operation: Operation) => Promise<Operation>,
  ): Promise<Operation | undefined> {
    const operation = await get(id);
    return operation && action(operation);
  }

  /** A tenant that is no longer served has no worker to take over from a process that went silent. */
  async function takeOverIfAbandoned(operation: Operation): Promise<Operation> {
    return isInFlight(operation) && !isLeased(operation) ? expireLease(scope, operation) : operation;
  }

  async function resolve(found: Operation, resolution: Resolution): Promise<Operation> {
    const operation = await takeOverIfAbandoned(found);
    const { id, attempt, state } = operation;
    const { verdict, note } = resolution;
    // Closing a write whose request is still out would free its time for someone else.
    const isStillOut = verdict === "not_done" && isLeased(operation);
    if (isInFlight(operation) || isStillOut) throw new OperationInFlight();

    const settles = state !== "done" && state !== verdict;
    if (verdict === "done" && isOpen(operation)) await prepareForDone(scope, operation);
    const change = {
      ...(settles && { state: verdict, outcome: byHand[verdict] }),
      resolution,
      review: null,
      leaseMs: null,
      // The worker watches for a write that was closed too soon.
      dueInMs: verdict === "not_done" ? FIRST_LOOK_MS : null,
      event: { type: "resolved", detail: `${verdict}: ${note}` },
    };
    const resolved = await scope.ledger.update(id, { attempt, states: [state] }, change);
    if (!resolved) throw new OperationInFlight();
    return resolved;
  }

  async function look(operation: Operation): Promise<Operation> {
    if (operation.state !== "unknown" && !isWatched(operation)) return operation;
    return scope.inBackground(operation, (context) => lookFor(scope, operation, context));
  }

  async function confirm(operation: Operation, outcome: Done): Promise<Operation> {
    return operation.state === "done"
      ? operation
      : markDone(scope, operation, outcome, "The provider reported it.");
  }

  return {
    get,
    look: (id) => act(id, look),
    resolve: (id, resolution) => act(id, (operation) => resolve(operation, resolution)),
    confirm: (id, outcome) => act(id, (operation) => confirm(operation, outcome)),
    note: (id, event) =>
      act(id, (operation) => transition(scope, operation, [...openStates, "done", "not_done"], { event })),
    flag: (id, review) => act(id, (operation) => flag(scope, operation, review)),
    answer: (operation) => answerAsItStands(scope, operation),
    locate: (operation) =>
      operation.sent === undefined
        ? undefined
        : scope.toolOf(operation)?.locate?.(operation.sent, operation.id),
  };
}
