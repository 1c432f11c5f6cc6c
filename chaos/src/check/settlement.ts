import { isOpen, type Operation, sendableAt } from "@callwright/core/ledger";
import { type Call, type Intent, type IntentKind, wasTold } from "../calls/intent.ts";
import { describeStay } from "./calendar-history.ts";
import type { Evidence } from "./evidence.ts";
import { checkLead } from "./leads.ts";
import type { Records } from "./records.ts";
import type { Violation, ViolationKind } from "./violation.ts";

const misses = new Set(["busy", "no-answer", "failed", "canceled"]);
const cannotBeLookedFor: readonly IntentKind[] = ["Vapi transfer", "MCP note"];
/** A run does not sit out a longer wait than this. */
const LONG_WAIT_MS = 300_000;

/** Whatever was left open must end as the provider has it, or before a person. Time can still mend these. */
export function checkSettlement(
  intents: readonly Intent[],
  evidence: Evidence,
  records: Records,
): Violation[] {
  const calls = new Map(intents.map(({ call }) => [call.id, call]));
  const awaitsPerson = ({ state, review }: Operation): boolean => state === "unknown" && Boolean(review);
  const callsWithPerson = new Set(records.all.filter(awaitsPerson).map(({ conversation }) => conversation));
  // An ended call is checked at doubling waits while one of its writes is open, and once more after that.
  const awaitsVerdict = (operation: Operation): boolean =>
    operation.tool === "checkEndedCall" &&
    (callsWithPerson.has(operation.conversation) || isInLongWait(operation));
  const abandoned = records.all
    .filter((operation) => isOpen(operation) && !awaitsPerson(operation) && !awaitsVerdict(operation))
    .map(({ id, tool, state, conversation = "" }): Violation => {
      const call = calls.get(conversation);
      const detail = `${tool} ${id} is still ${state}, and nobody has been asked to look`;
      return { kind: "unsettled", detail, calls: call ? [call] : [] };
    });

  return [
    ...intents.flatMap((intent) => checkIntent(intent, evidence, records.ofIntent(intent))),
    ...intents.flatMap((intent) => checkLead(intent, evidence, records)),
    ...[...calls.values()].flatMap((call) => checkHalfMoved(call, evidence, records)),
    ...[...calls.values()].flatMap((call) => checkMiss(call, evidence, records)),
    ...abandoned,
  ];
}

function isInLongWait(operation: Operation): boolean {
  const { state, delayMs = 0, readAt } = operation;
  return state === "queued" && delayMs > LONG_WAIT_MS && readAt < sendableAt(operation);
}

function checkIntent(intent: Intent, evidence: Evidence, operations: readonly Operation[]): Violation[] {
  const broken = (kind: ViolationKind, detail: string): Violation[] => [
    { kind, detail: `${intent.kind}: ${detail}`, calls: [intent.call] },
  ];
  const [effect] = evidence.effectsOf(intent);
  const isDone = operations.some(({ state }) => state === "done");
  const isInReview = operations.some(({ review }) => review);

  if (effect) {
    const isSettled = isDone || (cannotBeLookedFor.includes(intent.kind) && isInReview);
    return isSettled ? [] : broken("unsettled", `there is ${effect.what}, but it did not end as done`);
  }
  if (isDone) return broken("false done", "it ended as done, but the provider does not hold it");
  if (wasTold(intent, "queued") && !isInReview) {
    return broken("lost queued item", "the provider does not hold it, and nobody has been asked to look");
  }
  if (wasTold(intent, "unknown") && operations.length === 0) {
    return broken("unsettled", "it was called unknown, and the ledger has no record of it");
  }
  return [];
}

/** A move across calendars may stop half-way, but only in a person's sight. */
function checkHalfMoved(call: Call, evidence: Evidence, records: Records): Violation[] {
  const standing = evidence.staysOf(call).filter(({ until }) => until === Infinity);
  const secondHalves = records.ofCall(call).filter(({ parentId }) => parentId !== undefined);
  if (standing.length > 1 && !secondHalves.some(({ review }) => review)) {
    return [{ kind: "duplicate", detail: standing.map(describeStay).join(", and "), calls: [call] }];
  }
  if (standing.length <= 1 && secondHalves.some(isOpen)) {
    return [
      { kind: "unsettled", detail: "move: the old event is gone, but it is still open", calls: [call] },
    ];
  }
  return [];
}

/** Twilio has reported a miss once a gateway has replied to any callback that says the last dial was one. */
export function hasReportedMiss({ twilio }: Call): boolean {
  const last = twilio?.children.at(-1);
  if (!twilio || !last || !misses.has(last.status)) return false;
  const tellsOfIt = ({ DialCallSid, CallSid, CallStatus }: Record<string, string>): boolean =>
    DialCallSid === last.sid || (CallSid === last.sid && CallStatus === last.status);
  return twilio.callbacks.some(({ fields, status }) => status !== 0 && tellsOfIt(fields));
}

function checkMiss(call: Call, evidence: Evidence, records: Records): Violation[] {
  if (!hasReportedMiss(call)) return [];
  const alerts = evidence.alertsAbout(call).filter((text) => text.includes("missed"));
  if (alerts.length > 1) return [{ kind: "duplicate", detail: alerts.join("\nand\n"), calls: [call] }];

  // The alert is a write like any other: if Slack lost it, it is not sent again but goes to review itself.
  const isAlertInReview = (): boolean =>
    records.all.some(
      ({ target, intent, review }) =>
        review && target === call.business.channels.alerts && JSON.stringify(intent).includes(call.number),
    );
  if (alerts.length === 1 || isAlertInReview()) return [];
  return [{ kind: "miss reached nobody", detail: `no alert gives ${call.number}`, calls: [call] }];
}
