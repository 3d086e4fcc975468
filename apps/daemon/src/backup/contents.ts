import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The files of the home that a backup carries beside the database and the skills. No other name is ever restored. */
export const SETTINGS_FILES = ["shrimp.yml", "AGENTS.md", "mcp.json"];
export const KEY_FILE = "secret.key";
/** Tells whether a key is the backup's own, where the key itself was left out. */
export const KEY_DIGEST = "secret.key.sha256";

export function readFromHome(home: string, name: string): Buffer | undefined {
  return existsSync(join(home, name)) ? readFileSync(join(home, name)) : undefined;
}

export const digestOf = (key: Uint8Array) => createHash("sha256").update(key).digest();

/** The time now, as it can stand in a file's name. */
export const timeStamp = () => new Date().toISOString().replace(/[:.]/g, "-");
