import * as z from "zod";
import type { Scope } from "../../../kernel/scope.ts";
import { defineTool } from "../../../kernel/tool.ts";
import { AGENT_TOOL } from "./exchange.ts";
import type { HeadlessDependencies } from "./run-headless.ts";

/** No model is offered this tool. It exists only in the turns where an outside agent takes the model's place. */
export function agentTool(dependencies: HeadlessDependencies, agentOf: (scope: Scope) => string | undefined) {
  const runner = async () => (await import("./run-headless.ts")).headlessRunner(dependencies);
  return defineTool({
    name: AGENT_TOOL,
    description: "Has another coding agent work on a run's files.",
    input: z.lazy(() => z.strictObject({ agent: z.string(), prompt: z.string() })),
    effect: "write",
    available: (scope) => agentOf(scope) !== undefined,
    title: ({ agent }) => agent,
    approval: ({ agent }) => dependencies.commands.approval(`The agent ${agent}, and every command that it chooses`),
    run: async ({ agent, prompt }, context) => (await runner()).run(agent, prompt, context),
    recover: async ({ agent }, context) => (await runner()).recover(agent, context),
  });
}
