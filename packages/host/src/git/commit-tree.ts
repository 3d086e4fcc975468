import { existsSync } from "node:fs";
import { join } from "node:path";
import { filteredAmong, refuseUnfiltered, storeFiltered } from "./clean-filters.ts";
import { carriedSettings } from "./clone.ts";
import { refuseOwnFilters } from "./own-programs.ts";
import { joinRecords, onDisk, parentsOf, type RawPath, splitRecords } from "./raw-path.ts";
import { type Repository, readIfFile } from "./repository.ts";
import { setEntries, withScratchStore } from "./scratch-store.ts";
import { loadChanges, type TreeChange } from "./tree-diff.ts";
import { lineOf, storeGit, type TreeStore } from "./tree-store.ts";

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

/** Writes a parent's tree with some changes into the user's objects. `source` is the store's tree that holds them. */
export async function commitTree(committer: Committer, parent: string | null, source: string, changes: TreeChange[]) {
  const { store, repository, settings } = committer;
  const filtered = await filteredAmong(committer, changes);
  const others = changes.filter(({ path, after }) => after && !filtered.has(path));
  const plain = joinRecords(others.map(({ path }) => path));
  const entries = changes.filter(({ after }) => !after);

  if (filtered.size > 0 && !committer.trustFilters) await refuseOwnFilters(settings, repository.root);
  for (const change of changes) {
    const filter = filtered.get(change.path);
    if (!filter) continue;
    const [loaded] = await loadChanges(store, [{ ...change, before: undefined }]);
    if (!loaded?.after) continue;
    const id = await storeFiltered(repository, change.path, filter, loaded.after.bytes);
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
      // The commit's own attributes may name a filter that the user lacks, or one that their folder does not ask for.
      await refuseUnfiltered(scratch.git, others, repository.root);
      await scratch.git(["update-index", "--add", "--replace", "-z", "--stdin"], { input: plain });
      return lineOf(await scratch.git(["write-tree", "--missing-ok"]));
    },
    asUser,
  );
}
