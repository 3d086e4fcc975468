import type { Socket } from "node:net";
import type { WebSocket } from "ws";

const PINGS = 4;

/**
 * Ends a link on which nothing has come for this long, which TCP would take many minutes to do. Both sides ping, and
 * any byte counts, so a large message on a slow line is no silence. Nor is a stall of this process, which is one tick.
 */
export function keepAlive(socket: WebSocket, connection: Pick<Socket, "bytesRead">, seconds: number): void {
  let [heard, silences] = [0, 0];
  const ticking = setInterval(
    () => {
      silences = connection.bytesRead === heard ? silences + 1 : 0;
      heard = connection.bytesRead;
      if (silences >= PINGS) socket.terminate();
      else socket.ping();
    },
    (seconds * 1000) / PINGS,
  );
  socket.on("close", () => clearInterval(ticking));
}
