import { ShrimpError } from "@shrimp/types";
import { filteredAmong } from "./clean-filters.ts";
import { type Committer, commitTree, nestedRepositories } from "./commit-tree.ts";
import { holdsKeys } from "./ignore-rules.ts";
import { inTurn } from "./in-turn.ts";
import { withoutNamedHooks } from "./own-programs.ts";
import { fromRaw, type RawPath, splitRecords } from "./raw-path.ts";
import { askRepository, readSettings, realFolder, repositoryAt } from "./repository.ts";
import type { RunCopy } from "./run-copy.ts";
import { diffTrees } from "./tree-diff.ts";
import { lineOf, objectsOf } from "./tree-store.ts";

/** One run's part of a branch. */
export interface CommitStep {
  tree: string;
  message: string;
  trailers: string;
  /** In milliseconds. With it, the same step gives the same commit. */
  time: number;
  /** An earlier commit of this step, which is kept if it differs in nothing but `message`. */
  earlier: string | null;
}

export interface CommitRequest {
  branch: string;
  /** The only commit that the branch may be moved from. */
  replaces: string | null;
  /** From the copy's oldest ancestor to itself. */
  steps: CommitStep[];
  /** Also run the filters that only the repository's own settings name. */
  trustFilters?: boolean;
}

const UNCOMMITTED =
  "Uncommitted work from before the run\n\nThe run started from these changes, and did not make them.\n";
const SHRIMP = { name: "Shrimp", email: "shrimp@localhost" };

/**
 * Puts a branch in the user's repository: their HEAD of the time, then what they had not committed, if anything, then a
 * commit for each step that changed something. It writes objects and that one ref, and runs no hook.
 */
export function commitRun(copy: RunCopy, { branch, replaces, steps, trustFilters = false }: CommitRequest) {
  return inTurn(copy.projectRoot, async () => {
    const committer = await committerOf(copy, trustFilters);
    const nestedAt = await nestedRepositories(committer, copy.head);
    let tree = copy.ancestry[0] ?? copy.baseTree;
    const uncommitted = await commitUncommitted(committer, copy.head, tree, nestedAt, steps[0]?.time ?? 0);
    const start = uncommitted ?? copy.head;

    let tip = start;
    for (const step of steps) {
      const changes = await diffTrees(committer.store, tree, step.tree);
      const [nested] = changes.flatMap(({ path }) => nestedAt(path) ?? []);
      if (nested) {
        const cause = `The run changed files in ${fromRaw(nested)}, which is a repository of its own`;
        throw new ShrimpError("conflict", `${cause}, so one commit cannot hold them. Apply the run, and commit there.`);
      }
      if (changes.length > 0) {
        tip = await commit(
          committer,
          tip,
          { ...step, tree: await commitTree(committer, tip, step.tree, changes) },
          SHRIMP,
        );
      }
      tree = step.tree;
    }
    if (!tip || tip === start)
      throw new ShrimpError("conflict", "The run changed no file, so there is nothing to commit.");
    await moveBranch(committer, branch, tip, replaces);
    return { sha: tip, uncommittedSha: uncommitted };
  });
}

async function committerOf({ store, projectRoot, workspace }: RunCopy, trustFilters: boolean): Promise<Committer> {
  const repository = repositoryAt(realFolder(projectRoot), workspace.hidden);
  if (repository)
    return { store: objectsOf(store), repository, settings: await readSettings(repository), trustFilters };
  throw new ShrimpError(
    "conflict",
    `${projectRoot} is not a git repository, so it takes no commit. Apply the run instead.`,
  );
}

/** Leaves out what only looks changed in a byte-exact tree, and new files that hold keys. Null if nothing remains. */
async function commitUncommitted(
  committer: Committer,
  head: string | null,
  source: string,
  nestedAt: (path: RawPath) => RawPath | undefined,
  time: number,
): Promise<string | null> {
  const ask = (...args: string[]) => askRepository(committer.repository, args);
  const headTree = lineOf(
    await (head ? ask("rev-parse", `${head}^{tree}`) : ask("hash-object", "-t", "tree", "--stdin")),
  );
  const changes = await diffTrees(committer.store, headTree, source);
  if (changes.length === 0) return null;

  const filtered = await filteredAmong(committer, changes);
  const tagged = splitRecords((await ask("ls-files", "-t", "-z")).output);
  const notCheckedOut = new Set(tagged.flatMap((record) => (record.startsWith("S ") ? record.slice(2) : [])));
  const real = changes.filter(
    ({ path, before }) =>
      !nestedAt(path) && !notCheckedOut.has(path) && !(before ? filtered.has(path) : holdsKeys(path)),
  );
  const tree = await commitTree(committer, head, source, real);
  return tree === headTree
    ? null
    : commit(committer, head, { tree, message: UNCOMMITTED, trailers: "", time, earlier: null });
}

async function commit(
  { repository, settings }: Committer,
  parent: string | null,
  step: CommitStep,
  author?: typeof SHRIMP,
) {
  if (step.earlier) {
    const show = ["log", "-1", "--no-show-signature", "--format=%T %P%n%B", step.earlier, "--"];
    const shown = (await askRepository(repository, show, { answers: [128] })).output.toString().trimEnd();
    if (shown.startsWith(`${step.tree} ${parent ?? ""}\n`) && shown.endsWith(step.trailers)) return step.earlier;
  }
  const user = { name: settings.get("user.name") || SHRIMP.name, email: settings.get("user.email") || SHRIMP.email };
  const date = `@${Math.floor(step.time / 1000)} +0000`;
  const environment = {
    ...{ GIT_AUTHOR_NAME: (author ?? user).name, GIT_AUTHOR_EMAIL: (author ?? user).email, GIT_AUTHOR_DATE: date },
    ...{ GIT_COMMITTER_NAME: user.name, GIT_COMMITTER_EMAIL: user.email, GIT_COMMITTER_DATE: date },
  };
  const input = `${`${step.message.trim()}\n\n${step.trailers}`.trimEnd().replaceAll("\0", "")}\n`;
  const args = [
    "-c",
    "i18n.commitEncoding=UTF-8",
    "commit-tree",
    "--no-gpg-sign",
    ...(parent ? ["-p", parent] : []),
    step.tree,
  ];
  return lineOf(await askRepository(repository, args, { environment, input }));
}

async function moveBranch(
  { repository, settings }: Committer,
  branch: string,
  to: string,
  replaces: string | null,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const found = await askRepository(repository, ["for-each-ref", "--format=%(objectname)%00%(worktreepath)", ref]);
  const [tip = "", checkedOutIn] = lineOf(found).split("\0");
  if (tip === to) return;
  if (tip && tip !== replaces) {
    throw new ShrimpError("conflict", `The branch ${branch} has commits of your own. Rename it, and commit again.`);
  }
  if (checkedOutIn) {
    throw new ShrimpError(
      "conflict",
      `The branch ${branch} is checked out in ${checkedOutIn}. Leave it, and commit again.`,
    );
  }
  await askRepository(repository, ["update-ref", "--create-reflog", "-m", "shrimp run commit", ref, to, tip], {
    environment: withoutNamedHooks(settings),
  });
}
