import { reportOutcome } from "../attention/faults.ts";
import type { CallContext } from "../context.ts";
import { fingerprint, type Json } from "../json.ts";
import type { Admission, BeginRequest, Delivery } from "../ledger/admission.ts";
import { isOpen, type Operation, type OperationRequest } from "../ledger/operation.ts";
import { type DefiniteError, definiteError } from "../outcomes.ts";
import { diagnose, failure } from "../providers/provider-error.ts";
import type { Plan, WriteTool } from "../tools/tool.ts";
import { type Answer, answerOperation, answerOutcome } from "./answer.ts";
import { awaitOutcome } from "./await-outcome.ts";
import { conclude } from "./conclude.ts";
import { withLeftOut } from "./left-out.ts";
import { newOperationId } from "./operation-id.ts";
import { keepTrying, record } from "./record.ts";
import { earlierWrites, repeatName } from "./repeat-name.ts";
import { type AskedWrite, describeRequest, makePlan, redacted } from "./request.ts";
import { reviews } from "./reviews.ts";
import type { Scope } from "./scope.ts";
import { send } from "./send.ts";
import { flag, notDone, queued, transition } from "./transitions.ts";

/** One request for a write, as it was delivered. */
interface Request {
  readonly id?: string;
  readonly name: string;
  readonly arguments?: Json;
  readonly internal?: boolean;
}

interface DeliveredCall extends Request {
  readonly tool: WriteTool;
  /** The id that its operation gets, if it makes one. */
  readonly operationId: string;
  readonly context: CallContext;
}

interface WriteCall extends DeliveredCall {
  readonly rawArguments: Json;
  readonly deliveryKey: string | undefined;
  readonly earlier: readonly Operation[];
}

type Admitted = Exclude<Admission, { kind: "blocked" }>;

export async function runWrite(
  scope: Scope,
  tool: WriteTool,
  request: Request,
  context: CallContext,
): Promise<Answer> {
  const operationId = newOperationId();
  const admitting = admit(scope, { ...request, tool, operationId, context });
  let admission: Admitted;
  try {
    admission = await scope.byDeadline(context, admitting);
  } catch (error) {
    // Without the ledger we cannot know what an earlier copy of this request did.
    const unavailable = failure("unavailable", diagnose(error));
    void admitting.catch(() => {}).then(() => closeIfRecorded(scope, operationId, unavailable));
    return answerOutcome(unavailable);
  }

  const answer =
    admission.kind === "existing"
      ? await answerAgain(scope, admission, context)
      : await answerDelivery(
          scope,
          { operation: await start(scope, tool, admission.operation, context) },
          context,
        );
  return withLeftOut(answer, tool, request.arguments);
}

/**
 * For a name that no tool has: the answer to its first copy, if that came before a rename or removal, and
 * else the refusal.
 */
export async function answerUnknownName(
  scope: Scope,
  request: Request,
  refusal: DefiniteError,
  context: CallContext,
): Promise<Answer> {
  // Which tool had the name is not known, so each one's way of knowing a delivery is tried.
  async function find(): Promise<Delivery | undefined> {
    const keys = [undefined, ...scope.writeTools].flatMap(
      (tool) => deliveryKeyOf(request, tool, context) ?? [],
    );
    const found = await Promise.all([...new Set(keys)].map((key) => scope.ledger.findDelivery(key)));
    return found.find((delivery) => delivery !== undefined);
  }

  // A process that has not reloaded yet may have the name, and must not carry out a copy of this request.
  async function refuse(): Promise<Delivery | undefined> {
    const deliveryKey = deliveryKeyOf(request, undefined, context);
    if (deliveryKey === undefined) return undefined;
    // Without its arguments, since only their tool knows which are secret.
    const asked = {
      name: request.name,
      tool: undefined,
      operationId: newOperationId(),
      rawArguments: {},
      context,
    };
    const admission = await scope.ledger.begin(requestToRefuse({ ...asked, deliveryKey }, refusal));
    return admission.kind === "existing" ? admission : undefined;
  }

  try {
    const delivered = await scope.byDeadline(
      context,
      find().then((found) => found ?? refuse()),
    );
    return delivered ? await answerAgain(scope, delivered, context) : answerOutcome(refusal);
  } catch (error) {
    return answerOutcome(failure("unavailable", diagnose(error)));
  }
}

function deliveryKeyOf(
  { id, name, arguments: rawArguments = {} }: Request,
  tool: WriteTool | undefined,
  { tenant, conversation }: CallContext,
): string | undefined {
  if (id === undefined) return undefined;
  const identity = tool?.identifyDelivery
    ? tool.identifyDelivery(rawArguments)
    : redacted(tool, rawArguments);
  return fingerprint(tenant.id, conversation, id, name, identity);
}

