import { generateKeyPairSync, publicEncrypt } from "node:crypto";
import { expect, it } from "vitest";
import { z } from "zod";
import { ADMIN_TOKEN, askApi } from "../../test/console.ts";
import { callTool, eventually, serveInProcess, TOKEN } from "../../test/fixture.ts";
import { listen, startCrm } from "../../test/other-servers.ts";

const pair = generateKeyPairSync("rsa", { modulusLength: 2048 });
const privateKey = pair.privateKey.export({ type: "pkcs8", format: "pem" });
const encrypt = (text) =>
  publicEncrypt({ key: pair.publicKey, oaepHash: "sha256" }, Buffer.from(text)).toString("base64");

/** A gateway that has never had the tool list of its MCP server, which is down until `comeUp`. */
async function serveWithoutList(tools) {
  const crm = await startCrm({ ssn: z.string().optional() });
  let isUp = false;
  const front = await listen(({ method, headers, body }) =>
    isUp ? fetch(crm.url, { method, headers, body: body || undefined }) : new Response("", { status: 503 }),
  );
  const harbor = {
    timeZone: "America/New_York",
    auth: { token: TOKEN },
    vapi: { credentialId: "c1" },
    encryption: { privateKey },
    tools: [{ ...crm.entry, url: front.url, tools }],
  };
  const { url, gateway, log } = await serveInProcess({
    server: { adminToken: ADMIN_TOKEN },
    tenants: { harbor },
  });
  await gateway.tenants.get("harbor").ready();

  /** The call log, the ledger and the log, once the call has been recorded. */
  async function everythingKept() {
    const timeline = await eventually(async () => {
      const { steps } = await (await askApi(url, "/calls/harbor/conversation-1")).json();
      expect(steps[0].call).toBeDefined();
      return steps;
    });
    return JSON.stringify([timeline, await gateway.ledger.list({ limit: 10 }), log]);
  }

  function comeUp() {
    isUp = true;
  }

  return { crm, url, comeUp, everythingKept };
}

const misspelt = { create_ticket: { encrypted: ["snn"] }, find_contact: { encrypted: ["nmae"] } };
const plainCalls = [
  ["create_ticket", { title: "New patient", ssn: "078-05-1120" }],
  ["find_contact", { name: "078-05-1120" }],
];

it.each(plainCalls)("keeps no value of %s while a misspelt path cannot be checked", async (name, args) => {
  const { url, everythingKept } = await serveWithoutList(misspelt);

  expect(await callTool(url, name, args)).toMatchObject({ field: "error" });
  expect(await everythingKept()).not.toContain("078-05-1120");
});

it.each(plainCalls)("refuses the call of %s that first learns of a misspelt path", async (name, args) => {
  const { crm, url, comeUp, everythingKept } = await serveWithoutList(misspelt);
  comeUp();

  const answer = await callTool(url, name, args);

  expect(await everythingKept()).not.toContain("078-05-1120");
  expect(answer).toMatchObject({ code: "not_connected" });
  expect(JSON.stringify(crm.requests)).not.toContain("078-05-1120");
});

it.each([
  ["given", { title: "New patient", ssn: encrypt("078-05-1120") }],
  ["left out", { title: "New patient" }],
])("knows a redelivery from before the list, with the encrypted argument %s", async (_how, args) => {
  const { crm, url, comeUp, everythingKept } = await serveWithoutList({
    create_ticket: { encrypted: ["ssn"] },
  });
  const refusal = await callTool(url, "create_ticket", args);
  comeUp();

  // A model may use one id for two calls, so this one differs only in its arguments.
  expect(await callTool(url, "create_ticket", { ...args, title: "Other" })).toMatchObject({ status: "done" });
  expect(await callTool(url, "create_ticket", args)).toEqual(refusal);
  expect(crm.tickets.map(({ title }) => title)).toEqual(["Other"]);
  expect(await everythingKept()).toContain('"arguments":{"title":"Other"');
});
