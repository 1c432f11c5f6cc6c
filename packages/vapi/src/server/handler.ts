import { diagnose, type Envelope, type Json, type JsonObject, type Logger } from "@callwright/core";
import { type BodySource, receiveBody } from "@callwright/core/http";
import { type Answer, answerText, consoleLogger } from "@callwright/core/runner";
import type { AuthOptions } from "../auth/auth-options.ts";
import { type AuthResult, createHeaderCheck } from "../auth/authenticator.ts";
import { isCallStart } from "../messages/call-start.ts";
import { readChatLink } from "../messages/chat-chain.ts";
import { readEnvelope } from "../messages/envelope.ts";
import { parseMessage } from "../messages/parse-message.ts";
import { toolCallResult } from "../messages/results.ts";
import { keepToolCalls, type VapiToolCall } from "../messages/tool-calls.ts";
import { headerOf, MAX_BODY_BYTES, type RequestHead, type VapiRequest } from "../request.ts";
import { answerCall } from "./answer-call.ts";
import { type HandlerRunner, type ResolvedEnvelope, recentWriters, resolveEnvelope } from "./conversation.ts";
import { createForwarder } from "./forward.ts";
import type { ForwardOptions } from "./forward-options.ts";
import { unanswered } from "./unanswered.ts";

/** A message from Vapi that is not a tool call, such as `end-of-call-report`. */
export interface ServerMessage {
  readonly type: string;
  /** The body's `message`. It holds the caller's words, so keep it out of logs. */
  readonly message: JsonObject;
  readonly envelope: Envelope;
  readonly request: VapiRequest;
}

