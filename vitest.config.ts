import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";

const allTests = ["{packages,apps}/*/{src,test}/**/*.test.ts", "{bench,chaos,tests}/**/*.test.ts"];

/** Left out of `npm test`, to keep that short. `pnpm test:long` runs them, and CI runs both. */
const longTests = [
  "chaos/test/*.test.ts",
  "tests/released/*.test.ts",
  "tests/{adapter-guide,examples,later-work}.test.ts",
  "apps/gateway/test/after-crash.test.ts",
  "apps/gateway/src/{logger,program}.test.ts",
  "apps/gateway/src/commands/*.test.ts",
  "apps/gateway/src/console/page*.test.ts",
  "apps/gateway/src/operations/stranded.test.ts",
  "apps/gateway/src/sandbox/rehearse.test.ts",
  "packages/caldav/src/{contract,model}.test.ts",
  "packages/microsoft/src/appointments.test.ts",
];

export default defineConfig({
  // Workspace packages resolve to their source, so a test run needs no build of its own.
  ssr: { resolve: { conditions: ["@callwright/source", "node"] } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "short", include: allTests, exclude: [...configDefaults.exclude, ...longTests] },
      },
      { extends: true, test: { name: "long", include: longTests } },
    ],
    // Neither UTC nor any test's business zone, so code that leans on the host's zone fails.
    env: { TZ: "Asia/Kathmandu" },
    // Many tests wait on another process, so they take one worker more than there are cores.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
