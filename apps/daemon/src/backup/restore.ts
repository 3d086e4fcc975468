import {
  appendFileSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Attachments, clearStore, openStore, type Store, unpackBackup } from "@shrimp/store";
import { messageOf, ShrimpError, systemClock } from "@shrimp/types";
import type { HomePaths } from "@shrimp/types/home";
import { lockHome, prepareHome } from "../home.ts";
import { digestOf, KEY_DIGEST, KEY_FILE, readFromHome, SETTINGS_FILES, timeStamp } from "./contents.ts";
import { haltWork } from "./halt-work.ts";
import { SKILLS, unpackSkills } from "./skills.ts";

const RESTORABLE = [...SETTINGS_FILES, KEY_FILE];

function lacksKey(home: string, attachments: Attachments): boolean {
  const digest = attachments[KEY_DIGEST];
  const key = attachments[KEY_FILE] ?? readFromHome(home, KEY_FILE);
  return digest !== undefined && !(key && digestOf(key).equals(digest));
}

/** One secret that cannot be decrypted would stop all work. */
function dropSecrets(store: Store): string[] {
  const names = store.secrets.all().map(({ name }) => name);
  for (const name of names) store.secrets.remove(name);
  store.retention.dropSealed();
  return names;
}

/** Fits the unpacked database to this home. Returns what the user should know. */
function adapt(database: string, home: string, attachments: Attachments): string[] {
  const store = openStore(database, systemClock);
  try {
    return store.transaction(() => {
      for (const id of store.retention.endedRunsWithCopies()) {
        if (!existsSync(join(home, "runs", `${store.runs.get(id)?.artifactRunId}`))) store.retention.clearCopy(id);
      }
      const lost = lacksKey(home, attachments) ? dropSecrets(store).join(", ") : "";
      store.entries.renewInstance();
      // Some of them may have been revoked since.
      const revoked = store.tokens.all().flatMap(({ name }) => store.tokens.remove(name)?.name ?? []);
      const notes = [
        revoked.length > 0 &&
          `Named tokens are not restored: ${revoked.join(", ")}. Make new ones with shrimp token create.`,
        haltWork(store) > 0 && "Work that was under way is not resumed: runs are paused, and other turns are ended.",
        store.schedules.pause("A backup was restored.") > 0 &&
          "Schedules are paused, since they may have fired after the backup. To go on: shrimp schedule resume --all",
        lost &&
          `Left out, because this home lacks their key: ${lost}. Set them with shrimp secret set, or put the old ${KEY_FILE} in ${home} and restore again.`,
      ];
      return notes.flatMap((note) => note || []);
    });
  } finally {
    store.close();
  }
}

/** Copies what is about to be replaced, byte for byte, since it may be damaged. The home is whole until this is done. */
function setAside(home: string, database: string, folder: string): void {
  const paths = [database, `${database}-wal`, ...RESTORABLE.map((name) => join(home, name))].filter(existsSync);
  for (const path of paths) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    copyFileSync(path, join(folder, basename(path)));
    appendFileSync(join(folder, basename(path)), "", { flush: true });
  }
}

/** The folder is moved, and if it is a link, what that leads to stays as it is. */
function replaceSkills(home: string, staging: string, aside: string): void {
  if (lstatSync(join(home, SKILLS), { throwIfNoEntry: false })) {
    mkdirSync(aside, { recursive: true, mode: 0o700 });
    renameSync(join(home, SKILLS), join(aside, SKILLS));
  }
  renameSync(join(staging, SKILLS), join(home, SKILLS));
}

function replace(home: string, database: string, backup: string, staging: string): string[] {
  const staged = join(staging, basename(database));
  const attachments = unpackBackup(backup, staged);
  const notes = adapt(staged, home, attachments);
  const hasSkills = unpackSkills(attachments, staging);
  const aside = join(home, "backups", `replaced-${timeStamp()}`);
  setAside(home, database, aside);

  clearStore(database);
  renameSync(staged, database);
  for (const [name, content] of Object.entries(attachments).filter(([name]) => RESTORABLE.includes(name))) {
    writeFileSync(join(staging, name), content, { mode: 0o600, flush: true });
    renameSync(join(staging, name), join(home, name));
  }
  if (hasSkills) replaceSkills(home, staging, aside);
  return [`Restored ${backup}.`, ...notes, ...(existsSync(aside) ? [`What it replaced is in ${aside}`] : [])];
}

/** Checks a backup, and puts it in the place of the home's database, settings and skills. Returns what to tell the user. */
export function restore(paths: HomePaths, file: string): string[] {
  const backup = resolve(file);
  if (!existsSync(backup) || !statSync(backup).isFile()) {
    throw new ShrimpError("not_found", `${backup} is not a file. Name one that shrimp backup has made.`);
  }
  const home = prepareHome(paths.home);
  const unlock = lockHome(home);
  if (!unlock) {
    throw new ShrimpError("conflict", "A daemon is running, so nothing was restored. First stop it with: shrimp stop");
  }
  const staging = join(home, "restoring");
  const clearStaging = () => rmSync(staging, { recursive: true, force: true });
  try {
    clearStaging();
    mkdirSync(staging);
    return replace(home, paths.database, backup, staging);
  } catch (cause) {
    if (cause instanceof ShrimpError) throw cause;
    throw new ShrimpError("failed", `${backup} could not be restored: ${messageOf(cause)}`, { cause });
  } finally {
    clearStaging();
    unlock();
  }
}