export interface MessageReply {
  /** Default: 200. */
  readonly status?: number;
  /** Default: `{}`. */
  readonly body?: Json;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a listener that only takes note returns nothing.
type MaybeReply = MessageReply | undefined | void;

export interface VapiHandlerOptions {
  readonly runner: HandlerRunner;
  readonly auth: AuthOptions;
  /** Default: warnings and errors go to stderr. */
  readonly logger?: Logger;
  /**
   * Gets the messages that are not tool calls. If it throws, Vapi gets 500. With no reply it gets `{}`, or
   * an `error` where it waits for an answer.
   */
  readonly onMessage?: (message: ServerMessage) => MaybeReply | Promise<MaybeReply>;
  /** Another webhook, which gets the calls to tools that the runner lacks, and every other message. Default: none. */
  readonly forward?: ForwardOptions;
  /** A serverless host's way to keep running after the response, so that a late reply or a relay can finish. */
  readonly waitUntil?: (work: Promise<unknown>) => void;
}

export interface VapiReply {
  readonly status: number;
  /** JSON text. */
  readonly body: string;
}

/** Given as a stream, the body is read only if the headers allow. */
type ArrivingRequest = RequestHead & { readonly body: Uint8Array | BodySource };

export interface VapiHandler {
  /** Rejects only if `runner.call` does, which core's never will. */
  handle(request: ArrivingRequest): Promise<VapiReply>;
}

/** The reply to a wrong credential. Give an unknown tenant the same, so that the two cannot be told apart. */
export const unauthorized: VapiReply = reply(401, { error: "The credential is missing or wrong." });

/** One tenant's webhook, for any server. */
export function createVapiHandler(options: VapiHandlerOptions): VapiHandler {
  const { runner, logger = consoleLogger, onMessage } = options;
  const checkHeaders = createHeaderCheck(options.auth);
  const tenant = runner.tenant.id;
  const forwarder =
    options.forward && createForwarder(options.forward, { runner, auth: options.auth, logger });

  function refuse(status: number, reason: string): VapiReply {
    logger.warn({ tenant, status, cause: reason }, "Refused a request.");
    return reply(status, { error: reason });
  }

  async function place(message: JsonObject): Promise<ResolvedEnvelope> {
    const placed = await resolveEnvelope(message, runner);
    if (placed.lost)
      logger.warn({ tenant, ...placed.lost }, "The ledger did not give a chat's conversation.");
    return placed;
  }

  function answerer(placed: ResolvedEnvelope, startedAt: number): (call: VapiToolCall) => Promise<Answer> {
    return (call) => {
      if (call.name === undefined || call.arguments === undefined) {
        logger.warn({ tenant, conversation: placed.envelope.conversation }, "A tool call was malformed.");
      }
      return answerCall(runner, call, placed, performance.now() - startedAt);
    };
  }

  async function passOn(
    type: string,
    message: JsonObject,
    request: VapiRequest,
  ): Promise<MessageReply | undefined> {
    // Any message of a chat may be the only one that shows which chat it continues, so each is recorded.
    if (!onMessage && !readChatLink(message)) return undefined;
    try {
      const { envelope } = await place(message);
      return (await onMessage?.({ type, message, envelope, request })) ?? undefined;
    } catch (error) {
      logger.error({ tenant, ...diagnose(error) }, "onMessage failed.");
      return { status: 500, body: { error: "The message could not be handled." } };
    }
  }

  /** Vapi needs no answer to a call's start, so the reply waits for neither the tools nor the other webhook. */
  function announce(type: string, message: JsonObject, startedAt: number): undefined {
    runner.announce?.(readEnvelope(message, runner.tenant));
    const relaying = forwarder?.message(type, message, startedAt);
    if (relaying) options.waitUntil?.(relaying);
  }

  function defaultReply(type: string, message: JsonObject): MessageReply {
    const refusal = unanswered.get(type);
    if (!refusal) return {};
    const { conversation } = readEnvelope(message);
    logger.error({ tenant, conversation, fix: refusal.fix }, `Nothing answers Vapi's ${type}.`);
    return { body: { error: refusal.error } };
  }

  /** A tool that was renamed in mid-call keeps its old name's calls, or the other webhook might write again. */
  async function relay(
    message: JsonObject,
    calls: readonly VapiToolCall[],
    placed: ResolvedEnvelope,
    startedAt: number,
  ): Promise<ReadonlyMap<VapiToolCall, Promise<JsonObject>> | undefined> {
    if (!forwarder || !calls.some(forwarder.takes)) return undefined;
    const writers = await recentWriters(placed, runner);
    const isNotOurs = ({ name = "" }: VapiToolCall): boolean => !writers.has(name);
    return forwarder.toolCalls(keepToolCalls(message, isNotOurs), calls.filter(isNotOurs), startedAt);
  }

  function refuseCredential({ expected, received }: AuthResult & { admitted: false }): VapiReply {
    logger.warn({ tenant, status: 401, expected, received }, "Refused a request's credential.");
    return unauthorized;
  }

  async function handle(request: ArrivingRequest): Promise<VapiReply> {
    if (request.method !== "POST") return reply(405, { error: "Use POST." });
    const headerResult = checkHeaders(request);
    const needsBody = typeof headerResult === "function";
    if (!needsBody && !headerResult.admitted) return refuseCredential(headerResult);

    const body = await receiveBody(request.body, {
      maxBytes: MAX_BODY_BYTES,
      declaredBytes: headerOf(request, "content-length"),
      isAuthenticated: !needsBody,
    });
    if (!(body instanceof Uint8Array)) return refuse(body.status, body.reason);
    const verdict = needsBody ? headerResult(body) : headerResult;
    return verdict.admitted ? serve({ ...request, body }) : refuseCredential(verdict);
  }

  async function serve(request: VapiRequest): Promise<VapiReply> {
    const startedAt = performance.now();
    const parsed = parseMessage(request.body);
    if (parsed.kind === "refused") return refuse(parsed.status, parsed.reason);
    if (parsed.kind === "other") {
      const [ours, theirs] = await Promise.all([
        passOn(parsed.type, parsed.message, request),
        isCallStart(parsed.message)
          ? announce(parsed.type, parsed.message, startedAt)
          : forwarder?.message(parsed.type, parsed.message, startedAt),
      ]);
      const { status = 200, body } = ours ?? theirs ?? defaultReply(parsed.type, parsed.message);
      return reply(status, body ?? {});
    }
    if (parsed.kind === "function-call" && forwarder?.takes(parsed.call)) {
      return reply(200, await forwarder.functionCall(parsed.message, startedAt));
    }

    const placed = await place(parsed.message);
    const answer = answerer(placed, startedAt);
    // The legacy reply has no `error`, so the text's own `status` is all that tells a failure.
    if (parsed.kind === "function-call") return reply(200, { result: answerText(await answer(parsed.call)) });

    const relayed = await relay(parsed.message, parsed.calls, placed, startedAt);
    const answering = parsed.calls.map(
      async (call) => relayed?.get(call) ?? toolCallResult(call, await answer(call)),
    );
    // Not awaited, so that the parsed message can be collected while the providers answer.
    return Promise.all(answering).then((results) => reply(200, { results }));
  }

  return { handle };
}

function reply(status: number, body: Json): VapiReply {
  return { status, body: JSON.stringify(body) };
}
