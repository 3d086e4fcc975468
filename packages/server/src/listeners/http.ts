import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { ShrimpError } from "@shrimp/types";
import { type Caller, denial, onRevoked } from "../rpc/caller.ts";
import { loadOpenRpcDocument } from "../rpc/dispatch.ts";
import type { Hub } from "../rpc/hub.ts";
import { tooLarge } from "../rpc/limits.ts";
import { encodeError } from "../rpc/message.ts";
import type { Access, Refusal } from "./access.ts";
import { matches, type Route, roleFor } from "./route.ts";

const pathOf = (request: IncomingMessage) => request.url?.split("?")[0] ?? "";

function sendJson(response: ServerResponse, status: number, body: string, headers: Refusal["headers"] = {}): void {
  if (response.headersSent) return;
  response.writeHead(status, {
    "content-type": "application/json",
    "content-length": Buffer.byteLength(body),
    "cache-control": "no-store",
    ...headers,
  });
  response.end(body);
}

function refuse(response: ServerResponse, { status, error, headers }: Refusal): void {
  sendJson(response, status, encodeError(null, error), headers);
}

function wrongRoute(status: number): Refusal {
  const message = "This daemon serves POST /rpc, a WebSocket on /rpc, GET /openrpc.json and GET /health.";
  return { status, error: new ShrimpError(status === 404 ? "not_found" : "invalid_request", message) };
}

/** Gives nothing as soon as the body is known to be too large. The rest is then read and dropped. */
function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > maxBytes) return resolve(undefined);
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= maxBytes) return void chunks.push(chunk);
      chunks.length = 0;
      resolve(undefined);
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", reject);
  });
}

async function serveRpc(hub: Hub, request: IncomingMessage, response: ServerResponse, caller?: Caller) {
  const limits = hub.limits();
  const body = await readBody(request, limits.request_bytes);
  if (body === undefined) return refuse(response, { status: 413, error: tooLarge(limits) });

  const connection = hub.accept({
    caller,
    staysOpen: false,
    send: (reply) => sendJson(response, 200, reply),
    end() {},
  });
  response.on("close", () => connection.abort());
  await connection.receive(body);
  if (!response.headersSent) response.writeHead(204).end();
}

function ownRoutes(hub: Hub): Route[] {
  const document = (load: () => unknown): Omit<Route, "path"> => ({
    methods: ["GET", "HEAD"],
    isReadable: true,
    serve: async (_request, response) => sendJson(response, 200, JSON.stringify(await load())),
  });
  return [
    {
      path: "/rpc",
      methods: ["POST"],
      isReadable: true,
      serve: (request, response, _rest, caller) => serveRpc(hub, request, response, caller),
    },
    { path: "/openrpc.json", ...document(loadOpenRpcDocument) },
    { path: "/health", isPublic: true, ...document(() => ({ ok: true })) },
  ];
}

function admit(access: Access, request: IncomingMessage): Caller | Refusal {
  const caller = access.identify(request);
  return "error" in caller ? caller : (access.countRequest(request) ?? caller);
}

async function answer(routes: Route[], access: Access, request: IncomingMessage, response: ServerResponse) {
  const { method = "", headers } = request;
  const path = pathOf(request);

  const stranger = access.checkSource(request);
  if (stranger) return refuse(response, stranger);
  if (headers.origin) response.setHeader("access-control-allow-origin", headers.origin);
  // A browser asks leave before it sends the token.
  if (method === "OPTIONS" && headers.origin && headers["access-control-request-method"]) {
    return void response.writeHead(204, { "access-control-allow-headers": "authorization, content-type" }).end();
  }

  const route = routes.find((candidate) => matches(candidate, path));
  const caller = route?.isPublic ? access.countPublicRequest(request) : admit(access, request);
  if (caller && "error" in caller) return refuse(response, caller);
  if (!route) return refuse(response, wrongRoute(404));
  if (!route.methods.includes(method)) return refuse(response.setHeader("allow", route.methods), wrongRoute(405));
  if (caller) {
    const denied = denial(caller, roleFor(route), route.path);
    if (denied) return refuse(response, { status: 403, error: denied });
    const cutOff = (error: ShrimpError) =>
      response.headersSent ? response.destroy() : refuse(response, { status: 401, error });
    response.on("close", onRevoked(caller, cutOff));
  }
  await route.serve(request, response, path.slice(route.path.replace(/\*$/, "").length), caller);
}

function refuseUpgrade(socket: Duplex, { status, error }: Refusal): void {
  const body = encodeError(null, error);
  const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\nConnection: close`;
  socket.end(`HTTP/1.1 ${status} Refused\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
}

async function upgrade(
  hub: Hub,
  routes: Route[],
  access: Access,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
) {
  const caller = access.checkSource(request) ?? admit(access, request);
  if ("error" in caller) return refuseUpgrade(socket, caller);
  const route = routes.find((candidate) => matches(candidate, pathOf(request)));
  const error = route && denial(caller, roleFor(route), route.path);
  if (error) return refuseUpgrade(socket, { status: 403, error });
  if (route?.upgrade) {
    socket.on(
      "close",
      onRevoked(caller, () => socket.destroy()),
    );
    return route.upgrade(request, socket, head);
  }
  if (pathOf(request) !== "/rpc") return refuseUpgrade(socket, wrongRoute(404));
  (await import("./web-socket.ts")).serveWebSocket({ hub, access, caller }, request, socket, head);
}

/** HTTP and WebSocket for one listener, on a server of its own unless it is given one. */
export function createHttpServer(
  hub: Hub,
  access: Access,
  addedRoutes: Route[],
  onError: (error: unknown, method: string) => void,
  server: Server = createServer(),
): Server {
  const routes = [...ownRoutes(hub), ...addedRoutes];
  server.on("request", (request, response) => {
    answer(routes, access, request, response).catch((error) => {
      if (error instanceof ShrimpError && !response.headersSent) {
        return refuse(response, { status: error.kind === "not_found" ? 404 : 400, error });
      }
      // A caller that left in the middle of its request, or of the reply, is no fault of ours.
      const hasLeft = request.errored || error?.code === "ERR_STREAM_PREMATURE_CLOSE";
      if (!hasLeft) onError(error, `${request.method} ${pathOf(request)}`);
      response.destroy();
    });
  });

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    upgrade(hub, routes, access, request, socket, head).catch((error) => {
      onError(error, "WebSocket /rpc");
      socket.destroy();
    });
  });
  return server;
}
