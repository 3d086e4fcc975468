import { type SpawnOptions, spawn } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@shrimp/sdk";
import { ShrimpError } from "@shrimp/types/core";
import { currentHome, DAEMON_PROGRAM, NODE_FLAGS } from "./installation.ts";

const STOP_SECONDS = 30;

export function spawnDaemon(clear: boolean, options: SpawnOptions) {
  const args = [...NODE_FLAGS, DAEMON_PROGRAM, ...(clear ? ["--clear"] : [])];
  const env = { ...process.env, SHRIMP_HOME: currentHome().home, ...options.env };
  return spawn(process.execPath, args, { cwd: "/", ...options, env });
}

/** A daemon that serves. */
export interface Launched {
  pid: number;
  url: string;
}

/** Starts a daemon in the background. Null means that another one holds the home, and may be starting or stopping. */
export async function launchDaemon({ clear = false } = {}): Promise<Launched | null> {
  const home = currentHome();
  mkdirSync(dirname(home.log), { recursive: true, mode: 0o700 });
  const log = openSync(home.log, "a", 0o600);
  const daemon = spawnDaemon(clear, {
    detached: true,
    stdio: ["ignore", log, log, "pipe"],
    env: { SHRIMP_READY_FD: "3" },
  });
  closeSync(log);
  daemon.unref();

  const line = await new Promise<string>((resolve, reject) => {
    daemon.on("error", reject);
    let text = "";
    const pipe = (daemon.stdio[3] as Readable).setEncoding("utf8");
    pipe.on("data", (chunk) => (text += chunk)).on("close", () => resolve(text));
  });
  if (!line) throw new ShrimpError("unavailable", `The daemon ended while starting. Its log is ${home.log}`);
  const answer: { ready?: Launched; error?: string } = JSON.parse(line);
  if (answer.error) throw new ShrimpError("unavailable", answer.error);
  return answer.ready ?? null;
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nothing may reap an orphan that has exited.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export async function waitForExit(pid: number): Promise<void> {
  const deadline = Date.now() + STOP_SECONDS * 1000;
  while (isAlive(pid)) {
    if (Date.now() > deadline) {
      throw new ShrimpError(
        "failed",
        `The daemon has not stopped after ${STOP_SECONDS} s. End it with: kill -9 ${pid}`,
      );
    }
    await sleep(5);
  }
}

export async function stopDaemon({ client, status }: { client: Client; status: { pid: number } }): Promise<void> {
  await client.daemon.stop({});
  await waitForExit(status.pid);
}
