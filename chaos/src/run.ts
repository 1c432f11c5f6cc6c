import { Switchboard } from "./calls/switchboard.ts";
import { fillTomorrow, meddle } from "./calls/typed-bookings.ts";
import { shortfalls } from "./check/coverage.ts";
import { tellStory } from "./check/story.ts";
import { judge } from "./check/verdict.ts";
import { Disasters, disasterNames } from "./faults/disasters.ts";
import { startProviderFaults } from "./faults/provider-faults.ts";
import type { Stage } from "./stage/stage.ts";
import { summarise } from "./summary.ts";
import { Tally } from "./tally.ts";

const CALLS_AT_ONCE = 32;
/** Past two of the worker's longest back-offs. A run that settles sooner ends sooner. */
const SETTLE_LIMIT_MS = 630_000;
const STORIES_OF_EACH_KIND = 5;

export interface RunOptions {
  readonly seed: number;
  /** How many distinct writes to ask for, at least. Repeats and lookups come on top. */
  readonly operations: number;
  onProgress?(text: string): void;
}

export interface RunResult {
  readonly operations: number;
  readonly summary: string;
  /** Empty when every promise held, and the run did enough to show it. */
  readonly failures: readonly string[];
}

export async function runChaos(
  stage: Stage,
  { seed, operations, onProgress }: RunOptions,
): Promise<RunResult> {
  const typedIn = fillTomorrow(stage);
  const fired = { faults: new Tally(), disasters: new Tally() };
  const switchboard = new Switchboard(stage, seed);
  const { intents } = switchboard;
  // Before the gateways, which send the reminders as they start.
  const providerFaults = startProviderFaults(stage, seed, fired.faults);
  await Promise.all(stage.gateways.map((gateway) => gateway.start()));
  const disasters = new Disasters(stage, seed, operations, fired.disasters);

  async function keepCalling(): Promise<void> {
    while (intents.length < operations) {
      await switchboard.playCall();
      await disasters.keepUp(intents.length);
      onProgress?.(`${intents.length}/${operations} operations; ${fired.disasters}`);
    }
  }
  await Promise.all([
    ...Array.from({ length: CALLS_AT_ONCE }, keepCalling),
    meddle(typedIn, seed),
    switchboard.frontDesk.keepClearing(() => intents.length >= operations),
  ]);
  await disasters.over();
  await providerFaults.stop();

  const { violations, evidence, records } = await judge(stage, intents, SETTLE_LIMIT_MS, (open) =>
    onProgress?.(`waiting for ${open.length} to settle, such as ${open[0]?.detail}`),
  );
  const exercise = { intents, evidence, records, ...fired, disasterNames: disasterNames(stage) };
  const sources = { intents, evidence, records, log: stage.log, disasters: disasters.timeline };
  const byKind = [...Map.groupBy(violations, ({ kind }) => kind).values()];
  const told = byKind.flatMap((ofKind) => ofKind.slice(0, STORIES_OF_EACH_KIND));
  const untold = byKind.flatMap((ofKind) => ofKind.slice(STORIES_OF_EACH_KIND)).map(({ kind }) => kind);
  return {
    operations: intents.length,
    summary: summarise(exercise),
    failures: [
      ...told.map((violation) => tellStory(violation, sources)),
      ...(untold.length > 0 ? [`AND MORE  ${new Tally(untold)}`] : []),
      ...stage.crashes.map((crash) => `CRASH  ${crash}`),
      ...shortfalls(exercise).map((shortfall) => `TOO LITTLE SHOWN  ${shortfall}`),
    ],
  };
}
