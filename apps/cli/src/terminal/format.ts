import type { ChangedFile, FileChange, Result, Usage } from "@shrimp/types";
import { escaped, oneLine } from "./plain-text.ts";

// No Intl here: its first use costs more than the rest of a command's start-up.

export const thousands = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (value: number, noun: string) => `${thousands(value)} ${noun}${value === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

/** Local time, to the minute. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

export const dollars = (usd: number) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;

/** Never shows an unknown price as zero. */
export function cost({ cost_usd, calls, unpriced_calls }: Usage): string {
  if (calls > 0 && unpriced_calls === calls) return "price unknown";
  const amount = dollars(cost_usd);
  return unpriced_calls > 0 ? `${amount} + ${counted(unpriced_calls, "unpriced call")}` : amount;
}

export function usageSummary(usage: Usage): string {
  const cached = usage.cache_read_tokens > 0 ? ` (${thousands(usage.cache_read_tokens)} cached)` : "";
  const tokens = `${thousands(usage.input_tokens)} tokens in${cached}, ${thousands(usage.output_tokens)} out`;
  return `${cost(usage)} · ${counted(usage.calls, "model call")} · ${tokens}`;
}

export const fileName = (path: string) => escaped(path).replaceAll("\n", "\\n");

export const lineCounts = ({ binary, added_lines, removed_lines }: ChangedFile) =>
  binary ? "binary" : `+${added_lines} -${removed_lines}`;

export function fileLine(file: FileChange | ChangedFile): string {
  const line = (...parts: string[]) => `  ${[file.change.padEnd(8), ...parts].join("  ")}`;
  if (!("binary" in file)) return line(fileName(file.path));
  const names = [file.old_path ?? [], file.path].flat().map(fileName);
  return line(names.join(" → "), lineCounts(file));
}

const UNDONE = { added: "removed", deleted: "restored", modified: "restored" };

/** Says what an undo did to each file, which is the opposite of what the turn did. */
export function undoneLines({ text, files }: Result<"conversation.undo">): string {
  const heading = `Took back "${oneLine(text, 70)}"${files.length > 0 ? " and its changes:" : ", which changed no files."}`;
  return [heading, ...files.map(({ change, path }) => `  ${UNDONE[change].padEnd(8)}  ${fileName(path)}`)].join("\n");
}
