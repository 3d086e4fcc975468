import * as z from "zod";

export const MemoryKind = z.enum(["fact", "preference", "convention"]).meta({ id: "MemoryKind" });
export type MemoryKind = z.output<typeof MemoryKind>;

export const MemoryText = z
  .string()
  .max(500, "must be at most 500 characters; keep one thing in each memory")
  .regex(/[\p{L}\p{N}]/u, "must hold a word");
