import { ChannelName, ScheduleId, ScheduleSpec, ShrimpError, timingOf } from "@shrimp/types";
import * as z from "zod";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool } from "../../kernel/tool.ts";
import { type Parts, SCHEDULE_CHANNEL } from "./ports.ts";
import type { GivenSpec } from "./read-spec.ts";
import { zonedTime } from "./reports.ts";
import type { SchedulesApi } from "./schedules-api.ts";

const LISTED = 100;

const Input = z.lazy(() =>
  z.strictObject({
    action: z.enum(["add", "list", "pause", "resume", "delete"]).default("add"),
    id: ScheduleId.optional(),
    ...ScheduleSpec.omit({ cwd: true, deliver_to: true }).partial().shape,
  }),
);
type Input = z.output<typeof Input>;

/** All that the user agrees to. What the model wrote comes last, so that it cannot pass for one of the other lines. */
function terms(spec: ScheduleSpec): string {
  const { kind, text, cwd, guard, checks, budget_usd, grace, deliver_to } = spec;
  return [
    `When: ${timingOf(spec)}, up to ${grace} late`,
    `Folder: ${cwd ?? "a scratch folder"}`,
    `Budget: ${budget_usd} USD each time`,
    ...(deliver_to ? [`Sent to: ${deliver_to.channel} ${deliver_to.user_key ?? ""}`] : []),
    ...(guard ? [`Guard command: ${JSON.stringify(guard)}`] : []),
    ...checks.map((command) => `Check: ${JSON.stringify(command)}`),
    kind === "briefing" ? "The daily briefing" : `${kind === "run" ? "A run with the goal" : "Prompt"}: ${text}`,
  ].join("\n");
}

/** A schedule outlives the conversation, and a web page can talk a model into one. So each change needs the user's yes. */
export function scheduleTool({ store, clock, channels }: Parts, api: SchedulesApi) {
  function specOf({ action: _action, id: _id, ...given }: Input, scope: Scope): GivenSpec {
    const chat = channels.chatOf(scope.conversationId);
    const deliver_to = chat && { ...chat, channel: ChannelName.parse(chat.channel) };
    return { ...given, cwd: scope.scratch ? null : scope.workspace.root, deliver_to };
  }

  function chosen({ id }: Input) {
    if (id) return { schedule_id: id };
    throw new ShrimpError("invalid_params", "Give the schedule's id.");
  }

  function line({ id, name, status, next_at, ...timing }: ReturnType<SchedulesApi["get"]>): string {
    const next = next_at ? `next at ${zonedTime(next_at, timing.timezone)}` : status;
    return `Schedule ${id} (${name}): ${timingOf(timing)}; ${next}.`;
  }

  return defineTool({
    name: "schedule",
    description:
      "Do something later or regularly. To add one, give `text` and one of `cron`, `every` and `at`. The text starts a new conversation in this folder, so it must stand alone. The answer goes to the user. The other actions take `id`.",
    input: Input,
    effect: "idempotent",
    available: ({ runId, depth, sessionId }) =>
      runId === null && depth === 0 && store.sessions.get(sessionId)?.channel !== SCHEDULE_CHANNEL,
    title: ({ action, id, name, text }) => `${action} ${id ?? name ?? text ?? ""}`,

    async approval(input, scope) {
      if (input.action === "list") return undefined;
      if (input.action !== "add") {
        const schedule = api.get(chosen(input));
        return { prompt: `The model wants to ${input.action} schedule ${schedule.id}.`, subject: terms(schedule) };
      }
      const [spec, { firstTime }] = await Promise.all([api.readSpec(specOf(input, scope)), import("./timetable.ts")]);
      const first = zonedTime(firstTime(spec, clock.now()), spec.timezone);
      return { prompt: `Add this schedule? It works without you, first at ${first}.`, subject: terms(spec) };
    },

    async run(input, context) {
      const { action } = input;
      if (action === "list") return api.list({ limit: LISTED }).schedules.map(line).join("\n") || "There are none.";
      if (action === "delete") return api.delete(chosen(input)).then(() => "Deleted.");
      if (action !== "add") return line(await api[action](chosen(input)));
      return line(await api.create({ ...specOf(input, context), idempotency_key: context.callKey }));
    },
  });
}
