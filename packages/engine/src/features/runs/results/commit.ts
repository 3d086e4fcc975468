import { type CommitStep, commitRun } from "@shrimp/host";
import type { Params, RunDetail } from "@shrimp/types";
import { headline } from "../../../kernel/clip.ts";
import { requireSession } from "../../../services/lookups.ts";
import type { ResultDependencies } from "./dependencies.ts";
import { endedResult, type Link, lineageOf } from "./lineage.ts";
import { checkOutcome, oneLine } from "./report.ts";

const SUBJECT_LENGTH = 72;

/** Keeps a goal or a message from passing for the verdict, or from ending the message for git's reader of trailers. */
const asText = (message: string) => message.replace(/^(?=shrimp-[\w-]+\s*:|---)/gim, "> ");

function messageFor(goal: string): string {
  const subject = headline(goal, SUBJECT_LENGTH);
  return subject === goal.trim() ? subject : `${subject}\n\n${goal.trim()}`;
}

function trailersOf(run: RunDetail, tree: string): string {
  const verdict =
    run.tree === tree
      ? [
          ["Verdict", run.verifier_status],
          ...run.requirements.map((requirement) =>
            requirement.command
              ? ["Check", `${checkOutcome(run, requirement)}: ${requirement.command}`]
              : ["Unproved", requirement.text],
          ),
          ...run.notes.map((note) => ["Note", note]),
        ]
      : [["Verdict", "unverified"]];
  return [["Run", run.artifact_run_id], ...verdict, ["Tree", tree]]
    .map(([name, value = ""]) => `Shrimp-${name}: ${oneLine(value)}`)
    .join("\n");
}

export async function commit(
  { store, scopes, status }: ResultDependencies,
  { run_id, message, trust_filters }: Params<"run.commit">,
) {
  const ended = await endedResult(store, run_id);
  const redact = scopes.redactorFor(scopes.sentBy(requireSession(store, ended.run.sessionId)));

  function stepOf({ run, result, to }: Link): CommitStep {
    const given = run.id === run_id ? message : undefined;
    return {
      tree: to,
      message: redact(asText(given ?? messageFor(run.goal))),
      trailers: redact(trailersOf(status.detail({ run_id: run.id }), to)),
      time: result.finishedAt ?? result.createdAt,
      earlier: given ? null : run.commitSha,
    };
  }

  const branch = `shrimp/${ended.run.artifactRunId}`;
  const steps = lineageOf(store, ended).map(stepOf).reverse();
  const { sha, uncommittedSha } = await commitRun(ended.copy, {
    branch,
    replaces: ended.run.commitSha,
    steps,
    trustFilters: trust_filters,
  });
  store.runs.setCommit(run_id, branch, sha);
  return { branch, sha, uncommitted_sha: uncommittedSha };
}
