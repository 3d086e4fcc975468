import * as z from "zod";
import { ConversationId, MemoryId, MessageId, PhaseId, RunId } from "./ids.ts";
import { MemoryKind } from "./memory-content.ts";

/** Only active and pinned memories reach the model. */
export const MemoryStatus = z
  .enum(["candidate", "active", "pinned", "superseded", "archived", "rejected"])
  .meta({ id: "MemoryStatus" });
export type MemoryStatus = z.output<typeof MemoryStatus>;

export const Memory = z
  .object({
    id: MemoryId,
    text: z.string(),
    kind: MemoryKind,
    status: MemoryStatus,
    origin: z.enum(["owner", "model", "person"]).describe("Whose word it rests on. The model's may come from a tool."),
    project_path: z.string().nullable().describe("Null if it holds everywhere."),
    user_id: z.string().nullable().describe("Who it came from, if not the owner."),
    superseded_by: MemoryId.nullable(),
    source_conversation_id: ConversationId.nullable(),
    source_message_id: MessageId.nullable(),
    source_run_id: RunId.nullable(),
    source_phase_id: PhaseId.nullable(),
    created_at: z.iso.datetime(),
    updated_at: z.iso.datetime(),
  })
  .meta({ id: "Memory" });
export type Memory = z.output<typeof Memory>;

export const MemoryUse = z
  .object({
    conversation_id: ConversationId,
    message_id: MessageId,
    run_id: RunId.nullable(),
    title: z.string(),
    at: z.iso.datetime(),
  })
  .meta({ id: "MemoryUse" });
export type MemoryUse = z.output<typeof MemoryUse>;

export const Person = z
  .object({
    user_id: z.string().describe("A channel and a user key, such as `telegram:42`."),
    is_owner: z.boolean(),
    memories: z.int(),
  })
  .meta({ id: "Person" });
export type Person = z.output<typeof Person>;
