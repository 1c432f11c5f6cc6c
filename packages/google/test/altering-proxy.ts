import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Stands before a stand-in, and lets `alter` change each reply's JSON in place. Resolves to its URL. */
export async function alteringProxy(target, alter) {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const reply = await fetch(new URL(url, target), { method, headers, body: (await text(request)) || null });
    const json = await reply.json();
    alter(json);
    response.writeHead(reply.status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
