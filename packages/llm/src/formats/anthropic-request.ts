import { type AssistantPart, type ContentPart, callsOf } from "@shrimp/types";
import type { ModelRequest } from "../model.ts";
import { type Format, type Target, thinkingBudget, unlessEmpty } from "./format.ts";

const CACHE_MARK = { cache_control: { type: "ephemeral" } };
const SMALLEST_BUDGET = 1024;
/** From 4.6 on, Claude takes an effort in place of a budget. */
const TAKES_EFFORT = /claude-[a-z]+-(4[-.][6-9]\b|[5-9]|\d\d\b)/;

/** Anthropic's Messages API. */
export const anthropicFormat: Format = {
  path: () => "/messages",
  headers: (key) => ({ "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) }),
  historyField: "messages",

  fields: (request, target) => ({
    model: target.id,
    stream: true,
    max_tokens: request.maxOutputTokens,
    // Without eager streaming a long argument is held back until it is whole, which looks like a stall.
    tools: unlessEmpty(
      request.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: parameters,
        eager_input_streaming: true,
      })),
    ),
    system: request.system.trim() ? [{ type: "text", text: request.system, ...CACHE_MARK }] : undefined,
  }),
  changingFields: thinkingFields,

  encode({ reply, results, inputs }, _target, recent) {
    const content = [
      ...results.map(({ call, ok, content }) => ({
        type: "tool_result",
        tool_use_id: call.key,
        is_error: ok ? undefined : true,
        content: content.map(contentBlock),
      })),
      ...inputs.flat().map(contentBlock),
    ];
    // The last mark fills the cache. The one before it finds the previous request, however many blocks back it ended.
    if (recent) content.push({ ...content.pop(), ...CACHE_MARK });
    const user = { role: "user", content };
    return reply.length > 0 ? [{ role: "assistant", content: reply.flatMap(replyBlock) }, user] : [user];
  },
};

function thinkingFields(request: ModelRequest, target: Target): object {
  const level = request.thinking;
  if (level === "default") return {};
  if (level === "off") return { thinking: { type: "disabled" } };
  if (TAKES_EFFORT.test(target.id)) {
    return { thinking: { type: "adaptive", display: "summarized" }, output_config: { effort: level } };
  }
  const budget = thinkingBudget(level, request.maxOutputTokens);
  if (budget < SMALLEST_BUDGET || beganWithoutThinking(request, target)) return {};
  return { thinking: { type: "enabled", budget_tokens: budget } };
}

/** A budget cannot be switched on in the middle of a run of tool calls, as after a change of model. */
function beganWithoutThinking({ messages }: ModelRequest, { name }: Target): boolean {
  const replies = messages.filter((message) => message.role === "assistant");
  const first = replies[replies.findLastIndex((reply) => callsOf(reply).length === 0) + 1];
  return first !== undefined && !(first.model === name && first.content[0]?.providerData?.anthropic);
}

function contentBlock(part: ContentPart): object {
  if (part.type === "text") return { type: "text", text: part.text };
  return { type: "image", source: { type: "base64", media_type: part.mediaType, data: part.data } };
}

function replyBlock(part: AssistantPart): object[] {
  if (part.type === "text") return [contentBlock(part)];
  if (part.type === "tool_call") return [{ type: "tool_use", id: part.key, name: part.name, input: part.arguments }];
  const { signature, redacted } = part.providerData?.anthropic ?? {};
  if (redacted) return [{ type: "redacted_thinking", data: redacted }];
  return signature ? [{ type: "thinking", thinking: part.text, signature }] : [];
}
