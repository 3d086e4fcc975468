import { existsSync } from "node:fs";
import { join } from "node:path";
import { carriedSettings } from "./clone.ts";
import { refuseOwnFilters } from "./own-programs.ts";
import { fromRaw, joinRecords, onDisk, parentsOf, type RawPath, splitRecords } from "./raw-path.ts";
import { askRepository, type Repository, readIfFile } from "./repository.ts";
import { setEntries, withScratchStore } from "./scratch-store.ts";
import { loadChanges, type TreeChange } from "./tree-diff.ts";
import { lineOf, storeGit, type TreeStore } from "./tree-store.ts";
import { LINK_MODE } from "./working-files.ts";

/** A store holds working files byte for byte. This turns them into what the user's own `git add` would store. */
export interface Committer {
  store: TreeStore;
  repository: Repository;
  settings: Map<string, string>;
  trustFilters: boolean;
}

/** Finds the submodule or nested repository that holds a path. A commit of the outer one cannot hold its files. */
export async function nestedRepositories({ store, repository }: Committer, commit: string | null) {
  const listing = commit ? splitRecords((await storeGit(store, ["ls-tree", "-r", "-d", "-z", commit])).output) : [];
  const submodules = new Set(listing.flatMap((record) => /^160000 [^\t]*\t(.*)$/s.exec(record)?.[1] ?? []));
  const isNested = (folder: RawPath) => submodules.has(folder) || existsSync(onDisk(repository.root, `${folder}/.git`));
  return (path: RawPath) => [...parentsOf(path), path].find(isNested);
}

/** The paths that pass through one of the user's filters, such as LFS or git-crypt. */
export async function filteredAmong({ repository, settings }: Committer, changes: TreeChange[]): Promise<Set<RawPath>> {
  const input = joinRecords(changes.flatMap(({ path, after }) => (after && after.mode !== LINK_MODE ? path : [])));
  const { output } = await askRepository(repository, ["check-attr", "-z", "--stdin", "filter"], { input });
  const isSetUp = (name = "") => settings.has(`filter.${name}.clean`) || settings.has(`filter.${name}.process`);
  return new Set(splitRecords(output).filter((_, at, records) => at % 3 === 0 && isSetUp(records[at + 2])));
}

/** Writes a parent's tree with some changes into the user's objects. `source` is the store's tree that holds them. */
export async function commitTree(committer: Committer, parent: string | null, source: string, changes: TreeChange[]) {
  const { store, repository, settings } = committer;
  const filtered = await filteredAmong(committer, changes);
  const plain = joinRecords(changes.flatMap(({ path, after }) => (after && !filtered.has(path) ? path : [])));
  const entries = changes.filter(({ after }) => !after);

  if (filtered.size > 0 && !committer.trustFilters) await refuseOwnFilters(settings, repository.root);
  // Filters run in the user's folder, so a filter that is a script of the project is their version and not the run's.
  for (const change of changes.filter(({ path }) => filtered.has(path))) {
    const [loaded] = await loadChanges(store, [{ ...change, before: undefined }]);
    if (!loaded?.after) continue;
    const args = ["hash-object", "-w", "--stdin", `--path=${fromRaw(change.path)}`];
    const id = lineOf(await askRepository(repository, args, { input: loaded.after.bytes }));
    entries.push({ path: change.path, after: { mode: loaded.after.mode, id } });
  }

  const asUser = {
    objects: join(repository.commonDir, "objects"),
    config: carriedSettings(settings),
    attributes: readIfFile(join(repository.commonDir, "info/attributes")).toString(),
  };
  return withScratchStore(
    store,
    async (scratch) => {
      const exact = { ...store, workTree: scratch.workTree };
      const environment = { GIT_INDEX_FILE: join(scratch.gitDir, "source-index") };
      await storeGit(exact, ["read-tree", source], { environment });
      await storeGit(exact, ["checkout-index", "-z", "--stdin"], { environment, input: plain });

      await scratch.git(["read-tree", parent ?? "--empty"]);
      await setEntries(scratch, entries);
      await scratch.git(["update-index", "--add", "--replace", "-z", "--stdin"], { input: plain });
      return lineOf(await scratch.git(["write-tree", "--missing-ok"]));
    },
    asUser,
  );
}
