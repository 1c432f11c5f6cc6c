import { expect, it } from "vitest";
import { alteringProxy } from "../../google/test/altering-proxy.ts";
import { setUp } from "../test/set-up.ts";
import { connectGoogle } from "./index.ts";

it("takes a reply with a row or a range missing for no answer", async () => {
  const adapter = {};
  const { google, held, start } = await setUp({ adapter });
  let losesRanges = true;
  const baseUrl = await alteringProxy(google.url, (reply) => {
    if (reply.updates) reply.updates.updatedRows = 0;
    if (losesRanges) reply.valueRanges?.pop();
  });
  adapter.connection = connectGoogle({ serviceAccount: google.serviceAccountKey, baseUrl });
  const { runner, save } = start();

  const { status, operationId } = await save({ name: "Dana" });
  expect(status).toBe("unknown");
  expect(await runner.operations.look(operationId)).toHaveProperty("couldNotLook");
  losesRanges = false;
  expect(await runner.operations.look(operationId)).toMatchObject({ state: "done" });
  expect(held().slice(1)).toEqual([["Dana", "", "id"]]);
});
