import { appendFileSync, copyFileSync, existsSync, mkdirSync, renameSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { DEFAULT_SETTINGS, type Settings, ShrimpError } from "@shrimp/types";

interface LogOptions {
  redact(text: string): string;
  retention(): Pick<Settings["retention"], "log_bytes" | "log_files">;
}

export type Log = ReturnType<typeof createLog>;

/** The daemon's log, redacted and rotated. Writing to it never throws. `echo` gets each entry too. */
export function createLog(file: string, echo?: (entry: string) => void) {
  let options: LogOptions = { redact: (text) => text, retention: () => DEFAULT_SETTINGS.retention };

  /** The file is copied and emptied, not renamed, since it is also the stderr that Node's last words go to. */
  function rotateIfFull(): void {
    const { log_bytes, log_files } = options.retention();
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) < log_bytes) return;
    let free = 1;
    while (free < log_files && existsSync(`${file}.${free}`)) free++;
    for (; free > 1; free--) renameSync(`${file}.${free - 1}`, `${file}.${free}`);
    copyFileSync(file, `${file}.1`);
    truncateSync(file);
  }

  function describe(error: unknown): string {
    const isBug = error instanceof Error && !(error instanceof ShrimpError);
    const text = String(isBug ? (error.stack ?? error) : error);
    try {
      return options.redact(text);
    } catch {
      // The secrets cannot be read, so only the place of the failure is safe to tell.
      return ["(its message is withheld)", ...(text.match(/^ +at .*/gm) ?? [])].join("\n");
    }
  }

  return {
    configure(given: LogOptions): void {
      options = given;
    },

    /** `message` is our own wording. Whatever may hold a secret goes in `error`. */
    write(message: string, error?: unknown): void {
      const entry = `${new Date().toISOString()} ${message}${error === undefined ? "" : `: ${describe(error)}`}`;
      echo?.(entry);
      try {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        rotateIfFull();
        appendFileSync(file, `${entry}\n`, { mode: 0o600 });
      } catch {
        // The disk is full, and there is nowhere else to say so.
      }
    },
  };
}
