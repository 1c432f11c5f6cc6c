import type { Operation } from "../ledger/operation.ts";
import { findMarks, recordFound } from "../runner/look.ts";
import { reviews } from "../runner/reviews.ts";
import { lookTimeoutMs, mayStillAppear, nextLookMs, untilReview } from "../runner/schedule.ts";
import type { Scope } from "../runner/scope.ts";
import { flag, transition } from "../runner/transitions.ts";
import type { Lane } from "./lanes.ts";
import { flagIfOrphaned } from "./orphans.ts";
import { resendIfAllowed } from "./resend.ts";

const MAX_PER_READ = 1000;

/** Looks for the due writes of one tool and target. If one read serves all, its other unknowns come too. */
export async function settleUnknowns(scope: Scope, due: Operation[], lane: Lane): Promise<void> {
  const operations = [
    ...new Map(
      [...due, ...(await otherUnknownsOnTarget(scope, due))].map((each) => [each.id, each]),
    ).values(),
  ];
  const timeoutMs = Math.min(...operations.map((operation) => lookTimeoutMs(operation, scope.limits)));
  await keepTaken(scope, due, timeoutMs);
  let hasFailed = false;
  const found = await scope.inBackground(
    { tool: due[0]?.tool },
    (context) =>
      findMarks(scope, operations, context, () => {
        hasFailed = true;
      }),
    timeoutMs,
  );
  // They are all due again at the same time, so that the next look is one read too.
  const dueInMs = Math.min(
    ...operations.map((operation) => nextLookMs(operation, scope.limits, { hasFailed })),
  );

  for (const operation of operations) {
    const outcome = found?.get(operation.id);
    const settling = scope.inBackground(operation, async (context) => {
      const current = outcome
        ? await recordFound(scope, operation, outcome, context)
        : found && (await resendIfAllowed(scope, operation, context));
      const latest = current ?? operation;
      if (latest.state === "unknown" || mayStillAppear(latest)) await keepOpen(scope, latest, dueInMs);
    });
    // A resend may hang, and must not keep the next read waiting.
    lane.leaveRunning(settling);
  }
}

async function otherUnknownsOnTarget(scope: Scope, [first]: readonly Operation[]): Promise<Operation[]> {
  if (first?.target === undefined || !scope.toolOf(first)?.findAll) return [];
  const { tenant, tool, target } = first;
  const named = await scope.ledger.list({ tenant, tool, target, states: ["unknown"], limit: MAX_PER_READ });
  const finder = scope.toolOf(first);
  return named.filter((operation) => scope.toolOf(operation) === finder);
}

/** Work is taken for one deadline, so a longer look would fall due again while it runs. */
async function keepTaken(scope: Scope, due: readonly Operation[], timeoutMs: number): Promise<void> {
  const { deadlineMs, leaseGraceMs } = scope.limits;
  if (timeoutMs <= deadlineMs) return;
  const change = { dueInMs: timeoutMs + leaseGraceMs };
  await Promise.all(due.map((operation) => transition(scope, operation, [operation.state], change)));
}

async function keepOpen(scope: Scope, operation: Operation, dueInMs: number): Promise<void> {
  const current = await flagIfOrphaned(
    scope,
    await transition(scope, operation, [operation.state], { dueInMs }),
  );
  const isOverdue = current.state === "unknown" && untilReview(current, scope.limits) <= 0;
  if (isOverdue && !current.review) await flag(scope, current, reviews.overdue);
}
