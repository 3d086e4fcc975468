import { snapshotRun } from "@shrimp/host";
import type { Store } from "@shrimp/store";
import { PhaseId, type RunId, ShrimpError } from "@shrimp/types";
import * as z from "zod";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool } from "../../kernel/tool.ts";
import { requireOwningRun } from "../../services/lineage.ts";
import { paragraphs } from "../../services/prose.ts";
import { formatPlan } from "./briefing.ts";
import { requireCopy, stateOf } from "./run-keys.ts";
import { type PhaseDraft, pendingPhase, phaseIdOf, REFLECT_PHASE, type RunState } from "./run-state.ts";
import { describeCheck } from "./verification/describe-check.ts";
import type { Verifier } from "./verification/verifier.ts";

const command = z.string().trim().min(1);
const sentence = z.string().trim().min(1).max(4000);

/** The phases that were proposed during the present step, if any were. */
export function proposalOf(store: Store, runId: RunId, { serial }: RunState): PhaseDraft[] | undefined {
  const proposal: { serial: number; phases: PhaseDraft[] } | null = JSON.parse(
    store.artifacts.latestData(runId, "plan") ?? "null",
  );
  return proposal?.serial === serial ? proposal.phases : undefined;
}

/** The tools by which a run's model states its requirements, checks and phases. */
export function planningTools({ store, verifier }: { store: Store; verifier: Verifier }) {
  const isInCharge = ({ runId, depth, role }: Scope) => runId !== null && (depth === 0 || role === "planner");

  const runOf = (scope: Scope) => requireOwningRun(store, scope.conversationId);

  /** Checks are fixed before the work, so that they cannot be fitted to what it turned out to do. */
  async function require(scope: Scope, stated: { text: string; check?: string | undefined }[]): Promise<string> {
    const run = runOf(scope);
    const known = store.requirements.list(run.id).map((requirement) => requirement.command);
    const added = stated.flatMap(({ check }) => (check && !known.includes(check) ? check : []));
    const copy = requireCopy(run);
    if (added.length > 0 && (await snapshotRun(copy)) !== copy.baseTree) {
      throw new ShrimpError(
        "conflict",
        "Files have changed already, and checks are fixed before the work. Keep to the checks that there are, and prove the rest with a new test.",
      );
    }
    store.transaction(() => {
      for (const { text, check } of stated)
        store.requirements.add(run.id, { text, command: check ?? null, source: "model" });
    });
    const baseline = (await verifier.baseline(run, scope)).filter((evidence) => added.includes(evidence.command));
    const provesNothing = baseline.length > 0 && baseline.every(({ passed }) => passed);
    return paragraphs(
      ...baseline.map(describeCheck),
      provesNothing && "A check that passes already proves nothing. Add one that fails now.",
    );
  }

  const addChecks = defineTool({
    name: "add_checks",
    description:
      "Before changing any file, add checks that will prove the goal: {commands: string[]}. Each must exit with 0 when the work is done. They run at once, and cannot be taken back.",
    input: z.lazy(() => z.strictObject({ commands: z.array(command).min(1).max(10) })),
    effect: "idempotent",
    whenReadOnly: true,
    available: isInCharge,
    title: ({ commands }) => commands.join("; "),
    run: async ({ commands }, context) =>
      (await require(context, commands.map((check) => ({ text: check, check })))) || "These are checks already.",
  });

  const plan = defineTool({
    name: "plan",
    description:
      "Split a large goal into phases, each done in a fresh context: {requirements?: [{text, check?}], phases: [{label, goal, checks?: string[]}]}. A requirement is something that must be true at the end, and its check is a command that exits with 0 when it is. A phase's checks must pass before the next begins.",
    input: z.lazy(() =>
      z.strictObject({
        requirements: z
          .array(z.strictObject({ text: sentence, check: command.optional() }))
          .max(30)
          .default([]),
        phases: z
          .array(z.strictObject({ label: PhaseId, goal: sentence, checks: z.array(command).max(10).default([]) }))
          .min(1)
          .max(20)
          .refine(
            (phases) => new Set([REFLECT_PHASE, ...phases.map(({ label }) => label)]).size > phases.length,
            `labels must differ, and "${REFLECT_PHASE}" is taken`,
          ),
      }),
    ),
    effect: "idempotent",
    whenReadOnly: true,
    available: isInCharge,
    title: ({ phases }) => phases.map(({ label }) => label).join(", "),
    async run({ requirements, phases }, context) {
      const run = runOf(context);
      const state = stateOf(store, run.id);
      // A worker that could always plan again would never have to face the checks.
      if (context.depth === 0 && state.plan.version > 1)
        throw new ShrimpError("conflict", "The run has a plan already. Do your phase.");
      const phaseChecks = phases.flatMap(({ checks }) => checks.map((check) => ({ text: check, check })));
      const report = await require(context, [...requirements, ...phaseChecks]);
      const drafts = phases.map(({ label, ...phase }) => ({ phase_id: label, ...phase }));
      const text = formatPlan({ phases: drafts.map(pendingPhase) });
      store.artifacts.add(
        run.id,
        { phase_id: phaseIdOf(state), kind: "plan", text },
        JSON.stringify({ serial: state.serial, phases: drafts }),
      );
      return paragraphs(report, "The plan is stored. End your turn now; each phase then starts by itself.");
    },
  });

  return [addChecks, plan];
}
