import { ShrimpError } from "@shrimp/types";
import { fromRaw, joinRecords, type RawPath, splitRecords } from "./raw-path.ts";
import { askRepository, type Repository } from "./repository.ts";
import { type GitOptions, type GitResult, settingsAsVariables } from "./run-git.ts";
import type { TreeChange } from "./tree-diff.ts";
import { lineOf } from "./tree-store.ts";
import { LINK_MODE } from "./working-files.ts";

type Git = (args: string[], options: GitOptions) => Promise<GitResult>;

/** The filter that attributes give each of these files, if any. */
async function filtersOf(git: Git, changes: TreeChange[]) {
  const input = joinRecords(changes.flatMap(({ path, after }) => (after && after.mode !== LINK_MODE ? path : [])));
  const records = splitRecords((await git(["check-attr", "-z", "--stdin", "filter"], { input })).output);
  return records.flatMap((path, at): [RawPath, string][] => {
    const name = records[at + 2] ?? "";
    return at % 3 === 0 && !/^(unspecified|unset|set|)$/.test(name) ? [[path, fromRaw(name)]] : [];
  });
}

/** The paths that pass through one of the user's filters, such as LFS or git-crypt, each with its name. */
export async function filteredAmong(
  { repository, settings }: { repository: Repository; settings: Map<string, string> },
  changes: TreeChange[],
) {
  const named = await filtersOf((args, options) => askRepository(repository, args, options), changes);
  return new Map(
    named.filter(([, name]) => settings.get(`filter.${name}.clean`) || settings.get(`filter.${name}.process`)),
  );
}

/** Filters run in the user's folder, so a filter that is a script of the project is their version and not the run's. */
export async function storeFiltered(repository: Repository, path: RawPath, filter: string, input: Buffer) {
  // Unless a filter is required, git answers its failure by storing the file as it is.
  const environment = settingsAsVariables([[`filter.${filter}.required`, "true"]]);
  const args = ["hash-object", "-w", "--stdin", `--path=${fromRaw(path)}`];
  return lineOf(await askRepository(repository, args, { input, environment }));
}

/** Refuses files that are about to be stored as they are, if the attributes that `git` sees give one of them a filter. */
export async function refuseUnfiltered(git: Git, changes: TreeChange[], root: string): Promise<void> {
  const [missed] = await filtersOf(git, changes);
  if (!missed) return;
  const [path, filter] = missed;
  throw new ShrimpError(
    "conflict",
    `${fromRaw(path)} must pass through the git filter "${filter}", which is not set up for it in ${root}, so nothing was committed. ` +
      "Set it up, as with git-crypt unlock or git lfs install, or apply the run and commit with git.",
  );
}
