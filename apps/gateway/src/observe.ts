import { setImmediate } from "node:timers";
import { diagnose, type Envelope, type Logger, type Runner } from "@callwright/core";
import { type Answer, measureProviderTime, type ToolCall } from "@callwright/core/runner";

/** One tool call and its answer. It holds the caller's words, so it must not be logged. */
export interface AnsweredCall {
  readonly runner: Runner;
  /** Its name is the request's own choice, and may be no tool's. */
  readonly call: ToolCall;
  readonly envelope: Envelope;
  readonly answer: Answer;
  readonly durationMs: number;
  /** The part of `durationMs` in which a request to a provider was out. */
  readonly providerMs: number;
}

/** It is called a turn after the answer, so as not to delay it, and what it throws is logged. */
export type Observer = (answered: AnsweredCall) => void | Promise<void>;

/** The same runner, but every call that it answers, by whichever route, is shown to the observers. */
export function observed(runner: Runner, observers: Iterable<Observer>, logger: Logger): Runner {
  async function tell(observer: Observer, answered: AnsweredCall): Promise<void> {
    try {
      await observer(answered);
    } catch (error) {
      logger.warn({ tenant: runner.tenant.id, ...diagnose(error) }, "An observer of calls failed.");
    }
  }

  async function watch(call: ToolCall, envelope: Envelope, produce: () => Promise<Answer>): Promise<Answer> {
    const startedAt = performance.now();
    const { result: answer, providerMs } = await measureProviderTime(produce);
    const durationMs = performance.now() - startedAt;
    const answered = { runner, call, envelope, answer, durationMs, providerMs };
    setImmediate(() => {
      for (const observer of observers) void tell(observer, answered);
    });
    return answer;
  }

  return {
    ...runner,
    call: (call, envelope = {}) => watch(call, envelope, () => runner.call(call, envelope)),
    refuse: (call, envelope, why) => watch(call, envelope, () => runner.refuse(call, envelope, why)),
  };
}
