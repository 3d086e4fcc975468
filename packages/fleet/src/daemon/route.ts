import type { Route } from "@shrimp/server";
import { WebSocketServer } from "ws";
import { keepAlive } from "../link/keep-alive.ts";
import { MAX_MESSAGE_BYTES } from "../link/peer.ts";
import { CLOSE, Claim, FLEET_PATH, type Meeting, PROTOCOL } from "../link/protocol.ts";
import type { Leases } from "./leases.ts";

const POLICY_VIOLATION = 1008;

/** Where workers come in. The listener has checked that their token is a worker's, and ends the link if it is revoked. */
export function fleetRoute(meeting: Meeting, leases: Leases) {
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  const route: Route = {
    path: FLEET_PATH,
    methods: ["GET"],
    isForWorkers: true,
    serve: (_request, response) =>
      void response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(meeting)),
    upgrade: (request, connection, head) =>
      server.handleUpgrade(request, connection, head, async (socket) => {
        socket.on("error", () => socket.terminate());
        keepAlive(socket, request.socket, meeting.heartbeatSeconds);
        const query = Object.fromEntries(new URLSearchParams(request.url?.split("?")[1]));
        if (Number(query.protocol) !== PROTOCOL) return socket.close(CLOSE.otherProtocol);
        const claim = Claim.safeParse(query).data;
        if (!claim) return socket.close(POLICY_VIOLATION);
        const lease = leases.get(claim.run);
        const refusal = lease ? await lease.accept(socket, claim) : CLOSE.done;
        if (refusal) socket.close(refusal);
      }),
  };

  /** A frozen worker would never finish the closing handshake. */
  function dropAll(): void {
    for (const socket of server.clients) socket.terminate();
  }

  return { route, dropAll };
}
