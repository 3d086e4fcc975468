import type { ImagePart, Permission } from "@shrimp/types";
import type * as z from "zod";
import type { Scope } from "./scope.ts";

/** Thrown by a tool that has asked the user itself, and was refused. */
export class Denied extends Error {}

export interface CallRequest {
  name: string;
  arguments: Record<string, unknown>;
}

export interface ToolContext extends Scope {
  /** Names this call, also after a restart. */
  callKey: string;
  /** Names this call's effect outside the database. Unique for ever. */
  effectKey: string;
  /** The most bytes that the result should have. */
  outputLimit: number;
  /** Notes on disk that the effect is about to begin. Only a tool that `journalsItself` calls it. */
  journal(): void;
  /** Shows the output so far, in place of what was shown before. */
  showOutput(output: string): void;
}

export interface ToolResult {
  ok: boolean;
  output: string;
  images?: ImagePart[];
}

export interface ToolOutput extends ToolResult {
  /** Called once the result is stored. */
  onStored?(): void;
}

export interface ApprovalRequest {
  /** Why it needs approval. */
  prompt: string;
  /** Exactly what will be done. */
  subject: string;
  /** What the user can allow for longer, so that they are not asked again. */
  permission?: Permission;
}

export interface Tool<Input = unknown> {
  name: string;
  /** Its first sentence is what the index of further tools shows. */
  description: string;
  /** Unless the tool is a `core` one, wrap it in `z.lazy`, or every start of the daemon builds it. */
  input: z.ZodType<Input>;
  /**
   * `read` calls may run side by side. `idempotent` ones run alone, and again after a crash. `write` ones may change
   * files: they are checkpointed and journalled first, and never repeated.
   */
  effect: "read" | "idempotent" | "write";
  /** A `write` tool with slow and harmless preparations journals after them, so that a crash there leaves no doubt. */
  journalsItself?: boolean;
  /** `core` tools are always offered, `indexed` ones (the default) go through `use`, and `executor` ones are ours alone. */
  offer?: "core" | "indexed" | "executor";
  /** Whether planners, reviewers and other read-only agents have it. By default they have the `read` tools. */
  whenReadOnly?: boolean;
  /** Whether the tool exists in this scope. */
  available?(scope: Scope): boolean;
  /** Answers `use` without arguments, in place of the description and schema. */
  describe?(context: ToolContext): Promise<string>;
  /** Arguments that are null reach it. Otherwise they count as left out. */
  takesNulls?: boolean;
  /** One line on what a call acts on. */
  title?(input: Input): string;
  approval?(input: Input, context: ToolContext): Promise<ApprovalRequest | undefined>;
  /** The one file that a `write` call changes, if it is known beforehand. */
  target?(input: Input): string;
  /** A thrown error becomes a failed result, with its message. */
  run(input: Input, context: ToolContext): string | ToolOutput | Promise<string | ToolOutput>;
  /** Finds out how a call that a crash cut off has ended. Without an answer, its outcome is reported as unknown. */
  recover?(input: Input, context: ToolContext): Promise<string | ToolOutput | undefined>;
}

/** Infers the input's type from its schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool {
  return tool;
}
