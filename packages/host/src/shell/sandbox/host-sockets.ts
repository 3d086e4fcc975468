import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { entryAt, realPathOf } from "../../policy/look-up.ts";

/** What to cover so that no socket that listens now can be reached. A read-only mount does not stop a connection. */
export function hostSockets(): string[] {
  const table = entryAt("/proc/net/unix") ? readFileSync("/proc/net/unix", "utf8") : "";
  const paths = new Set([...table.matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map((match) => match[1] ?? ""));
  const sockets = [...paths].flatMap((path) => realPathOf(path) ?? []).filter((path) => entryAt(path)?.isSocket());
  return process.getuid?.() === 0 ? sockets.map((socket) => closedFolderAbove(socket) ?? socket) : sockets;
}

/** Root sees into other users' private folders, but its sandbox does not, and can mount nothing inside them. */
function closedFolderAbove(path: string): string | undefined {
  const folder = dirname(path);
  const entry = folder === path ? undefined : entryAt(folder);
  if (!entry) return undefined;
  const isOpen = entry.uid === 0 || entry.mode & (entry.gid === 0 ? 0o010 : 0o001);
  return closedFolderAbove(folder) ?? (isOpen ? undefined : folder);
}
