import { isUtf8 } from "node:buffer";
import { type ChangedFile, ShrimpError } from "@shrimp/types";
import { fromRaw, splitRecords, toRaw } from "./raw-path.ts";
import type { RunCopy } from "./run-copy.ts";
import { isRecorded, objectsOf, storeGit, treeId } from "./tree-store.ts";

export interface RunFile extends ChangedFile {
  diff: string;
  /** The new text. Null if the file is deleted, binary or over 4 MiB. */
  content: string | null;
}

const CONTENT_LIMIT = 4 * 2 ** 20;
const PATCH_LIMIT = 256 * 2 ** 20;
const CHANGES: Record<string, ChangedFile["change"]> = { A: "added", D: "deleted", R: "renamed" };

/** What differs from the run's start, with renames found and lines counted. */
export async function runFiles({ store, baseTree }: RunCopy, tree: string): Promise<ChangedFile[]> {
  const args = ["diff-tree", "-r", "-z", "--find-renames", "--raw", "--numstat", baseTree, treeId(tree)];
  const records = splitRecords((await storeGit(objectsOf(store), args)).output);
  let at = 0;
  const next = () => records[at++] ?? "";

  // Git lists every change, and then the counts in the same order.
  const files: Pick<ChangedFile, "path" | "change" | "old_path">[] = [];
  while (records[at]?.startsWith(":")) {
    const change = CHANGES[next().split(" ").at(-1)?.charAt(0) ?? ""] ?? "modified";
    const old = change === "renamed" && { old_path: fromRaw(next()) };
    files.push({ path: fromRaw(next()), change, ...old });
  }
  return files
    .map((file) => {
      const [added, removed] = next().split("\t");
      if (file.change === "renamed") at += 2;
      return { ...file, binary: added === "-", added_lines: Number(added) || 0, removed_lines: Number(removed) || 0 };
    })
    .filter(({ path }) => isRecorded(store, toRaw(path)));
}

/** The change to one file, which a rename has under either name. */
export async function requireRunFile(copy: RunCopy, tree: string, path: string): Promise<ChangedFile> {
  const file = (await runFiles(copy, tree)).find((each) => each.path === path || each.old_path === path);
  if (file) return file;
  throw new ShrimpError("not_found", `The run did not change ${path}. Paths start at ${copy.projectRoot}.`);
}

export async function runFile(copy: RunCopy, tree: string, path: string): Promise<RunFile> {
  const file = await requireRunFile(copy, tree, path);
  const names = [file.path, file.old_path ?? []].flat().map((name) => `:(literal)${name}`);
  const [diff, blob] = await Promise.all([
    patchOf(copy, tree, names, "--find-renames"),
    file.change !== "deleted" &&
      !file.binary &&
      storeGit(objectsOf(copy.store), ["cat-file", "blob", `${tree}:${file.path}`]),
  ]);
  const isText =
    blob && blob.output.length <= CONTENT_LIMIT && isUtf8(blob.output) && !/^GIT binary patch$/m.test(diff);
  return { ...file, diff, content: isText ? blob.output.toString() : null };
}

/** A patch from the run's start to a tree, which `git apply` takes at the project's root. */
export function runDiff(copy: RunCopy, tree: string, path?: string): Promise<string> {
  return patchOf(copy, tree, path === undefined ? [] : [`:(literal)${path}`]);
}

/** One for each file. */
export const sectionsOf = (patch: string) => patch.split(/(?<=\n)(?=diff --git )/);

export async function patchOf({ store, baseTree }: RunCopy, tree: string, pathspecs: string[], ...flags: string[]) {
  const sections = async (binary: string) => {
    const args = ["-c", `diff.exact.binary=${binary}`, "diff-tree", "-p", "--binary", ...flags];
    const { output } = await storeGit(objectsOf(store), [...args, baseTree, treeId(tree), "--", ...pathspecs]);
    if (output.length > PATCH_LIMIT) {
      throw new ShrimpError("limit_exceeded", "The patch is over 256 MiB. Ask for single files, or apply the run.");
    }
    return sectionsOf(output.toString("latin1"));
  };
  const isText = (section: string) => isUtf8(Buffer.from(section, "latin1"));
  const plain = await sections("auto");
  // Text in another encoding would not survive as a string, so those files get a binary patch.
  const encoded = plain.every(isText) ? plain : await sections("true");
  return fromRaw(plain.map((section, at) => (isText(section) ? section : encoded[at])).join(""));
}
