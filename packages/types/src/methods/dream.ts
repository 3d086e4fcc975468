import * as z from "zod";
import { DreamChangeId, DreamId, MemoryId, QuestionId } from "../ids.ts";
import { Memory } from "../memory.ts";
import { MemoryText } from "../memory-content.ts";
import { ClientEnvironment, Empty, method, nextCursor, pageParams, readMethod } from "./method.ts";

export const DreamChange = z
  .object({
    id: DreamChangeId,
    kind: z.enum(["merge", "retire", "insight", "question"]),
    text: z.string().describe("The memory that was put out of force, the insight or the question."),
    memory_id: MemoryId.nullable(),
    kept_id: MemoryId.nullable(),
    kept_text: z.string().nullable(),
    reverted: z.boolean(),
  })
  .meta({ id: "DreamChange" });
export type DreamChange = z.output<typeof DreamChange>;

export const Dream = z
  .object({
    id: DreamId,
    cause: z.enum(["request", "idle"]),
    status: z.enum(["running", "completed", "failed"]),
    error: z.string().nullable(),
    cost_usd: z.number().describe("Of the calls whose price is known."),
    created_at: z.iso.datetime(),
    changes: z.array(DreamChange),
  })
  .meta({ id: "Dream" });
export type Dream = z.output<typeof Dream>;

export const dreamMethods = {
  "dream.run": method(
    "Tidies the memories now, and waits for the result.",
    {
      all: z.boolean().default(false).describe("Also those that are not new."),
      environment: ClientEnvironment.optional(),
    },
    z.object({ dream: Dream.nullable().describe("Null if nothing was new. No model was called then.") }),
  ),
  "dream.list": readMethod(
    "Lists dreams with their changes, newest first.",
    pageParams,
    z.object({ dreams: z.array(Dream), next_cursor: nextCursor }),
  ),
  "dream.revert": method(
    "Takes back one change of a dream. No later dream makes it again.",
    { id: DreamChangeId },
    Empty,
  ),
  "dream.answer": method(
    "Closes an open question, and remembers the answer.",
    { id: QuestionId, text: MemoryText },
    Memory,
  ),
};
