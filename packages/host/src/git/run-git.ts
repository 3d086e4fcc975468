import { spawn } from "node:child_process";
import { ShrimpError } from "@shrimp/types";

export interface GitOptions {
  input?: Buffer | string;
  environment?: Record<string, string | undefined>;
  signal?: AbortSignal;
  /** Exit codes other than 0 that are answers, not failures. */
  answers?: number[];
}

export interface GitResult {
  code: number;
  output: Buffer;
  /** The end of what git wrote to stderr. */
  complaint: string;
}

const TIME_LIMIT_MS = 15 * 60_000;
const OUTPUT_LIMIT = 2 ** 30;

/** Whatever a repository's own settings say, git starts no hook or monitor. */
export const NO_PROGRAMS = ["-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];

/** Runs git in a folder with a bare environment and no way to fetch. It settles only once git has ended. */
export function runGit(folder: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const { input, environment, signal, answers = [] } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // Starting from "/" keeps a relative entry of PATH from finding a `git` among the project's files.
    const child = spawn("git", ["-C", folder, ...NO_PROGRAMS, ...args], {
      cwd: "/",
      env: { PATH: process.env.PATH, LC_ALL: "C", GIT_ALLOW_PROTOCOL: "none", ...environment },
      timeout: TIME_LIMIT_MS,
      signal,
    });
    const chunks: Buffer[] = [];
    let size = 0;
    let complaint = "";
    child.stdout.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > OUTPUT_LIMIT) child.kill();
      else chunks.push(chunk);
    });
    child.stderr.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-2000);
    });
    // Git may end before it has read its input. Its exit code tells why.
    child.stdin?.on("error", () => {}).end(input);
    child.on("error", (cause) => {
      if (signal?.aborted) return;
      reject(new ShrimpError("failed", `Cannot start git (${cause.message}). Install it and try again.`, { cause }));
    });
    child.on("close", (code, killedBy) => {
      if (signal?.aborted) return reject(signal.reason);
      if (size > OUTPUT_LIMIT) {
        return reject(new ShrimpError("limit_exceeded", "These changes hold over 1 GiB, too much to handle at once."));
      }
      if (code !== null && (code === 0 || answers.includes(code))) {
        return resolve({ code, output: Buffer.concat(chunks), complaint });
      }
      reject(
        new ShrimpError("failed", `git failed in ${folder}: ${complaint.trim() || `ended by ${killedBy ?? code}`}`),
      );
    });
  });
}

/** Does what `-c` does, also for a name with "=" in it. */
export function settingsAsVariables(settings: [name: string, value: string][]): Record<string, string> {
  const pairs = settings.flatMap(([name, value], at) => [
    [`GIT_CONFIG_KEY_${at}`, name],
    [`GIT_CONFIG_VALUE_${at}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(settings.length), ...Object.fromEntries(pairs) };
}
