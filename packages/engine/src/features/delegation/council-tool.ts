import * as z from "zod";
import { defineTool } from "../../kernel/tool.ts";
import type { Services } from "../../services/services.ts";
import { formatAnswers } from "./answers.ts";
import councillorRules from "./councillor.md?raw";
import { haveDistinctNames, mayDelegate, Name, Prompt } from "./inputs.ts";
import type { Scheduler } from "./scheduler.ts";
import synthesisRules from "./synthesis.md?raw";

/** The part of a council's time that its councillors have. The rest is kept for the synthesis. */
const TIME_FOR_POSITIONS = 0.7;

const Councillor = z.strictObject({
  name: Name,
  brief: Prompt.optional().describe("The point of view to take"),
  model: z.string().trim().min(1).max(200).optional().describe("provider/model; your own by default"),
});

export function councilTool({ store, clock, agents }: Services, scheduler: Scheduler) {
  return defineTool({
    name: "council",
    description:
      "Get independent positions on a hard question, then a synthesis: {question, councillors: [{name, brief?, model?}]}. They can read the folder, and see nothing of this conversation.",
    input: z.lazy(() =>
      z.strictObject({
        question: Prompt,
        councillors: z.array(Councillor).min(2).max(8).refine(haveDistinctNames, "names must differ"),
      }),
    ),
    effect: "idempotent",
    available: mayDelegate,
    title: ({ question }) => question,
    async run({ question, councillors }, context) {
      scheduler.submit(context, (add) => {
        const { council_seconds, council_usd } = context.settings().limits;
        const payer = agents.budgetOf(context);
        const asked = `The question:\n${question}`;
        // Each seat has a share of its own, so that none can spend what the synthesis needs.
        const seat = (time: number) => ({
          readOnly: true,
          budgetId: store.budgets.create(council_usd / (councillors.length + 1), payer),
          deadline: Math.ceil(clock.now() + 1000 * council_seconds * time),
        });
        const positions = councillors.map(({ name, brief = "", model }) => {
          const prompt = `${councillorRules}\nYou are ${name}. ${brief}\n\n${asked}`;
          return add({ kind: "councillor", name, model, prompt, ...seat(TIME_FOR_POSITIONS) });
        });
        const prompt = `${synthesisRules}\n${asked}`;
        const synthesisJobId = add({ kind: "synthesis", name: "synthesis", prompt, after: positions, ...seat(1) });
        const { runId, conversationId: parentConversationId } = context;
        store.councils.create(
          { runId, parentConversationId, synthesisJobId, question: context.redact(question) },
          positions,
        );
      });
      const jobs = await scheduler.wait(context);
      return { ok: jobs.at(-1)?.status === "completed", output: formatAnswers(jobs, context.outputLimit) };
    },
  });
}
