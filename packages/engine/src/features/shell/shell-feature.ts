import type { RunningCommand } from "@shrimp/host";
import type { Store } from "@shrimp/store";
import { type Clock, messageOf } from "@shrimp/types";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import { defineTool, type ToolContext, type ToolOutput } from "../../kernel/tool.ts";
import { type Commands, reportCommand } from "../../services/commands.ts";
import type { Interactions } from "../../services/interactions.ts";
import type { HostGate } from "../../services/network.ts";
import type { Scopes } from "../../services/scopes.ts";
import { stateDirsIn } from "../../services/workspaces.ts";
import { createGates } from "./gates.ts";
import { sandboxHint } from "./hints.ts";
import { jobTool } from "./job-tool.ts";
import { createJobs } from "./jobs.ts";
import { createResting } from "./resting.ts";

const BACKGROUND_SECONDS = 3600;

const BashInput = z.strictObject({
  command: z.string().min(1),
  timeout: z.number().positive().optional().describe("Seconds"),
  background: z.boolean().optional().describe("Return at once, for servers and long jobs"),
  network: z.boolean().optional().describe("Allow HTTP(S); the user is asked about each new host"),
});
type BashInput = z.output<typeof BashInput>;

interface Dependencies {
  store: Store;
  clock: Clock;
  home: string;
  commands: Commands;
  interactions: Interactions;
  scopes: Scopes;
  onError(error: unknown): void;
}

/** Lets the model run commands in the sandbox, in the foreground or the background. */
export function shellFeature({ store, clock, home, commands, interactions, scopes, onError }: Dependencies): Feature {
  const { shell } = commands;
  const jobs = createJobs({ store, shell, scopes, onError });
  const gates = createGates(interactions);
  const resting = createResting(shell);

  const secondsFor = ({ timeout, background }: BashInput, { settings }: ToolContext) =>
    timeout ?? (background ? BACKGROUND_SECONDS : settings().limits.command_seconds);

  async function outcome(
    input: BashInput,
    context: ToolContext,
    running: RunningCommand,
    gate?: HostGate,
  ): Promise<string | ToolOutput> {
    if (input.background) {
      running.result
        .then(gate?.close)
        .then(() => resting.restIfUnused(context))
        .catch(onError);
      const id = jobs.add(context, input.command, running);
      return `Started job ${id}. Follow it with use {"name": "job", "arguments": {"id": ${id}, "action": "check"}}, or "wait" or "stop".`;
    }
    const result = await commands.follow(running, context);
    const answers = gate && (await gates.finish(gate, context, result.exitCode === 0));
    if (context.turnId === null) await resting.restIfUnused(context);
    const remarks = [
      result.ending === "timed_out" &&
        `It had ${secondsFor(input, context)} s. Give a longer timeout, or set background.`,
      result.ending === "stopped" && context.signal.aborted && messageOf(context.signal.reason),
      answers,
      sandboxHint(result, input.network === true),
    ];
    // The next request goes out first.
    return { ...reportCommand(result, remarks), onStored: () => setImmediate(() => running.forget()) };
  }

  const bash = defineTool({
    name: "bash",
    description:
      "Run a command in a fresh bash in the working folder, sandboxed, with no terminal. Returns stdout and stderr. Long output is cut, and kept in a file.",
    input: BashInput,
    effect: "write",
    journalsItself: true,
    offer: "core",
    title: ({ command }) => command,
    approval: ({ command }, scope) => commands.approval(command, scope),
    async run(input, context) {
      resting.use(context);
      const gate = input.network ? gates.open(context, input.command, input.background) : undefined;
      const spec = commands.spec(context, input.command, secondsFor(input, context), gate);
      const more = { isBackground: input.background, onReady: context.journal };
      return outcome(input, context, await shell.start(context.workspace, { ...spec, ...more }), gate);
    },
    async recover(input, context) {
      resting.use(context);
      const gate = input.network ? gates.reopen(context, input.command) : undefined;
      const running = await shell.attach(context.workspace, {
        key: context.effectKey,
        outputLimit: context.outputLimit,
      });
      if (running) return outcome(input, context, running, gate);
      gate?.close();
      return undefined;
    },
  });

  return {
    tools: [bash, jobTool({ jobs, clock })],
    turnEnded: resting.turnEnded,
    start() {
      shell.adopt(stateDirsIn(home));
      for (const { effectKey } of store.jobs.running()) gates.withdrawOfJob(effectKey);
      jobs.reattach();
    },
    cancel: jobs.stopOf,
    isBusy: jobs.isBusy,
    stop: async () => void (await jobs.stopOf()),
  };
}
