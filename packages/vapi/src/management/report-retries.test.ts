import { startSandbox } from "@callwright/sandbox";
import { expect, it, onTestFinished } from "vitest";
import { applySync, createVapiClient, inspectAssistant, prepareSync } from "./index.ts";

const url = "https://tools.example.com/vapi/harbor";
const plan = { type: "fixed", maxRetries: 3, baseDelaySeconds: 1 };

async function setUp(server, more = {}) {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const { vapi } = sandbox;
  const { id } = vapi.assistants.add({ model: { provider: "openai", model: "gpt-4o" }, server });
  const client = createVapiClient({ apiKey: vapi.apiKey, baseUrl: vapi.url });
  const target = { assistantId: id, serverUrl: url, tools: [], recordsReports: true, ...more };
  return {
    server: () => vapi.assistants.get(id).server,
    sync: async () => applySync(client, await prepareSync(client, target)),
    failures: async () => (await inspectAssistant(client, target)).filter(({ fix }) => fix),
  };
}

it("fails a server with no backoffPlan, until sync has given it one", async () => {
  const { server, sync, failures } = await setUp({ url, timeoutSeconds: 9 });
  expect(await failures()).toMatchObject([
    { subject: "assistant's server.backoffPlan", fix: "Run `callwright vapi sync`." },
  ]);

  await sync();

  expect(server()).toMatchObject({ url, timeoutSeconds: 9, backoffPlan: { maxRetries: 5 } });
  expect(await failures()).toEqual([]);
});

it.each([
  ["a plan with no retries", { ...plan, maxRetries: 0 }, {}, 1],
  ["a plan that excludes 503", { ...plan, excludedStatusCodes: [401, 503] }, {}, 1],
  ["a plan that retries 503", { ...plan, excludedStatusCodes: [401] }, {}, 0],
  ["no plan, where messages are relayed", undefined, { forwards: true }, 1],
  ["no plan, where nothing is kept of reports", undefined, { recordsReports: false }, 0],
])("judges %s, and leaves it to the user", async (_what, backoffPlan, more, faults) => {
  const { server, sync, failures } = await setUp({ url, backoffPlan }, more);

  await sync();

  expect(server().backoffPlan).toEqual(backoffPlan);
  expect(await failures()).toHaveLength(faults);
});
