import { loadMethod } from "@shrimp/types/load-method";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import { isSuspended } from "../../kernel/scope.ts";
import { defineTool } from "../../kernel/tool.ts";
import type { ChildAgents } from "../../services/child-agents.ts";
import { paragraphs } from "../../services/prose.ts";
import type { Driver } from "./driver.ts";
import type { RunResults } from "./results/run-results.ts";
import type { RunStatusApi } from "./run-status.ts";
import type { RunStarter } from "./start-run.ts";

const LISTED_FILES = 30;

interface Dependencies {
  agents: ChildAgents;
  driver: Driver;
  starter: RunStarter;
  status: RunStatusApi;
  results: RunResults;
}

/** Lets a chat hand a goal to a run, by a tool or by `/doai GOAL`, and get its report back. */
export function handoff({
  agents,
  driver,
  starter,
  status,
  results,
}: Dependencies): Required<Pick<Feature, "tools" | "slashCommands">> {
  const startRun = defineTool({
    name: "start_run",
    description:
      "Hand a goal to an autonomous run, which works in a private copy and proves its result, and wait for the report: {goal, checks?: string[]}. The run sees nothing of this conversation.",
    input: z.lazy(() =>
      z.strictObject({
        goal: z.string().trim().min(1, "give a goal, as in: /doai Fix the failing tests"),
        checks: z.array(z.string().trim().min(1)).max(10).default([]),
      }),
    ),
    effect: "idempotent",
    available: ({ runId, depth, scratch }) => runId === null && depth === 0 && !scratch,
    title: ({ goal }) => goal,
    async run({ goal, checks }, context) {
      const params = (await loadMethod("doai.start")).params.parse({
        session_id: context.sessionId,
        goal,
        idempotency_key: context.callKey,
      });
      const { run_id } = await starter.start(params, (spec) => ({
        ...spec,
        // The model chose these, so they must go from failing to passing to prove anything.
        requirements: checks.map((command) => ({ text: command, command, source: "model" })),
        budget: { id: agents.budgetOf(context) },
        startedBy: context,
      }));
      const run = await status.wait({ run_id, until_end: true }, context.signal).catch(async (error) => {
        if (!isSuspended(context.signal)) await driver.cancel(status.summary({ run_id }).conversation_id);
        throw error;
      });

      const { summary, notes } = status.detail({ run_id });
      const { files, next_cursor } = await results.files({ run_id, limit: LISTED_FILES });
      const verdict =
        run.verifier_status === "passed"
          ? "is verified"
          : run.status === "completed"
            ? "finished, but is not verified"
            : run.status === "failed"
              ? "failed"
              : "was cancelled";
      const changed = `${files.map(({ path }) => path).join(", ")}${next_cursor ? " and more" : ""}`;
      return {
        ok: run.status === "completed",
        output: paragraphs(
          [`Run ${run_id} ${verdict}.`, run.reason, ...notes].join(" "),
          summary && `Its own account: ${summary}`,
          files.length > 0 &&
            `It changed ${changed}. The user's folder is as it was until they type: shrimp run apply ${run_id}`,
        ),
      };
    },
  });

  return { tools: [startRun], slashCommands: { doai: (goal) => ({ name: startRun.name, arguments: { goal } }) } };
}
