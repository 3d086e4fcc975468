import { closeSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { messageOf, ShrimpError } from "@shrimp/types";
import { homePaths } from "@shrimp/types/home";
import manifest from "../package.json" with { type: "json" };
import { startDaemon } from "./daemon.ts";
import { createLog, type Log } from "./log.ts";

const USAGE = `Usage:
  shrimpd [--clear]                    Run the daemon in the foreground. --clear wipes its database first
  shrimpd backup [--with-key] [FILE]   Back the home up, also while a daemon runs
  shrimpd restore FILE                 Put a backup in the place of the database and settings
  shrimpd end-commands                 End the commands that a daemon left running when it died`;

type StartReport = { ready: { pid: number; url: string } } | { running: true } | { error: string };

/** Tells the client that started us how it went, on the descriptor that it named. */
function report(outcome: StartReport): void {
  const descriptor = Number(process.env.SHRIMP_READY_FD);
  if (!descriptor) return;
  try {
    writeSync(descriptor, `${JSON.stringify(outcome)}\n`);
    closeSync(descriptor);
  } catch (error) {
    console.error(`The client that started the daemon has gone: ${messageOf(error)}`);
  }
}

function logStrayFailures(log: Log): void {
  // One stray failure must not take every other conversation down with it.
  process.on("unhandledRejection", (error) => log.write("Unhandled", error));
  process.on("uncaughtException", (error) => {
    log.write("Crashed", error);
    process.exit(1);
  });
}

async function serve(clear: boolean): Promise<number> {
  // A client that starts the daemon points its stderr at the log file.
  const isDetached = Boolean(process.env.SHRIMP_READY_FD);
  const log = createLog(homePaths(process.env).log, isDetached ? undefined : console.error);
  logStrayFailures(log);
  const build = readFileSync(join(__dirname, "build-id"), "utf8").trim();
  const daemon = await startDaemon({ environment: process.env, version: manifest.version, build, clear, log });
  if (!daemon) {
    report({ running: true });
    if (!isDetached) console.error("A daemon is already running in this home. Stop it with: shrimp stop");
    return 1;
  }
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, daemon.stop);
  report({ ready: { pid: process.pid, url: daemon.url } });
  log.write(`Listening on ${daemon.socket} and ${daemon.url}`);
  await daemon.stopped;
  return 0;
}

async function main(args: string[]): Promise<number> {
  if (args.every((arg) => arg === "--clear")) return serve(args.length > 0);
  const [verb, file, ...extra] = args.filter((arg) => arg !== "--with-key");
  const withKey = args.includes("--with-key");
  const isWellFormed = extra.length === 0 && !file?.startsWith("-");

  if (isWellFormed && verb === "backup") {
    const { target, notes } = (await import("./backup/back-up.ts")).backUp(homePaths(process.env), file, withKey);
    for (const note of notes) console.error(note);
    console.log(target);
  } else if (isWellFormed && verb === "restore" && file && !withKey) {
    for (const note of (await import("./backup/restore.ts")).restore(homePaths(process.env), file)) console.error(note);
  } else if (verb === "end-commands" && args.length === 1) {
    await (await import("./end-commands.ts")).endCommands(homePaths(process.env).home);
  } else {
    console.error(USAGE);
    return args.includes("--help") ? 0 : 2;
  }
  return 0;
}

main(process.argv.slice(2))
  .catch((error) => {
    report({ error: messageOf(error) });
    console.error(error instanceof ShrimpError ? error.message : error);
    return 1;
  })
  .then(process.exit);