async function answerAgain(scope: Scope, delivery: Delivery, context: CallContext): Promise<Answer> {
  const operation = await awaitOutcome(scope, delivery.operation, context);
  return answerDelivery(scope, { ...delivery, operation }, context);
}

async function answerDelivery(scope: Scope, delivery: Delivery, context: CallContext): Promise<Answer> {
  try {
    return (await conclude(scope, delivery, context)).answer;
  } catch (error) {
    scope.warn("A tool failed to word its answer, so the stored one was given.", error, delivery.operation);
    const wording = { repeated: delivery.repeatedWith !== undefined, attended: scope.attended };
    return answerOperation(delivery.operation, wording);
  }
}

/** The intent may have been stored after all. If left open, it would make the next request wait for it. */
function closeIfRecorded(scope: Scope, id: string, error: DefiniteError): Promise<void> {
  return keepTrying(() => scope.ledger.update(id, { attempt: 1, states: ["preparing"] }, notDone(error)));
}

/** Finds or makes the operation that answers this request. Nothing is sent here. */
async function admit(scope: Scope, given: DeliveredCall): Promise<Admitted> {
  const { arguments: rawArguments = {}, tool, context } = given;
  const deliveryKey = deliveryKeyOf(given, tool, context);
  const [delivered, earlier] = await Promise.all([
    deliveryKey === undefined ? undefined : scope.ledger.findDelivery(deliveryKey),
    earlierWrites(scope, tool, context),
  ]);
  if (delivered) return { kind: "existing", ...delivered };

  const call = { ...given, rawArguments, deliveryKey, earlier };
  let plan = await makePlan(call);
  for (;;) {
    const beginRequest = "intent" in plan ? requestToSend(scope, call, plan) : requestToRefuse(call, plan);
    const admission = await scope.ledger.begin(beginRequest);
    if (admission.kind !== "blocked") return admission;

    const blocker = await awaitOutcome(scope, admission.operation, call.context);
    if (blocker.state === "unknown") scope.track(flag(scope, blocker, reviews.inTheWay));
    // The plan is made anew, because the write that was in the way may have changed its subject.
    plan = isOpen(blocker) ? stillUnknown(scope, beginRequest.request) : await makePlan(call);
  }
}

function requestToSend(scope: Scope, call: WriteCall, plan: Plan): BeginRequest {
  const { tool, deliveryKey, context } = call;
  const { intent, identity = intent } = plan;
  const asker = context.conversation ?? { caller: context.caller };
  const name = repeatName(scope, tool, plan, call.earlier);
  const leaseMs = scope.leaseFor(context);
  return {
    request: {
      ...describeRequest(call, plan),
      followers: scope.followerNamesOf(tool),
      ...(name !== tool.name && { repeatName: name }),
    },
    start: { leaseMs, dueInMs: leaseMs },
    deliveryKey,
    repeatKey: tool.repeatable ? undefined : fingerprint(scope.tenant.id, asker, name, identity),
    exclusive: tool.exclusive,
  };
}

/** A refusal is recorded too, so that a redelivery hears the same and cannot go on to write. */
function requestToRefuse(
  call: AskedWrite & Pick<WriteCall, "deliveryKey">,
  error: DefiniteError,
): BeginRequest {
  return {
    request: describeRequest(call),
    start: notDone(error),
    deliveryKey: call.deliveryKey,
  };
}

function stillUnknown({ attended }: Scope, { echo }: OperationRequest): DefiniteError {
  const nextStep = attended
    ? "Say that the staff will check it and get in touch."
    : "Ask the caller to call again later.";
  const message = `Nothing was changed, because an earlier change to the same thing is still unconfirmed. Do not try again. ${nextStep}`;
  return definiteError("still_unknown", message, { details: echo });
}

async function start(
  scope: Scope,
  tool: WriteTool,
  operation: Operation,
  context: CallContext,
): Promise<Operation> {
  if (operation.outcome) {
    reportOutcome(context.health, { tool: tool.name }, operation.outcome);
    return operation;
  }
  if (!tool.queued && operation.delayMs === undefined) return send(scope, tool, operation, context);

  // Queued in a second commit. If the first commit's reply is lost, the caller hears `unavailable`, and the
  // write must then never be sent.
  return record(scope, context, operation, () =>
    transition(scope, operation, ["preparing"], queued(operation)),
  );
}
