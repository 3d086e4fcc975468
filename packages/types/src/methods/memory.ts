import * as z from "zod";
import { ConversationId, EpisodeId, MemoryId, MessageId, RunId } from "../ids.ts";
import { Memory, MemoryStatus, MemoryUse, Person } from "../memory.ts";
import { MemoryKind, MemoryText } from "../memory-content.ts";
import { AbsolutePath, Empty, method, NonBlank, nextCursor, pageParams, readMethod } from "./method.ts";

export const MessageHit = z
  .object({
    kind: z.literal("message"),
    id: MessageId,
    text: z.string(),
    score: z.number(),
    conversation_id: ConversationId,
    role: z.enum(["user", "assistant"]),
    author: z.string().nullable(),
    at: z.iso.datetime(),
  })
  .meta({ id: "MessageHit" });
export type MessageHit = z.output<typeof MessageHit>;

export const EpisodeHit = z
  .object({
    kind: z.literal("episode"),
    id: EpisodeId,
    text: z.string(),
    score: z.number(),
    run_id: RunId,
    at: z.iso.datetime(),
  })
  .meta({ id: "EpisodeHit" });
export type EpisodeHit = z.output<typeof EpisodeHit>;

export const MemoryHit = z
  .object({
    kind: z.literal("memory"),
    id: MemoryId,
    text: z.string(),
    score: z.number(),
    at: z.iso.datetime(),
    memory: Memory,
  })
  .meta({ id: "MemoryHit" });

const MemorySearchHit = z.union([MemoryHit, EpisodeHit, MessageHit]);
export type MemorySearchHit = z.output<typeof MemorySearchHit>;

const inProject = AbsolutePath.optional().describe("Leaves out what belongs to other projects than this folder's.");

export const memoryMethods = {
  "memory.search": method(
    "Finds memories, episodes and past messages, best first. Any text is a valid query.",
    {
      query: z.string(),
      limit: z.int().min(1).max(200).default(10),
      kinds: z.array(z.enum(["memory", "episode", "message"])).default(["memory", "episode", "message"]),
      statuses: z.array(MemoryStatus).default(["active", "pinned"]).describe("Of the memories."),
      project_path: inProject,
    },
    z.object({ hits: z.array(MemorySearchHit) }),
  ),
  "memory.list": readMethod(
    "Lists memories, newest first.",
    {
      statuses: z.array(MemoryStatus).default(["candidate", "active", "pinned"]),
      project_path: inProject,
      ...pageParams,
    },
    z.object({ memories: z.array(Memory), next_cursor: nextCursor }),
  ),
  "memory.add": method(
    "Remembers something on the owner's word. A repeat gives the first memory.",
    {
      text: MemoryText,
      kind: MemoryKind.default("fact"),
      project_path: AbsolutePath.optional().describe("Any folder of the project. Without one, it holds everywhere."),
      pinned: z.boolean().default(false),
    },
    Memory,
  ),
  "memory.correct": method("Supersedes a memory with a new one.", { id: MemoryId, text: MemoryText }, Memory),
  "memory.update_status": method(
    "Confirms, pins, archives or rejects a memory. What is rejected is not learned again.",
    { id: MemoryId, status: MemoryStatus },
    Memory,
  ),
  "memory.forget": method("Erases a memory, its index entries and what dreams made of it.", { id: MemoryId }, Empty),
  "memory.drilldown": readMethod(
    "Shows where a memory came from and where it was used.",
    { id: MemoryId },
    z.object({
      memory: Memory,
      source_title: z.string().nullable().describe("Of the conversation or run."),
      source_text: z.string().nullable().describe("The message that led to it."),
      supersedes: z.array(Memory),
      use_count: z.int(),
      uses: z.array(MemoryUse).describe("The latest hundred."),
    }),
  ),
  "memory.status": readMethod(
    "Tells how the work in the background stands.",
    {},
    z.object({
      unread: z.int().describe("Messages that wait to be read for memories."),
      extraction_error: z.string().nullable(),
      embedded: z.int().describe("Memories and messages that have a vector."),
      embedding_error: z.string().nullable(),
    }),
  ),
  "memory.people": method(
    "Lists those who have written on a channel under a user key.",
    pageParams,
    z.object({ people: z.array(Person), next_cursor: nextCursor }),
  ),
  "memory.set_owner": method(
    "Says whether a person is the owner, whose words are trusted and who is told the owner's memories.",
    { user_id: z.string(), is_owner: z.boolean() },
    Empty,
  ),
  "conversation.import": method(
    "Brings in a conversation from elsewhere, so that it can be searched and continued. No model is called.",
    {
      title: NonBlank.max(200),
      messages: z
        .array(
          z.strictObject({
            role: z.enum(["user", "assistant"]),
            author: z.string().max(200).optional(),
            text: z.string(),
            at: z
              .union(
                [z.iso.datetime({ offset: true, local: true }), z.iso.date()],
                "must be as 2027-03-14 or 2027-03-14T09:00:00Z",
              )
              .optional()
              .describe("Now by default."),
          }),
        )
        .max(100_000),
    },
    z.object({ conversation_id: ConversationId, message_ids: z.array(MessageId) }),
  ),
};
