import type { Workbench } from "@shrimp/host";
import type { RunRow, Store } from "@shrimp/store";
import { type Evidence, type EvidenceStage, type Requirement, ShrimpError } from "@shrimp/types";
import * as z from "zod";
import type { Scope } from "../../../kernel/scope.ts";
import { defineTool } from "../../../kernel/tool.ts";
import { reportCommand } from "../../../services/commands.ts";
import type { Services } from "../../../services/services.ts";
import { attemptKey } from "../run-keys.ts";
import { digest } from "./digest.ts";
import { compareReports } from "./reports/compare-reports.ts";
import { readReport, type TestReport } from "./reports/test-report.ts";
import { type Trial, trialRunner } from "./trial.ts";

const ANNOUNCEMENTS: Record<EvidenceStage, string> = {
  start: "Checking before the work",
  result: "Checking the work",
  original_tests: "Checking with only the original tests",
  new_tests: "Trying the new tests on the old code, where they should fail",
  completion: "Checking that the tests run to their end",
  install: "Installing the dependencies",
};

export type Check = Requirement & { command: string };
export type Outcome = Evidence & { report: TestReport | null };

/** Runs checks on the clean copy and records their evidence. Only the executor can call the tool that does it. */
export function createChecks(
  { store, clock, feed, commands, interactions, toolPipeline }: Services,
  workbench: Workbench,
) {
  const perform = trialRunner({ commands, interactions }, workbench);
  /** What each call under way is for. The call itself holds only what the user should see of it. */
  const underWay = new Map<string, { trial: Trial; check: Check }>();

  const withReport = (evidence: Evidence): Outcome => ({
    ...evidence,
    report: JSON.parse(store.evidence.report(evidence.id)),
  });

  const startOf = (run: RunRow, { id }: Pick<Check, "id">) =>
    store.evidence.list(run.id).findLast(({ stage, requirement_id }) => stage === "start" && requirement_id === id);

  const tool = defineTool({
    name: "check",
    description: "Runs one command on a clean copy of a run's files, in a fresh sandbox.",
    input: z.lazy(() => z.object({ command: z.string(), stage: z.string(), tree: z.string() })),
    effect: "idempotent",
    offer: "executor",
    approval: ({ command }, scope) => commands.approval(command, scope),
    async run({ command }, context) {
      const call = underWay.get(context.callKey);
      if (!call) throw new ShrimpError("conflict", "Only a run can start its checks.");
      const { trial, check } = call;
      const began = clock.now();
      const { result, remark } = await perform(command, trial, context);
      const duration_ms = Math.round(clock.now() - began);

      const { ok, output: reported } = reportCommand(result, [remark]);
      const whole = context.redact(reported);
      const report = trial.stage === "install" ? null : readReport(whole);
      const start = trial.stage === "start" ? undefined : startOf(trial.run, check);
      const output = digest(whole, context.outputLimit);
      const evidence = {
        ...{ requirement_id: check.id, command, phase_id: trial.phaseId, attempt: trial.attempt, stage: trial.stage },
        ...{ tree: trial.tree, checked_tree: trial.checkedTree, exit_code: result.exitCode, duration_ms, output },
        tests:
          report && compareReports(trial.stage === "start" ? report : start ? withReport(start).report : null, report),
      };
      const failure = result.ending === "exited" ? `Failed with exit status ${result.exitCode}` : "Did not finish";
      store.transaction(() => {
        store.evidence.add(evidence, JSON.stringify(report));
        const level = trial.stage === "new_tests" ? "info" : ok ? "success" : "warning";
        const text = `${ok ? "Passed" : failure} in ${(duration_ms / 1000).toFixed(1)} s: ${command}`;
        feed.notify(context.conversationId, level, text);
      });
      return { ok, output };
    },
  });

  const recorded = (trial: Trial, check: Check) =>
    store.evidence
      .list(trial.run.id)
      .find(
        ({ requirement_id, attempt, stage, tree, checked_tree }) =>
          requirement_id === check.id &&
          attempt === trial.attempt &&
          stage === trial.stage &&
          tree === trial.tree &&
          checked_tree === trial.checkedTree,
      );

  async function call(trial: Trial, check: Check, scope: Scope): Promise<Outcome> {
    const { run, stage, checkedTree } = trial;
    const { command } = check;
    const key = `${attemptKey(run.id, trial.phaseId, trial.attempt)}:${stage}:${check.id}:${checkedTree}`;
    feed.notify(run.conversationId, "info", `${ANNOUNCEMENTS[stage]}: ${command}`);
    underWay.set(key, { trial, check });
    const invocation = { key, name: tool.name, arguments: { command, stage, tree: checkedTree } };
    const { output } = await toolPipeline({ ...invocation, actor: "executor" }, scope).finally(() =>
      underWay.delete(key),
    );
    scope.signal.throwIfAborted();
    const evidence = recorded(trial, check);
    if (!evidence) throw new ShrimpError("failed", `The check \`${command}\` could not run. ${output}`);
    return withReport(evidence);
  }

  return {
    tool,
    withReport,

    /** The latest evidence of a check on the starting files. */
    startOf(run: RunRow, check: Pick<Check, "id">): Outcome | undefined {
      const evidence = startOf(run, check);
      return evidence && withReport(evidence);
    },

    /** Installs what a trial needs, once. Resolves to the evidence if that fails. It is filed under `check`. */
    async install(trial: Trial, check: Check, scope: Scope): Promise<Outcome | undefined> {
      if (!trial.install || (await workbench.hasInstalled(trial.project.copy, trial.install))) return undefined;
      const outcome = await call({ ...trial, stage: "install" }, { ...check, command: trial.install.command }, scope);
      return outcome.passed ? undefined : outcome;
    },

    /** Runs a check, unless this trial has evidence of it already. */
    async run(trial: Trial, check: Check, scope: Scope): Promise<Outcome> {
      const evidence = recorded(trial, check);
      return evidence ? withReport(evidence) : call(trial, check, scope);
    },
  };
}

export type Checks = ReturnType<typeof createChecks>;

export const checksOf = (store: Store, run: RunRow): Check[] =>
  store.requirements.list(run.id).flatMap(({ command, ...rest }) => (command ? { ...rest, command } : []));
