import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Attachments } from "@shrimp/store";
import { messageOf } from "@shrimp/types";

export const SKILLS = "skills";
/** The attachment that names the files which may be run, with NUL between them. */
const EXECUTABLES = "skills.executables";
const MAX_FILES = 20_000;
const MAX_MIB = 256;

type Found = { name: string; size: number; mode: number } | { name: string; leftOutSince: string };

/** Follows links, since their targets may be missing where the backup is restored. One that loops or dangles is left. */
function* filesBelow(home: string, name: string, above: string[]): Generator<Found> {
  const path = join(home, name);
  if (!existsSync(path)) {
    if (name.includes("\ufffd")) yield { name, leftOutSince: "its name is not UTF-8" };
    return;
  }
  const [stats, real] = [statSync(path), realpathSync.native(path)];
  // The rest of the home holds the secret key and the port's token.
  if (`${real}/`.startsWith(`${home}/`) && !`${real}/`.startsWith(`${home}/${SKILLS}/`)) {
    yield { name, leftOutSince: "it leads to Shrimp's own files" };
  } else if (stats.isFile()) yield { name, size: stats.size, mode: stats.mode };
  else if (stats.isDirectory() && !above.includes(real)) {
    for (const entry of readdirSync(path)) yield* filesBelow(home, `${name}/${entry}`, [...above, real]);
  }
}

/** All of the home's skills, or none and the reason: they must not cost the user the backup of the database. */
export function packSkills(home: string): { attachments: Attachments; notes: string[] } {
  const attachments: Attachments = {};
  const executables: string[] = [];
  const notes: string[] = [];
  let [files, bytes] = [0, 0];
  try {
    for (const found of filesBelow(realpathSync.native(home), SKILLS, [])) {
      if ("leftOutSince" in found) {
        notes.push(`The backup lacks ${join(home, found.name)}, since ${found.leftOutSince}.`);
        continue;
      }
      const { name, size, mode } = found;
      files += 1;
      bytes += size;
      if (files > MAX_FILES || bytes > MAX_MIB * 2 ** 20)
        throw new Error(`it is over ${MAX_FILES} files or ${MAX_MIB} MiB`);
      attachments[name] = readFileSync(join(home, name));
      if (mode & 0o100) executables.push(name);
    }
  } catch (error) {
    return {
      attachments: {},
      notes: [`The backup lacks ${join(home, SKILLS)}, so copy that yourself: ${messageOf(error)}`],
    };
  }
  return { attachments: { ...attachments, [EXECUTABLES]: Buffer.from(executables.join("\0")) }, notes };
}

/** Writes a backup's skills into an empty folder, and tells whether it had any. No name can lead out of `skills`. */
export function unpackSkills(attachments: Attachments, folder: string): boolean {
  const executables = new Set(new TextDecoder().decode(attachments[EXECUTABLES]).split("\0"));
  const files = Object.entries(attachments).filter(
    ([name]) => name.startsWith(`${SKILLS}/`) && !name.split("/").includes(".."),
  );
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: executables.has(name) ? 0o700 : 0o600, flush: true });
  }
  return files.length > 0;
}
