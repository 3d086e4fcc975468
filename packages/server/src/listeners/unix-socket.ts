import { once } from "node:events";
import { chmodSync, lstatSync, unlinkSync } from "node:fs";
import type { Server as HttpServer } from "node:http";
import { createConnection, createServer, type Server } from "node:net";
import { ShrimpError } from "@shrimp/types";
import { MAX_SOCKET_PATH_BYTES } from "@shrimp/types/home";
import type { Hub } from "../rpc/hub.ts";
import { serveLines } from "./lines.ts";

/** Every HTTP method starts with a capital letter, and no JSON does. */
function startsHttp(chunk: Buffer): boolean {
  return /[A-Z]/.test(chunk.toString("latin1", 0, 1));
}

/** Serves both HTTP and lines of JSON, told apart by a connection's first byte. */
export function createSocketServer(hub: Hub, http: HttpServer): Server {
  return createServer({ allowHalfOpen: true }, (socket) => {
    const leftUnheard = () => socket.destroy();
    socket.on("error", () => socket.destroy());
    socket.once("end", leftUnheard);
    socket.once("data", (chunk) => {
      socket.off("end", leftUnheard);
      socket.pause().unshift(chunk);
      if (startsHttp(chunk)) http.emit("connection", socket);
      else serveLines(hub, socket);
      socket.resume();
    });
  });
}

/** Only a socket that refuses connections is known to be left over from a crash. */
async function removeIfStale(path: string): Promise<void> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isSocket()) throw new ShrimpError("conflict", `${path} is in the way of the socket. Move it elsewhere.`);

  const probe = createConnection({ path });
  const refused = await once(probe, "connect").then(
    () => false,
    (error) => error.code === "ECONNREFUSED",
  );
  probe.destroy();
  if (!refused) throw new ShrimpError("conflict", `A daemon already listens on ${path}. Stop it with: shrimp stop`);
  unlinkSync(path);
}

export async function bindSocket(server: Server, path: string): Promise<void> {
  if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) {
    throw new ShrimpError(
      "bad_config",
      `${path} is too long for a socket. Use at most ${MAX_SOCKET_PATH_BYTES} bytes.`,
    );
  }
  await removeIfStale(path);
  await once(server.listen({ path }), "listening");
  chmodSync(path, 0o600);
}
