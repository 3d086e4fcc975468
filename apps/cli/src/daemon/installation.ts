import { readFileSync } from "node:fs";
import { join } from "node:path";
import { homePaths } from "@shrimp/types/home";

/** What Node is told when it runs the daemon. */
export const NODE_FLAGS: string[] = [];

// From the bundle in dist. An installed copy keeps the apps side by side, as a checkout does.
const DAEMON_FOLDER = join(__dirname, "../../daemon/dist");

export const DAEMON_PROGRAM = join(DAEMON_FOLDER, "shrimpd.cjs");

export const WORKER_MODULE = join(DAEMON_FOLDER, "worker.cjs");

export function installedBuild(): string {
  return readFileSync(join(DAEMON_FOLDER, "build-id"), "utf8").trim();
}

export const currentHome = () => homePaths(process.env);
