import * as z from "zod";
import { headline } from "../../kernel/clip.ts";
import { defineTool } from "../../kernel/tool.ts";
import type { Services } from "../../services/services.ts";
import { answersResult } from "./answers.ts";
import { mayDelegate, Name, Prompt } from "./inputs.ts";
import type { Scheduler } from "./scheduler.ts";

const Assignment = z.strictObject({ prompt: Prompt, name: Name.optional(), read_only: z.boolean().default(false) });

const nameOf = ({ name, prompt }: z.output<typeof Assignment>) => name ?? headline(prompt, 60);

export function subagentsTool({ agents }: Services, scheduler: Scheduler) {
  return defineTool({
    name: "subagents",
    description:
      "Have agents that see only their prompt work in parallel, and get their answers: {agents: [{prompt, read_only?}]}. They share your folder and budget, so give those that write different files.",
    input: z.lazy(() => z.strictObject({ agents: z.array(Assignment).min(1).max(20) })),
    effect: "idempotent",
    whenReadOnly: true,
    available: mayDelegate,
    title: (input) => input.agents.map(nameOf).join("; "),
    async run(input, context) {
      scheduler.submit(context, (add) => {
        const budgetId = agents.budgetOf(context);
        for (const assignment of context.redact.deep(input.agents)) {
          const { prompt, read_only: readOnly } = assignment;
          add({ kind: "subagent", name: nameOf(assignment), prompt, readOnly, budgetId });
        }
      });
      return answersResult(await scheduler.wait(context), context.outputLimit);
    },
  });
}
