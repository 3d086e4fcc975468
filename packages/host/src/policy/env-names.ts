import { spawnSync } from "node:child_process";
import { basename, join, relative } from "node:path";
import { ENV_FILE } from "../git/ignore-rules.ts";
import { userEnvironment } from "../git/repository.ts";
import { NO_PROGRAMS } from "../git/run-git.ts";
import { foldersAbove } from "./is-inside.ts";
import { entryAt } from "./look-up.ts";

const EXAMPLE = /(^|[._-])(example|sample|template|dist|defaults?|schema)([._-]|$)/i;

export const isEnvName = (path: string) => ENV_FILE.test(basename(path)) && !EXAMPLE.test(basename(path));

export const repositoryAbove = (path: string) => foldersAbove(path).find((folder) => entryAt(join(folder, ".git")));

/** The paths that git ignores and does not track. Where git cannot tell, as outside a repository, that is all of them. */
export function keptOutOfGit(paths: string[]): string[] {
  const byRepository = new Map<string | undefined, string[]>();
  for (const path of paths) {
    const repository = repositoryAbove(path);
    byRepository.set(repository, [...(byRepository.get(repository) ?? []), path]);
  }
  return [...byRepository].flatMap(([repository, own]) => (repository && askGit(repository, own)) || own);
}

function askGit(repository: string, paths: string[]): string[] | undefined {
  const settings = [...NO_PROGRAMS, "-c", `safe.directory=${repository}`];
  const { status, stdout } = spawnSync("git", ["-C", repository, ...settings, "check-ignore", "-z", "--stdin"], {
    input: paths.map((path) => `./${relative(repository, path)}\0`).join(""),
    env: { PATH: process.env.PATH, GIT_ALLOW_PROTOCOL: "none", ...userEnvironment() },
    ...{ cwd: "/", encoding: "utf8", timeout: 5000 },
  });
  if (status !== 0 && status !== 1) return undefined;
  return stdout.split("\0").flatMap((path) => (path ? join(repository, path) : []));
}

/** Changes when the answer of `keptOutOfGit` may have. */
export function ignoreRulesFingerprint(paths: string[]): string {
  const folders = [...new Set(paths.flatMap(foldersAbove))];
  const rules = folders.flatMap((folder) =>
    [".gitignore", ".git/info/exclude", ".git/index"].map((name) => join(folder, name)),
  );
  return JSON.stringify([paths, rules.map((path) => entryAt(path)?.ctimeMs)]);
}
