import { applyRun, requireRunFile, revertRunFiles, runDiff, runFile, runFiles, withholdBinaries } from "@shrimp/host";
import { type Params, type RunId, ShrimpError } from "@shrimp/types";
import { requireRun } from "../../../services/lookups.ts";
import { pageOfList } from "../../../services/paging.ts";
import { resultRunOf, stateOf } from "../run-keys.ts";
import type { ResultDependencies } from "./dependencies.ts";
import { endedResult, filesOf, unappliedPart } from "./lineage.ts";
import { redactorOfRun } from "./redactor-of-run.ts";

export type RunResults = ReturnType<typeof createRunResults>;

/** Shows a run's changes and brings them home. An ended run's are those that its evidence speaks for. */
export function createRunResults(dependencies: ResultDependencies) {
  const { store, feed, status } = dependencies;

  async function changesOf(id: RunId) {
    const run = resultRunOf(store, requireRun(store, id));
    const wasCopied = run.copy !== null || run.resultTree !== null;
    if (!wasCopied) return undefined;
    const { copy, tree } = await filesOf(run);
    // Only whole values: nothing in a patch was cut, and it must still apply where it holds no secret.
    const { deep: redact, markerFor } = await redactorOfRun(dependencies, run);
    async function shown(exact: string) {
      const diff = redact(await withholdBinaries(copy, exact, markerFor));
      return { diff, redacted: diff !== exact };
    }
    return { copy, tree, redact, shown };
  }

  return {
    async files({ run_id, ...page }: Params<"run.files">) {
      const changes = await changesOf(run_id);
      const { rows, next_cursor } = pageOfList(page, changes ? await runFiles(changes.copy, changes.tree) : []);
      return { files: rows, next_cursor };
    },

    async file({ run_id, path }: Params<"run.file">) {
      const changes = await changesOf(run_id);
      if (!changes) throw new ShrimpError("not_found", `Run ${run_id} has not changed any file.`);
      const file = await runFile(changes.copy, changes.tree, path);
      return { ...file, ...(await changes.shown(file.diff)), content: changes.redact(file.content) };
    },

    async diff({ run_id }: Params<"run.diff">) {
      const changes = await changesOf(run_id);
      return changes ? changes.shown(await runDiff(changes.copy, changes.tree)) : { diff: "", redacted: false };
    },

    async rollbackFile({ run_id, path }: Params<"run.rollback_file">) {
      const { run, result, copy, tree } = await endedResult(store, run_id);
      const file = await requireRunFile(copy, tree, path);
      const reverted = await revertRunFiles(copy, [file.path, file.old_path ?? []].flat());
      const reason = `${file.path} was rolled back, so the evidence is void. To check again: shrimp run check ${run_id}`;
      store.transaction(() => {
        // A run that was reopened meanwhile will reach a verdict of its own.
        if (requireRun(store, result.id).finishedAt !== null) store.runs.voidVerdict(result.id, reverted, reason);
        feed.notify(run.conversationId, "warning", reason);
      });
      return status.summary({ run_id });
    },

    async apply({ run_id, force }: Params<"run.apply">) {
      const ended = await endedResult(store, run_id);
      if (ended.run.status !== "completed" && !force) {
        const ending = ended.run.status === "failed" ? "failed" : "was cancelled";
        const advice = `To take its changes anyway: shrimp run apply ${run_id} --force`;
        throw new ShrimpError("conflict", `Run ${run_id} ${ending}. ${advice}`);
      }
      const { copy, runs } = unappliedPart(store, ended);
      const files = await applyRun(copy, ended.tree, ended.result.appliedTree ?? ended.tree);
      store.transaction(() => {
        for (const run of runs) if (run.appliedAt === null) store.runs.markApplied(run.id);
      });
      return { files };
    },

    commit: async (params: Params<"run.commit">) => (await import("./commit.ts")).commit(dependencies, params),

    bundle: async (params: Params<"run.bundle">) => (await import("./bundle.ts")).packRecord(dependencies, params),

    async workspaceBundle({ run_id }: Params<"run.workspace_bundle">) {
      const run = requireRun(store, run_id);
      const { agent } = stateOf(store, run_id).options;
      if (agent && run.finishedAt === null) {
        const advice = `Wait for run ${run_id} to end, or read: shrimp run diff ${run_id}`;
        throw new ShrimpError("conflict", `While ${agent} works, the files may hold its credentials. ${advice}`);
      }
      return (await import("./bundle.ts")).packFiles(dependencies, run, await filesOf(resultRunOf(store, run)));
    },

    replay: async (params: Params<"run.verify">) => (await import("./replay.ts")).replay(dependencies, params),
  };
}
