import { once } from "node:events";
import { existsSync } from "node:fs";
import { ShrimpError } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { flag } from "../command-line/parameters.ts";
import { currentHome } from "../daemon/installation.ts";
import { type Launched, launchDaemon, spawnDaemon } from "../daemon/process.ts";
import { EXIT } from "../exit.ts";
import { report } from "../terminal/output.ts";

const loadConnection = () => import("../daemon/connection.ts");

async function runInForeground(clear: boolean) {
  const daemon = spawnDaemon(clear, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => daemon.kill(signal));
  const [code] = await once(daemon, "exit");
  return code === 0 ? EXIT.done : EXIT.failed;
}

async function startCleared(): Promise<Launched> {
  const launched = !(await (await loadConnection()).connectIfRunning()) && (await launchDaemon({ clear: true }));
  if (launched) return launched;
  throw new ShrimpError("conflict", "A daemon is running, so nothing was cleared. First stop it with: shrimp stop");
}

/** Where there is no socket, there is no daemon to ask first. */
async function startAsItIs(): Promise<Launched> {
  const launched = !existsSync(currentHome().socket) && (await launchDaemon());
  return launched || (await (await loadConnection()).startDaemon()).status;
}

const start = command({
  name: "start",
  summary: "Start the daemon. Commands that need it do so themselves",
  parameters: {
    clear: flag("First wipe the database: every conversation, run and stored key"),
    foreground: flag("Stay attached to this terminal"),
  },
  async run({ clear, foreground }) {
    if (foreground) return runInForeground(clear);
    const { pid, url } = await (clear ? startCleared() : startAsItIs());
    report(`Shrimp is running (pid ${pid}) at ${url}`);
    return EXIT.done;
  },
});

export const commands = [start];
