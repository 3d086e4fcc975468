import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { folder } from "../command-line/values.ts";
import { chosenRemote } from "../daemon/chosen-remote.ts";

/** The file may have been deleted, or exist only in a run's copy. A remote's path is taken as it was typed. */
export function realPath(path: string): string {
  if (chosenRemote()) return folder(path, "PATH");
  return existsSync(path) ? realpathSync(path) : resolve(path);
}
