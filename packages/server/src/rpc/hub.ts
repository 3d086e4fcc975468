import { createTurnstile, DEFAULT_SETTINGS, ShrimpError, SubscriptionId } from "@shrimp/types";
import { type Connection, type ConnectionOptions, createConnection, type Peer } from "./connection.ts";
import type { RequestLimits } from "./limits.ts";

/** How long one caller's batch may hold the event loop before the others are served. */
const SLICE_MS = 10;

/** What the listeners share: the limits, and every open connection. */
export interface Hub {
  limits(): RequestLimits;
  /** The listener calls `abort()` on the connection when its peer is gone. */
  accept(peer: Peer): Connection;
  /** Refuses new calls, and gives those under way some time. The rest fail as `unavailable`, and every peer is ended. */
  stop(graceMs: number): Promise<void>;
}

/** Waits for the work, or for the time to pass. */
export function within(ms: number, work: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

export function createHub(options: Pick<ConnectionOptions, "handlers" | "limits" | "onError">): Hub {
  const open = new Map<Connection, Peer>();
  let stopping: ShrimpError | undefined;
  let lastId = 0;

  function limits(): RequestLimits {
    try {
      return options.limits();
    } catch {
      // Broken settings must not cut off the calls that report and mend them.
      return DEFAULT_SETTINGS.limits;
    }
  }

  const shared = {
    ...options,
    limits,
    turnstile: createTurnstile(SLICE_MS),
    nextId: () => SubscriptionId.parse(++lastId),
    refusal: () => stopping,
  };
  const allAnswered = () => Promise.all([...open.keys()].map((connection) => connection.answered()));

  return {
    limits,
    accept(peer) {
      const connection = createConnection(peer, shared);
      open.set(connection, peer);
      return {
        ...connection,
        abort(reason) {
          open.delete(connection);
          connection.abort(reason);
        },
      };
    },
    async stop(graceMs) {
      stopping = new ShrimpError("unavailable", "The Shrimp daemon is stopping. Start it again with: shrimp start");
      // A handler may be the caller, and its own call counts only once it has yielded.
      await Promise.resolve();
      await within(graceMs, allAnswered());
      for (const connection of open.keys()) connection.abort(stopping);
      await allAnswered();
      for (const peer of open.values()) peer.end();
    },
  };
}
