import { ConfigurationError, UserError, type Variables } from "@callwright/config";
import { createWorker, diagnose, type Logger } from "@callwright/core";
import { within } from "@callwright/core/util";
import { checksCalls } from "./call-check/call-check.ts";
import { loadConfiguration } from "./config/configuration.ts";
import type { Configuration } from "./config/loaded-configuration.ts";
import { MEMORY_LEDGER } from "./config/settings.ts";
import { CallRecorder } from "./console/recording/recorder.ts";
import { createLogger } from "./logger.ts";
import type { Observer } from "./observe.ts";
import { openConfiguredLedger } from "./open-ledger.ts";
import { watchForStranded } from "./operations/stranded-watch.ts";
import { CallCounter } from "./report/call-counter.ts";
import type { GatewayState } from "./routes/route.ts";
import { startServer } from "./server.ts";
import { TenantRegistry } from "./tenants/registry.ts";
import { withTenantRetention } from "./tenants/retention.ts";

export interface GatewayOptions {
  /** The path of the configuration file. */
  readonly config: string;
  /** Where `${NAME}` is read. The `.env` beside the configuration is added to it. Default: `process.env`. */
  readonly env?: Variables;
  /** In place of `server.port`. 0 takes any free port. */
  readonly port?: number;
  /** Default: pino, on stderr, at `server.logLevel`. */
  readonly logger?: Logger;
  /** The businesses' present, in epoch milliseconds. Default: `Date.now`. */
  readonly clock?: () => number;
  /** The time by which the ledger dates and ages its records, for a rehearsal. Default: the ledger's own. */
  readonly ledgerClock?: () => number;
}

export interface Gateway extends GatewayState {
  /** Where it listens, such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Reads the configuration again. Whatever is faulty is logged and stays as it was. Never rejects. */
  reload(): Promise<void>;
  /** Stops taking requests, and waits up to `server.shutdownTimeoutMs` for the writes in flight. */
  close(): Promise<void>;
}

/** Time for an answer to leave once its deadline has come. */
const REPLY_MARGIN_MS = 1000;

/** Starts the server and the worker. Rejects with a `UserError` if no tenant can be served. */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { config, env, clock, ledgerClock } = options;
  const atStart = await loadConfiguration(config, { env });
  if (atStart.tenants.size === 0) throw new ConfigurationError([...atStart.faults.values()].flat());

  const logger = options.logger ?? createLogger(atStart.server.logLevel);
  const ledger = await openConfiguredLedger(atStart, ledgerClock);
  const observers: Observer[] = [];
  const counter = new CallCounter(ledger.totals, logger);
  const registry = new TenantRegistry({
    ledger,
    logger,
    observers,
    clock,
    ledgerClock,
    seeMessage: counter.seeMessage,
  });
  const { retentionDays } = atStart.ledger;
  const worker = createWorker({
    ledger: withTenantRetention(ledger, registry),
    logger,
    retentionDays,
    runners: () => registry.runners,
  });
  let configuration = atStart;

  observers.push(({ runner, envelope }) => {
    const tenant = registry.tenants.get(runner.tenant.id);
    if (tenant) counter.see(tenant, envelope.conversation);
  });

  // The check of a call reads these records too, but only the console needs callers' words.
  const recorder = new CallRecorder(ledger.calls, logger);
  observers.push((answered) => {
    const { server, consoleTokens } = configuration;
    const { id } = answered.runner.tenant;
    const keepsWords = server.adminToken !== undefined || consoleTokens.has(id);
    const tenant = registry.tenants.get(id);
    if (keepsWords || (tenant && checksCalls(tenant))) recorder.record(answered, { keepsWords });
  });

  const state: GatewayState = {
    get configuration() {
      return configuration;
    },
    get tenants() {
      return registry.tenants;
    },
    ledger,
    logger,
    observe: (observer) => void observers.push(observer),
  };

  await registry.apply(atStart);
  const { host, port } = atStart.server;
  const server = await startServer(state, host, options.port ?? port).catch(async (error: unknown) => {
    await ledger.close();
    throw error;
  });
  worker.start();
  const lifetime = new AbortController();
  void watchForStranded(state, lifetime.signal);
  if (atStart.ledger.url === MEMORY_LEDGER) {
    logger.warn({}, "The ledger is in memory, so after a restart a redelivered write is sent again.");
  }
  logger.info({ url: server.url, tenants: [...registry.tenants.keys()] }, "Ready.");

  async function reload(): Promise<void> {
    const { signal } = lifetime;
    try {
      const next = await loadConfiguration(config, { env, signal, running: registry.tenants.values() });
      await registry.apply(next, signal);
      configuration = next;
      const keys = keysNeedingRestart(atStart, next);
      if (keys.length > 0) logger.warn({ keys }, "These settings change only on a restart.");
      logger.info({ tenants: [...registry.tenants.keys()] }, "Reloaded the configuration.");
    } catch (error) {
      if (signal.aborted) return;
      const about = error instanceof UserError ? { faults: error.message.split("\n") } : diagnose(error);
      logger.error(about, "The new configuration is faulty, so the old one stays.");
    }
  }

  async function close(): Promise<void> {
    logger.info({}, "Stopping.");
    lifetime.abort();
    const deadlineMs = registry.runners.reduce(
      (longest, { limits }) => Math.max(longest, limits.deadlineMs),
      0,
    );
    const { shutdownTimeoutMs } = configuration.server;
    const stopping = [server.close(Math.min(deadlineMs + REPLY_MARGIN_MS, shutdownTimeoutMs)), worker.stop()];
    await within(
      shutdownTimeoutMs,
      Promise.all(stopping).then(() => registry.idle()),
    ).catch(() => {
      logger.warn({ shutdownTimeoutMs }, "Stopping with work in flight. The next worker will settle it.");
    });
    await Promise.all([recorder.close(), counter.close()]);
    await ledger.close();
    logger.info({}, "Stopped.");
  }

  let reloading = Promise.resolve();
  let closing: Promise<void> | undefined;
  return Object.assign(state, {
    url: server.url,
    reload() {
      reloading = reloading.then(() => (closing ? undefined : reload()));
      return reloading;
    },
    close() {
      closing ??= close();
      return closing;
    },
  });
}

function keysNeedingRestart(atStart: Configuration, next: Configuration): string[] {
  const server = (["host", "port", "logLevel"] as const).filter(
    (key) => atStart.server[key] !== next.server[key],
  );
  const ledger = (["url", "retentionDays"] as const).filter(
    (key) => atStart.ledger[key] !== next.ledger[key],
  );
  return [...server.map((key) => `server.${key}`), ...ledger.map((key) => `ledger.${key}`)];
}
