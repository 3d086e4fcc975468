import { readFileSync } from "node:fs";
import { join } from "node:path";
import { homePaths } from "@shrimp/types/home";

/**
 * What Node is told when it runs the daemon. Under load V8 would grow its space for new objects by 28 MiB or more, for no
 * gain in speed. The launcher must reset each V8 flag here, or no cached code is used.
 */
export const NODE_FLAGS = ["--max-semi-space-size=2"];

// From the bundle in dist. An installed copy keeps the apps side by side, as a checkout does.
const DAEMON_FOLDER = join(__dirname, "../../daemon/dist");

export const DAEMON_PROGRAM = join(DAEMON_FOLDER, "shrimpd.cjs");

export const WORKER_MODULE = join(DAEMON_FOLDER, "worker.cjs");

export function installedBuild(): string {
  return readFileSync(join(DAEMON_FOLDER, "build-id"), "utf8").trim();
}

export const currentHome = () => homePaths(process.env);
