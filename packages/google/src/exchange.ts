import { type CallContext, networkErrorCode, neverLeft, ProviderError } from "@callwright/core";
import type { Token } from "@callwright/core/http";
import type { gaxios } from "google-auth-library";
import type { z } from "zod";
import type { GoogleApi, GoogleConnection, Reply } from "./connection.ts";
import { credentialTopic, refusalOf, type Use } from "./google-errors.ts";

/** The second argument of an SDK method. It overrides whatever the client was made with. */
export interface RequestOptions {
  readonly auth: object;
  readonly http2: false;
  readonly rootUrl?: string;
}

export interface GoogleRequest<Data> {
  /** What it concerns, for the log and for fixes, such as "calendar office@example.com". */
  readonly target: string;
  /** The fields that a good reply has. The SDK takes an empty or HTML 200 for success, and this does not. */
  readonly reply: z.ZodType<Data>;
  /** Whether a reply of that shape is about what was asked. Default: any is. */
  matches?(data: Data): boolean;
  /** A good reply may report a failure of each part, so it does not show that `target` works. */
  readonly hasParts?: true;
  /** The status of a good reply. Default: 200. */
  readonly status?: number;
  /** Calls one SDK method, with `options` as its second argument. */
  call(options: RequestOptions): Promise<unknown>;
}

export type StepContext = Pick<CallContext, "signal" | "remainingMs" | "health">;

export type Exchange<Data> =
  | { readonly kind: "accepted"; readonly data: Data }
  | { readonly kind: "changed_nothing"; readonly error: ProviderError; readonly status?: number }
  | { readonly kind: "unclear"; readonly cause: string; readonly status?: number };

/** Sends one request with the token given, once, and classifies the result. It never rejects. */
export async function exchange<Data>(
  { connection, api, token, use }: { connection: GoogleConnection; api: GoogleApi; token: Token; use: Use },
  request: GoogleRequest<Data>,
  context: StepContext,
): Promise<Exchange<Data>> {
  let hasLeft = false;
  let reply: Reply | undefined;

  // It stands in for the SDK's auth client, which is what sends each request.
  const auth = {
    async request(options: gaxios.GaxiosOptions): Promise<unknown> {
      // Checked here, because an abort looks the same before and after sending.
      if (context.signal.aborted || context.remainingMs() <= 0) {
        throw new ProviderError("timed_out", { cause: `Time ran out before ${api.name} was asked.` });
      }
      const headers = new Headers(options.headers);
      headers.set("authorization", `Bearer ${token.value}`);
      hasLeft = true;
      reply = await connection.transmit({ ...options, headers, signal: context.signal });
      return {};
    },
  };

  try {
    await request.call({ auth, http2: false, rootUrl: connection.baseUrl });
  } catch (error) {
    if (error instanceof ProviderError && !hasLeft) return { kind: "changed_nothing", error };
    const cause = `A request to ${api.name} failed with ${networkErrorCode(error)}.`;
    if (hasLeft && !neverLeft(error)) return { kind: "unclear", cause };
    return { kind: "changed_nothing", error: new ProviderError("provider_unavailable", { cause }) };
  }
  if (!reply) return { kind: "unclear", cause: `The client did not pass on the reply of ${api.name}.` };

  const { status } = reply;
  const apiTopic = { kind: "connection", id: api.name, use } as const;
  const targetTopic = request.hasParts ? apiTopic : ({ kind: "target", id: request.target, use } as const);
  if (status === 401) connection.tokens(api).drop(token);
  if (status === (request.status ?? 200)) {
    const parsed = request.reply.safeParse(reply.data);
    if (parsed.success && (request.matches?.(parsed.data) ?? true)) {
      for (const topic of [credentialTopic, apiTopic, targetTopic]) context.health.worked(topic);
      return { kind: "accepted", data: parsed.data };
    }
    return { kind: "unclear", cause: `${api.name} answered ${status} with an empty or misshapen body.` };
  }
  const error = refusalOf(reply, {
    api,
    account: connection.account,
    target: request.target,
    apiTopic,
    targetTopic,
  });
  if (error) return { kind: "changed_nothing", error, status };
  return { kind: "unclear", cause: `${api.name} answered ${status}.`, status };
}
