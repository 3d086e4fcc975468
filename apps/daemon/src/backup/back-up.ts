import { existsSync, mkdirSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { type Attachments, writeBackup } from "@shrimp/store";
import { messageOf, ShrimpError } from "@shrimp/types";
import type { HomePaths } from "@shrimp/types/home";
import { digestOf, KEY_DIGEST, KEY_FILE, readFromHome, SETTINGS_FILES, timeStamp } from "./contents.ts";
import { packSkills } from "./skills.ts";

/** A new name without an extension is a folder, so that the same command works the next day too. */
function chooseTarget(home: string, asked: string | undefined): string {
  const path = resolve(asked ?? join(home, "backups"));
  if (!existsSync(path) && (!extname(path) || asked?.endsWith("/"))) mkdirSync(path, { mode: 0o700 });
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) return join(path, `shrimp-${timeStamp()}.backup`);
  if (existing) throw new ShrimpError("conflict", `${path} exists already. Name a new file, or a folder.`);
  return path;
}

/** Writes the database, the settings and the skills to one file. It needs no daemon, and does not hold one up. */
export function backUp({ home, database }: HomePaths, asked: string | undefined, withKey: boolean) {
  if (!existsSync(database)) throw new ShrimpError("not_found", `There is nothing to back up: ${database} is missing.`);
  const key = readFromHome(home, KEY_FILE);
  const attachments: Attachments = key ? { [KEY_DIGEST]: digestOf(key) } : {};
  for (const name of withKey ? [...SETTINGS_FILES, KEY_FILE] : SETTINGS_FILES) {
    const content = readFromHome(home, name);
    if (content) attachments[name] = content;
  }
  const skills = packSkills(home);
  const keyNote = withKey
    ? "The backup holds the secret key, so whoever has the file can read your stored secrets."
    : `The backup lacks ${join(home, KEY_FILE)}, which its stored secrets need. Keep that apart, or use --with-key.`;

  try {
    const target = chooseTarget(home, asked);
    writeBackup(database, target, { ...attachments, ...skills.attachments });
    return { target, notes: [...skills.notes, ...(key ? [keyNote] : [])] };
  } catch (cause) {
    if (cause instanceof ShrimpError) throw cause;
    throw new ShrimpError("failed", `No backup was made: ${messageOf(cause)}`, { cause });
  }
}
