import { type Clock, JobId, sleep } from "@shrimp/types";
import * as z from "zod";
import { defineTool } from "../../kernel/tool.ts";
import { reportCommand } from "../../services/commands.ts";
import type { Jobs } from "./jobs.ts";

export function jobTool({ jobs, clock }: { jobs: Jobs; clock: Clock }) {
  return defineTool({
    name: "job",
    description:
      'Follow a background command: {id, action: "check" | "wait" | "stop", timeout?}. `wait` returns when it ends, or after `timeout` seconds.',
    input: z.lazy(() =>
      z.strictObject({
        id: z.int().positive(),
        action: z.enum(["check", "wait", "stop"]).default("check"),
        timeout: z.number().positive().optional(),
      }),
    ),
    effect: "idempotent",
    title: ({ id, action }) => `${action} ${id}`,
    async run({ action, timeout, ...input }, { conversationId, signal, settings }) {
      const { id } = jobs.require(JobId.parse(input.id), conversationId);
      if (action === "stop") await jobs.stop(id);
      if (action === "wait") {
        const over = new AbortController();
        const ms = 1000 * (timeout ?? settings().limits.command_seconds);
        await Promise.race([jobs.ended(id), sleep(clock, ms, AbortSignal.any([signal, over.signal]))]).finally(() =>
          over.abort(),
        );
      }

      const output = await jobs.outputSoFar(id);
      const { result, createdAt } = jobs.require(id, conversationId);
      if (!result)
        return `${output.trimEnd()}\n[Still running after ${Math.round((clock.now() - createdAt) / 1000)} s.]`.trimStart();
      const report = reportCommand(JSON.parse(result));
      if (action === "stop") return report.output;
      return report.ok ? `${report.output}\n[Exit status 0.]` : report;
    },
  });
}
