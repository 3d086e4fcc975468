import * as z from "zod";
import { ConversationId, MessageId, TurnId } from "../ids.ts";
import { Interaction } from "../interaction.ts";
import { ThinkingLevel } from "../settings.ts";
import { Usage } from "../usage.ts";
import { NoticeLevel } from "./notice-level.ts";
import { Todo } from "./todo.ts";

const nodeIdentity = {
  view_key: z.string().describe("Names the node in a view, from before it is stored."),
  source_entry_id: MessageId.nullable().describe("The stored message behind it; null until there is one."),
};

export const MessageNode = z
  .object({
    kind: z.literal("message"),
    ...nodeIdentity,
    role: z.enum(["user", "assistant"]),
    text: z.string(),
    thinking: z.string(),
    images: z.int().describe("How many images it has. `message.images` returns them."),
    client_request_id: z.string().nullable(),
    status: z.enum(["pending", "streaming", "done"]).describe("Only a client's own optimistic message is `pending`."),
  })
  .meta({ id: "MessageNode" });
export type MessageNode = z.output<typeof MessageNode>;

export const ToolNode = z
  .object({
    kind: z.literal("tool"),
    ...nodeIdentity,
    name: z.string(),
    title: z.string().describe("One line on what the call acts on, such as its command or path."),
    arguments: z.record(z.string(), z.unknown()),
    status: z.enum(["running", "ok", "failed"]),
    output: z.string(),
  })
  .meta({ id: "ToolNode" });
export type ToolNode = z.output<typeof ToolNode>;

export const CompactionNode = z
  .object({ kind: z.literal("compaction"), ...nodeIdentity, summary: z.string() })
  .meta({ id: "CompactionNode" });

export const SubagentNode = z
  .object({
    kind: z.literal("subagent"),
    ...nodeIdentity,
    conversation_id: ConversationId,
    title: z.string(),
    status: z.enum(["running", "ok", "failed"]),
  })
  .meta({ id: "SubagentNode" });

/** A word from Shrimp itself, such as a check's result. The model never sees it. */
export const NoticeNode = z
  .object({ kind: z.literal("notice"), ...nodeIdentity, level: NoticeLevel, text: z.string() })
  .meta({ id: "NoticeNode" });

export const ConversationNode = z
  .discriminatedUnion("kind", [MessageNode, ToolNode, CompactionNode, SubagentNode, NoticeNode])
  .meta({ id: "ConversationNode" });
export type ConversationNode = z.output<typeof ConversationNode>;

export const SendMode = z.enum(["steer", "follow_up"]);
export type SendMode = z.output<typeof SendMode>;

export const QueuedMessage = z
  .object({ id: MessageId, text: z.string(), mode: SendMode, client_request_id: z.string().nullable() })
  .meta({ id: "QueuedMessage" });
export type QueuedMessage = z.output<typeof QueuedMessage>;

export const TurnStatus = z.enum(["running", "completed", "failed", "cancelled", "blocked"]);
export type TurnStatus = z.output<typeof TurnStatus>;

export const TurnSummary = z
  .object({ id: TurnId, status: TurnStatus, error: z.string().nullable(), usage: Usage })
  .meta({ id: "TurnSummary" });
export type TurnSummary = z.output<typeof TurnSummary>;

/** Everything about a conversation but its nodes. A patch replaces these fields whole. */
export const ConversationFields = z.object({
  title: z.string(),
  run_state: z
    .enum(["settled", "working", "compacting", "waiting", "paused"])
    .describe("Only `settled` means idle. `waiting` is for an interaction, `paused` for a budget."),
  pause_reason: z.string().nullable(),
  turn: TurnSummary.nullable().describe("The turn under way, or the last one."),
  retry: z.object({ attempt: z.int(), model: z.string(), reason: z.string(), at: z.iso.datetime() }).nullable(),
  queue: z.array(QueuedMessage),
  interactions: z.array(Interaction),
  todos: z.array(Todo),
  context: z.object({ used_tokens: z.int(), window_tokens: z.int() }).nullable(),
  model: z.string().nullable().describe("The model chosen for this conversation; null follows the settings."),
  thinking: ThinkingLevel.nullable().describe("The level chosen for this conversation; null follows the settings."),
  usage: Usage,
});
export type ConversationFields = z.output<typeof ConversationFields>;

/** Where a snapshot or patch stands in its conversation's stream. */
export const envelope = {
  schema_version: z.int(),
  conversation_id: ConversationId,
  generation: z.int().describe("Rises each time the daemon starts."),
  seq: z.int(),
};

export const Snapshot = z
  .object({
    ...envelope,
    ...ConversationFields.shape,
    nodes: z.array(ConversationNode).describe("The newest nodes, oldest first."),
    older_cursor: z.string().nullable().describe("Gives the nodes before these, through `conversation.nodes`."),
  })
  .meta({ id: "Snapshot" });
export type Snapshot = z.output<typeof Snapshot>;
