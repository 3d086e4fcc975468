import { FlowId, ShrimpError, type SubagentId, type TaskId } from "@shrimp/types";
import * as z from "zod";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool, type ToolContext } from "../../kernel/tool.ts";
import type { Services } from "../../services/services.ts";
import { answersResult, formatAnswers } from "./answers.ts";
import { inDependencyOrder } from "./dependency-order.ts";
import type { Flows } from "./flows.ts";
import { haveDistinctNames, mayDelegate, Name, Prompt } from "./inputs.ts";
import type { JobRequest, Scheduler } from "./scheduler.ts";

/** A model that costs nothing never reaches its budget, and could answer each report with a new flow for ever. */
const MAX_FLOWS_PER_BUDGET = 20;

const TaskRequest = z.strictObject({
  name: Name,
  prompt: Prompt,
  after: z.array(Name).max(50).default([]),
  read_only: z.boolean().default(false),
});
type TaskRequest = z.output<typeof TaskRequest>;

/** Nothing may outlive a run's attempt or a subagent. */
const mayDetach = ({ runId, depth }: Scope) => runId === null && depth === 0;

export function taskTools({ store, agents, prompt }: Services, scheduler: Scheduler, flows: Flows) {
  function parentTaskOf({ conversationId, turnId }: Scope): TaskId | null {
    const job = store.subagents.ofConversation(conversationId);
    return (job ? store.tasks.ofJob(job.id)?.id : store.flows.answeredIn(conversationId, turnId)?.rootTaskId) ?? null;
  }

  function createFlow(context: ToolContext, tasks: TaskRequest[], add: (request: JobRequest) => SubagentId): void {
    const { runId, callKey, conversationId: parentConversationId, sessionId: parentSessionId } = context;
    const budgetId = agents.budgetOf(context);
    const report = mayDetach(context) ? "due" : "none";
    if (report === "due" && store.flows.paidFrom(budgetId).length >= MAX_FLOWS_PER_BUDGET) {
      throw new ShrimpError(
        "limit_exceeded",
        `One message from the user may lead to ${MAX_FLOWS_PER_BUDGET} flows. Tell them where the work stands.`,
      );
    }
    const flowId = store.flows.create({ runId, callKey, parentConversationId, parentSessionId, budgetId, report });
    const parentTaskId = parentTaskOf(context);
    const jobIds = new Map<string, SubagentId>();
    for (const { read_only: readOnly, ...task } of inDependencyOrder(tasks)) {
      const after = task.after.flatMap((name) => jobIds.get(name) ?? []);
      const jobId = add({ ...task, kind: "task", readOnly, budgetId, after });
      jobIds.set(task.name, jobId);
      store.tasks.add({ flowId, runId, parentTaskId, jobId });
    }
    if (report === "due") store.afterCommit(() => flows.reportWhenOver(flowId));
  }

  const startTasks = defineTool({
    name: "start_tasks",
    description:
      "Start agents that may outlive this turn and report back: {tasks: [{name, prompt, after?: [name], read_only?}]}. Each sees only its prompt and the answers of those that it comes after, and is skipped if one of them fails. In a run or a subagent the call waits for them.",
    input: z.lazy(() =>
      z.strictObject({
        tasks: z.array(TaskRequest).min(1).max(50).refine(haveDistinctNames, "names must differ"),
      }),
    ),
    effect: "idempotent",
    available: mayDelegate,
    title: ({ tasks }) => tasks.map(({ name }) => name).join(", "),
    async run({ tasks }, context) {
      // After `tool.call`, the report may be the conversation's first message.
      if (store.conversations.system(context.conversationId) === undefined)
        store.conversations.setSystem(context.conversationId, await prompt.system(context));
      scheduler.submit(context, (add) => createFlow(context, tasks, add));
      if (!mayDetach(context)) return answersResult(await scheduler.wait(context), context.outputLimit);
      return `Started flow ${store.flows.ofCall(context.callKey)?.id}. Its report will come as a message once your turn and its tasks have ended, so do not wait for it.`;
    },
  });

  const flowTool = defineTool({
    name: "flow",
    description: 'Follow started tasks: {id, action: "check" | "cancel"}. `id` is the flow\'s.',
    input: z.lazy(() =>
      z.strictObject({ id: z.int().positive(), action: z.enum(["check", "cancel"]).default("check") }),
    ),
    effect: "idempotent",
    available: mayDetach,
    title: ({ id, action }) => `${action} ${id}`,
    async run({ id, action }, { conversationId, outputLimit }) {
      const flow = store.flows.get(FlowId.parse(id));
      if (flow?.parentConversationId !== conversationId)
        throw new ShrimpError("not_found", `This conversation has no flow ${id}.`);
      if (action === "cancel") await flows.cancel(flow);
      return formatAnswers(store.subagents.ofCall(flow.callKey), outputLimit);
    },
  });

  return [startTasks, flowTool];
}
