import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { keepAlive } from "../src/link/keep-alive.ts";

test("a link whose other end has gone silent is ended", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const silent = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  onTestFinished(() => server.close());
  let pings = 0;
  silent.on("ping", () => pings++);
  const [socket, request] = await once(server, "connection");
  keepAlive(socket, request.socket, 0.1);
  expect((await once(silent, "close"))[0]).toBe(1006);
  expect(pings).toBe(4);
});
