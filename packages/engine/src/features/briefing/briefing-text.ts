import type { Briefing, Usage } from "@shrimp/types";
import { counted } from "../../services/prose.ts";

const MAX_LINES = 20;

function section(title: string, lines: string[]): string[] {
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
  return lines.length > 0 ? [[`${title}:`, ...lines.slice(0, MAX_LINES), ...more].join("\n- ")] : [];
}

function spending({ cost_usd, calls, unpriced_calls }: Usage): string {
  if (calls === 0) return "nothing";
  if (calls === unpriced_calls) return `${counted(calls, "model call")} of unknown price`;
  const unknown = unpriced_calls > 0 ? `, ${unpriced_calls} of unknown price` : "";
  return `${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)} USD in ${counted(calls, "model call")}${unknown}`;
}

/** Reads the same in a terminal and in a chat. */
export function briefingText(digest: Omit<Briefing, "text">): string {
  const { date, done, failed, conversations, waiting, candidates, open_questions, spent } = digest;
  const sections = [
    ...section("Done", [
      ...done.map(
        ({ run_id, goal, verifier_status }) =>
          `Run ${run_id}, ${verifier_status === "passed" ? "verified" : "not verified"}: ${goal}`,
      ),
      ...(conversations > 0 ? [counted(conversations, "conversation")] : []),
    ]),
    ...section(
      "Failed",
      failed.map(({ run_id, goal, reason }) => `Run ${run_id}: ${goal} (${reason})`),
    ),
    ...section("Waiting for you", [
      ...waiting.map(
        ({ run_id, conversation_id, title, reason }) =>
          `${run_id ? `Run ${run_id}` : `Conversation ${conversation_id}`}${title ? ` (${title})` : ""}: ${reason}`,
      ),
      ...(candidates > 0
        ? [`${counted(candidates, "candidate")} to confirm: shrimp memory list --status candidate`]
        : []),
    ]),
    ...section(
      "Open questions",
      open_questions.map(({ id, text }) => `${text} Answer with: shrimp dream answer ${id} TEXT`),
    ),
  ];
  const body = sections.length > 0 ? sections : ["Nothing was done, and nothing waits."];
  return [`Briefing for ${date}`, ...body, `Spent: ${spending(spent)}.`].join("\n\n");
}
