import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { Caller, Role } from "../rpc/caller.ts";

/** Something served over HTTP, on the socket and the port. `Host`, `Origin`, the rate and the token are checked first. */
export interface Route {
  /** An exact path, or a prefix such as `/files/*`. The first route that matches is taken. */
  path: string;
  methods: string[];
  /** Needs no token on the port. */
  isPublic?: boolean;
  /** Open to read-only tokens. */
  isReadable?: boolean;
  /** Open to workers' tokens, and to no other caller. */
  isForWorkers?: boolean;
  /** `rest` is what `*` matched, still percent-encoded. A `ShrimpError` becomes a 404 if it is `not_found`, or else a 400. */
  serve(request: IncomingMessage, response: ServerResponse, rest: string, caller?: Caller): void | Promise<void>;
  /** Takes over a connection that asks for a WebSocket. It ends if its token is revoked. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export const roleFor = ({ isForWorkers, isReadable }: Route): Role =>
  isForWorkers ? "worker" : isReadable ? "read" : "write";

export function matches({ path }: Route, asked: string): boolean {
  return path.endsWith("*") ? asked.startsWith(path.slice(0, -1)) : asked === path;
}
