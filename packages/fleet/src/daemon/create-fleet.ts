import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Placement } from "@shrimp/engine";
import type { Files, RunCopy, Shell } from "@shrimp/host";
import { type Clock, type Finding, messageOf, type Settings } from "@shrimp/types";
import { type Layout, PROTOCOL } from "../link/protocol.ts";
import { openQueue, type Queue } from "../temporal/queue.ts";
import type { Leases } from "./leases.ts";
import { roomMaker } from "./make-room.ts";
import { fleetPlacement } from "./placement.ts";
import { remoteFiles } from "./remote-files.ts";
import { remoteShell } from "./remote-shell.ts";
import { fleetRoute } from "./route.ts";

export interface FleetOptions {
  /** Temporal's `host:port`. */
  address: string;
  apiKey?: string | undefined;
  /** Set-up commands and `hold_seconds` are read when they are needed, and the rest once. */
  settings(): Settings;
  /** Where Temporal's libraries may be installed. */
  libraryFolders: string[];
  home: string;
  userHome: string;
  clock: Clock;
  shell: Shell;
  files: Files;
}

export type Fleet = ReturnType<typeof createFleet>;

/** Each daemon has a task queue of its own, so that several can share a namespace. */
function queueName(home: string): string {
  const file = join(home, "fleet-queue");
  if (!existsSync(file)) writeFileSync(file, `shrimp-${randomUUID()}\n`, { flush: true });
  return readFileSync(file, "utf8").trim();
}

/** The daemon's side. Give `engine` to `createEngine` in place of this machine's own ports, and serve `route`. */
export function createFleet({
  address,
  apiKey,
  settings,
  libraryFolders,
  home,
  userHome,
  clock,
  ...own
}: FleetOptions) {
  const { namespace, tls, heartbeat_seconds: heartbeatSeconds } = settings().fleet;
  const meeting = { protocol: PROTOCOL, address, namespace, tls, queue: queueName(home), heartbeatSeconds };
  const leases: Leases = new Map();
  const { route, dropAll } = fleetRoute(meeting, leases);
  const makeRoom = roomMaker(leases, clock, () => settings().fleet.hold_seconds);
  let opened: Queue | undefined;
  const queue = () => (opened ??= openQueue(meeting, libraryFolders, apiKey));

  function setUpOf({ projectRoot }: RunCopy): Layout["setUp"] {
    const { fleet, limits } = settings();
    const isOurs = (path: string) => existsSync(path) && realpathSync.native(path) === projectRoot;
    const command = Object.entries(fleet.setup).find(([path]) => isOurs(path.replace(/^~/, () => userHome)))?.[1];
    return command ? { command, timeoutMs: Math.ceil(limits.check_seconds * 1000) } : null;
  }

  return {
    route,
    engine: {
      shell: remoteShell(own.shell, leases),
      files: remoteFiles(own.files, leases),
      placeRuns: (local: Placement) =>
        fleetPlacement(local, leases, { clock, heartbeatSeconds, queue, setUpOf, makeRoom }),
    },

    /** For `shrimp doctor`. */
    async finding(): Promise<Finding> {
      try {
        const workers = await queue().workers();
        if (workers.length > 0)
          return {
            name: "fleet",
            status: "ok",
            detail: `Asked for work in the last minutes: ${workers.join(", ")}`,
            fix: null,
          };
        const detail = "No worker has asked for work lately: all are busy, or there is none.";
        return { name: "fleet", status: "warning", detail, fix: "shrimp worker URL --token-file FILE" };
      } catch (error) {
        return {
          name: "fleet",
          status: "failed",
          detail: `Cannot ask Temporal at ${address}. ${messageOf(error)}`,
          fix: null,
        };
      }
    },

    /** Call it after the engine has stopped. */
    async close(): Promise<void> {
      dropAll();
      await opened?.close();
    },
  };
}
