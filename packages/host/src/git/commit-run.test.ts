import { appendFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { git, makeProject, tempFolder } from "@shrimp/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { copyOf } from "../../test/run-copies.ts";
import { put } from "../../test/trees.ts";
import { commitRun } from "./commit-run.ts";
import { snapshotRun } from "./run-result.ts";

async function commit(root, change, trustFilters = false) {
  const { copy, work } = await copyOf(root);
  if (typeof change === "function") change(work);
  else put(work, change);
  const step = { tree: await snapshotRun(copy), message: "Run", trailers: "A: b", time: 0, earlier: null };
  const made = await commitRun(copy, { branch: "run", replaces: null, steps: [step], trustFilters });
  rmSync(join(work, ".."), { recursive: true });
  git(root, "fsck", "--strict", "run");
  return made;
}

const touched = (root, sha) => git(root, "show", "--name-status", "--no-renames", "--format=", sha);

test("files, folders and links take each other's places", async () => {
  const root = makeProject({ "d/x": "x", f: "f" });
  const { sha } = await commit(root, (work) => {
    for (const path of ["d", "f"]) rmSync(join(work, path), { recursive: true });
    put(work, { "f/y": "y" });
    symlinkSync("f", join(work, "d"));
  });
  expect(touched(root, sha)).toBe("A\td\nD\td/x\nD\tf\nA\tf/y\n");
});

test.each(["sha1", "sha256"])("with no commit yet, the user's files come first (%s)", async (format) => {
  const root = makeProject({ a: "0" }, { git: false });
  git(root, "init", "-q", `--object-format=${format}`);
  const { sha, uncommittedSha } = await commit(root, { a: "1" });
  expect([touched(root, uncommittedSha), touched(root, sha)]).toEqual(["A\ta\n", "M\ta\n"]);
});

test("line ends and filters are as the user's git would store them", async () => {
  const root = makeProject({ ".gitattributes": "*.txt text\n*.key filter=upper\n", "filter.sh": "tr a-z A-Z" });
  git(root, "config", "filter.upper.clean", "sh filter.sh");
  put(root, { "a.txt": "a\r\n", "b.txt": "b\r\n", "a.key": "a", "b.key": "b" });
  git(root, "-c", "core.safecrlf=false", "add", ".");
  git(root, "commit", "-qm", "More");
  const change = { "a.txt": "c\r\n", "a.key": "c", "filter.sh": "cat" };
  await expect(commit(root, change)).rejects.toThrow('filter.upper.clean = "sh filter.sh"');
  const { sha, uncommittedSha } = await commit(root, change, true);
  expect([uncommittedSha, git(root, "show", `${sha}:a.txt`), git(root, "show", `${sha}:a.key`)]).toEqual([
    null,
    "c\n",
    "C",
  ]);
});

test("a filter of the user's global settings needs no leave, unless the repository extends it", async () => {
  const settings = makeProject({ config: '[filter "upper"]\nclean = tr a-z A-Z\n' }, { git: false });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(settings, "config"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const root = makeProject({ ".gitattributes": "*.key filter=upper\n" });
  expect(git(root, "show", `${(await commit(root, { "a.key": "c" })).sha}:a.key`)).toBe("C");
  git(root, "config", "lfs.extension.own.clean", "true");
  await expect(commit(root, { "a.key": "d" })).rejects.toThrow("lfs.extension.own.clean");
});

test.each([
  ["is not set up", "*.key filter=lock", {}, 'a.key must pass through the git filter "lock"'],
  ["only the run asks for", "", { ".gitattributes": "*.key filter=broken" }, "a.key must pass through"],
  ["fails", "*.key filter=broken", {}, "broken"],
])("a file is never stored as it is when its filter %s", async (_, attributes, more, cause) => {
  const root = makeProject({ ".gitattributes": attributes });
  git(root, "config", "filter.broken.clean", "false");
  await expect(commit(root, { "a.key": "the secret", ...more }, true)).rejects.toThrow(cause);
  expect(git(root, "cat-file", "--batch-all-objects", "--batch")).not.toContain("the secret");
});

test("a hook that cannot be switched off by its name is refused", async () => {
  const root = makeProject({ a: "0" });
  appendFileSync(join(root, ".git/config"), '[hook "é"]\nevent = reference-transaction\ncommand = true\n', "latin1");
  await expect(commit(root, { a: "1" })).rejects.toThrow("not UTF-8");
});

test("files that a sparse checkout lacks are not deleted", async () => {
  const root = join(tempFolder(), "sparse");
  git(makeProject({ a: "0", "far/b": "0" }), "clone", "-q", "--sparse", ".", root);
  const { sha, uncommittedSha } = await commit(root, { a: "1" });
  expect([uncommittedSha, touched(root, sha)]).toEqual([null, "M\ta\n"]);
});

test("a submodule stays a submodule, and a change inside it is refused", async () => {
  const root = makeProject({ a: "0" });
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", makeProject({ b: "0" }), "lib");
  git(root, "commit", "-qm", "Add lib");
  await expect(commit(root, { "lib/b": "1" })).rejects.toThrow("lib, which is a repository of its own");
  const { sha, uncommittedSha } = await commit(root, { a: "1" });
  expect([uncommittedSha, touched(root, sha)]).toEqual([null, "M\ta\n"]);
});

test("no repository, or no change, gets a clear refusal", async () => {
  await expect(commit(makeProject({ a: "0" }, { git: false }), { a: "1" })).rejects.toThrow("not a git repository");
  await expect(commit(makeProject({ a: "0" }), {})).rejects.toThrow("nothing to commit");
});
