import { relative, resolve } from "node:path";
import { revertRunFiles, runChanges, snapshotRun, type Workbench } from "@shrimp/host";
import { ShrimpError } from "@shrimp/types";
import * as z from "zod";
import type { Scope } from "../../../kernel/scope.ts";
import { defineTool } from "../../../kernel/tool.ts";
import { requireOwningRun } from "../../../services/lineage.ts";
import type { Services } from "../../../services/services.ts";
import { requireCopy } from "../run-keys.ts";
import { type Checks, checksOf } from "./checks.ts";
import { failuresOf } from "./reports/test-report.ts";
import { commandsOf, listed } from "./wording.ts";

const reason = z.string().trim().min(1).max(2000);
const Exclusion = z.lazy(() =>
  z.strictObject({
    check: z.string().trim(),
    tests: z.array(z.string().min(1)).max(500).default([]),
    reason,
  }),
);

/** The tools by which a run's model asks the user to change what counts as proof, or undoes what stands in its way. */
export function requestTools(
  { store, shell }: Pick<Services, "store" | "shell">,
  checks: Checks,
  workbench: Workbench,
) {
  const available = ({ runId, depth }: Scope) => runId !== null && depth === 0;

  const runOf = (scope: Scope) => requireOwningRun(store, scope.conversationId);

  /** Only what failed on the starting files can be excluded, so the user is never asked to excuse the run's own damage. */
  function failingCheck({ check: command, tests }: z.output<typeof Exclusion>, scope: Scope) {
    const run = runOf(scope);
    const all = checksOf(store, run);
    const check = all.find((each) => each.command === command);
    if (!check) throw new ShrimpError("not_found", `That is not a check. The checks are ${commandsOf(all)}.`);
    const start = checks.startOf(run, check);
    if (!start || start.passed) throw new ShrimpError("conflict", `\`${command}\` did not fail at the start.`);
    const failures = failuresOf(start.report);
    const unknown = tests.filter((name) => !failures.includes(name));
    if (unknown.length === 0) return check;
    const known = failures.length > 0 ? `These did: ${JSON.stringify(failures.slice(0, 50))}` : "It names no tests.";
    throw new ShrimpError("conflict", `${listed(unknown)} did not fail at the start under that name. ${known}`);
  }

  const allowTestEdits = defineTool({
    name: "allow_test_edits",
    description:
      "Ask the user for leave to change existing tests or their configuration: {reason}. The run waits for the answer, so ask only if the goal needs it.",
    input: z.lazy(() => z.strictObject({ reason })),
    effect: "idempotent",
    available,
    title: (input) => input.reason,
    approval: async (input, scope) =>
      runOf(scope).allowTestEdits
        ? undefined
        : { prompt: `Let run ${scope.runId} change existing tests and their configuration?`, subject: input.reason },
    run(_input, context) {
      store.runs.allowTestEdits(runOf(context).id);
      return "Allowed. The report will list the tests that you change.";
    },
  });

  const excludeFailures = defineTool({
    name: "exclude_failures",
    description:
      "Ask the user to excuse failures that predate the run and are unrelated to the goal: {check, tests?: string[], reason}. Without tests, the whole check is dropped. The run waits for the answer.",
    input: Exclusion,
    effect: "idempotent",
    available,
    title: ({ check, tests }) => (tests.length > 0 ? listed(tests) : check),
    async approval(input, scope) {
      const what = input.tests.length > 0 ? `these tests of \`${input.check}\`` : `the whole check \`${input.check}\``;
      failingCheck(input, scope);
      return {
        prompt: `Let run ${scope.runId} pass without ${what}, which failed before it began?`,
        subject: [...input.tests, `The model says: ${input.reason}`].join("\n"),
      };
    },
    run(input, context) {
      const { id } = failingCheck(input, context);
      store.transaction(() => {
        for (const test of input.tests.length > 0 ? input.tests : [""]) store.evidence.exclude(id, test);
      });
      return "Excluded. The report will say so.";
    },
  });

  const putBackTool = defineTool({
    name: "put_back",
    description:
      "Make files as they were when the run began, also inside installed dependencies: {paths: string[]}. A file that you added is removed.",
    input: z.lazy(() => z.strictObject({ paths: z.array(z.string().min(1)).min(1).max(200) })),
    effect: "idempotent",
    available,
    title: ({ paths }) => listed(paths),
    async run({ paths }, context) {
      const copy = requireCopy(runOf(context));
      const { root, cwd } = copy.workspace;
      await shell.release(copy.workspace);
      const patched = await workbench.patchedDependencies(copy, context.signal);
      const changed = (await runChanges(copy, await snapshotRun(copy))).map(({ path }) => path);
      // Shrimp's feedback names paths from the repository's top, and the model may name them from its own folder.
      const meant = paths.flatMap((path) => {
        const forms = [root, cwd].map((from) => relative(root, resolve(from, path)));
        return forms.find((form) => changed.includes(form) || patched.includes(form)) ?? [];
      });
      if (meant.length === 0) return "None of these files differs from the start.";
      await workbench.putBack(
        copy,
        meant.filter((path) => patched.includes(path)),
      );
      await revertRunFiles(copy, meant);
      return `Put back: ${meant.join(", ")}`;
    },
  });

  return [allowTestEdits, excludeFailures, putBackTool];
}
