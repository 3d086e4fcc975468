import { spawn } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { removeTree } from "@shrimp/host";
import { type Client, connect, homePaths } from "@shrimp/sdk/node";
import { type Environment, ShrimpError } from "@shrimp/types";
import { outermost } from "./answer-places.ts";
import { DAEMON_PROGRAM } from "./installation.ts";
import { carrySettings } from "./user-settings.ts";

const STOP_MS = 15_000;

export interface DaemonOptions {
  /** The user's own, which names their home, model and keys. */
  environment: Environment;
  /** Folders that the daemon, and so the model's commands and file tools, must see as empty. */
  hidden: string[];
}

export interface PrivateDaemon {
  client: Client;
  /** For projects. It is deleted with the daemon's home. */
  scratch: string;
}

function launch(home: string, { environment, hidden }: DaemonOptions) {
  const covers = outermost([...hidden, homePaths(environment).home]).flatMap((path) => ["--tmpfs", path]);
  const args = ["--dev-bind", "/", "/", ...covers, "--die-with-parent", process.execPath, DAEMON_PROGRAM];
  const child = spawn("bwrap", args, {
    cwd: "/",
    // Ctrl-C is for the runner, which then stops the daemon in order.
    detached: true,
    env: { ...environment, SHRIMP_HOME: home, SHRIMP_READY_FD: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const log = text(child.stderr);
  const ended = new Promise<string | Promise<string>>((resolve) => {
    child.on("error", ({ message }) => resolve(`The evaluation needs Linux and bubblewrap (${message}).`));
    child.on("exit", () => resolve(log));
  });
  return { child, ended };
}

async function isReady(output: Readable): Promise<boolean> {
  for await (const line of createInterface(output)) return "ready" in JSON.parse(line);
  return false;
}

/** Runs `use` with a daemon in a new home, and then removes both. It refuses one that has no sandbox. */
export async function withPrivateDaemon<Result>(
  options: DaemonOptions,
  use: (daemon: PrivateDaemon) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(DAEMON_PROGRAM))
    throw new ShrimpError("bad_config", "Shrimp is not built. Run: npm start -- --version");
  // Not TMPDIR, which the sandbox may show: one evaluation must not see another's files.
  const scratch = mkdtempSync("/tmp/shrimp-work-");
  try {
    const paths = homePaths({ SHRIMP_HOME: join(scratch, "home") });
    const user = homePaths(options.environment);
    carrySettings(user, paths);
    const { child, ended } = launch(paths.home, options);
    let client: Client | undefined;
    try {
      if (!(await isReady(child.stdout))) {
        const cause = (await ended).trim().replaceAll(paths.config, user.config);
        throw new ShrimpError("bad_config", `The daemon did not start. ${cause}`);
      }
      client = await connect({ socket: paths.socket });
      await requireSandbox(client);
      return await use({ client, scratch });
    } finally {
      const overdue = setTimeout(() => child.kill("SIGKILL"), client ? STOP_MS : 0);
      // One that has died cannot answer.
      await client?.daemon.stop({}).catch(() => {});
      client?.close();
      await ended;
      clearTimeout(overdue);
    }
  } finally {
    await removeTree(scratch);
  }
}

async function requireSandbox(client: Client): Promise<void> {
  const { findings } = await client.daemon.doctor({});
  const sandbox = findings.find(({ name }) => name === "sandbox");
  if (sandbox?.status === "ok") return;
  throw new ShrimpError(
    "bad_config",
    `The evaluation needs a sandbox. ${sandbox?.detail} ${sandbox?.fix ?? ""}`.trim(),
  );
}
