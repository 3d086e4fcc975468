import * as z from "zod";
import { Grant, GrantScope, Permission } from "../grant.ts";
import { AuditId, ConversationId, GrantId, InteractionId, NaturalKey, RunId, SessionId } from "../ids.ts";
import { Interaction } from "../interaction.ts";
import { Usage } from "../usage.ts";
import { AbsolutePath, ClientEnvironment, Empty, method, nextCursor, pageParams, readMethod } from "./method.ts";

export const AuditEntry = z
  .object({
    id: AuditId,
    session_id: SessionId.nullable(),
    run_id: RunId.nullable(),
    actor: z.enum(["model", "client", "executor", "script"]),
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).describe("Long values are shortened."),
    outcome: z.enum(["ok", "failed", "invalid", "denied", "interrupted"]),
    duration_ms: z.int(),
    created_at: z.iso.datetime(),
  })
  .meta({ id: "AuditEntry" });
export type AuditEntry = z.output<typeof AuditEntry>;

const keyedCall = { session_id: SessionId, idempotency_key: NaturalKey };

export const executorMethods = {
  "tool.call": method(
    "Calls a tool in a session's workspace, under the same rules as the model. The conversation is not changed.",
    {
      session_id: SessionId,
      name: z.string(),
      arguments: z.record(z.string(), z.unknown()).default({}),
      idempotency_key: NaturalKey.optional().describe("A repeat returns the first result."),
      environment: ClientEnvironment.optional(),
    },
    z.object({ ok: z.boolean(), output: z.string() }),
  ),
  "tool.status": readMethod(
    "Tells whether a `tool.call` with this key was made, and what it waits for.",
    keyedCall,
    z.object({
      known: z.boolean().describe("If false, a `tool.call` with this key would be a new call."),
      interactions: z.array(Interaction).describe("What this call, its script or its subagents ask of the user."),
    }),
  ),
  "tool.cancel": method(
    "Stops the `tool.call` with this key, and no other work of the session.",
    keyedCall,
    z.object({ cancelled: z.boolean().describe("False if it was not running.") }),
  ),
  "audit.list": readMethod(
    "Lists tool calls and checks.",
    {
      session_id: SessionId.optional(),
      run_id: RunId.optional(),
      tool: z.string().optional(),
      actor: AuditEntry.shape.actor.optional(),
      outcome: AuditEntry.shape.outcome.optional(),
      text: z
        .string()
        .max(200)
        .optional()
        .describe("Must occur in the tool's name or arguments. Under three characters it is not indexed."),
      order: z.enum(["oldest", "newest"]).default("oldest").describe("Which comes first."),
      ...pageParams,
    },
    z.object({ entries: z.array(AuditEntry), next_cursor: nextCursor }),
  ),
  "interaction.list": readMethod(
    "Lists the approvals and questions that wait for the user, oldest first.",
    { conversation_id: ConversationId.optional(), ...pageParams },
    z.object({ interactions: z.array(Interaction), next_cursor: nextCursor }),
  ),
  "interaction.answer": method(
    "Answers an approval or a question.",
    {
      interaction_id: InteractionId,
      approve: z.boolean().optional().describe("Required for an approval."),
      scope: GrantScope.default("once"),
      text: z
        .string()
        .optional()
        .describe("Required for a question. With a refusal, the model is given it as the reason."),
    },
    Empty,
  ),
  "grant.list": method(
    "Lists what has been allowed beyond a single call, oldest first.",
    { project_path: AbsolutePath.optional(), ...pageParams },
    z.object({ grants: z.array(Grant), next_cursor: nextCursor }),
  ),
  "grant.add": method(
    "Allows something for a project, without waiting to be asked.",
    { project_path: AbsolutePath, ...Permission.shape },
    z.object({ grant_id: GrantId }),
  ),
  "grant.revoke": method(
    "Takes a grant back. Commands that are running keep what they have.",
    { grant_id: GrantId },
    Empty,
  ),
  "usage.report": readMethod(
    "Adds up model calls by local day, model or run.",
    {
      by: z.enum(["day", "model", "run"]).default("day"),
      days: z.int().positive().max(36_500).default(30).describe("How far back to look, today included."),
      ...pageParams,
    },
    z.object({
      rows: z.array(z.object({ label: z.string(), run_id: RunId.nullable(), usage: Usage })),
      total: Usage,
      next_cursor: nextCursor,
    }),
  ),
  "budget.set": method(
    "Sets the limit of a session's open turn, or of a run. Work that it had paused goes on.",
    {
      session_id: SessionId.optional(),
      run_id: RunId.optional(),
      usd: z.number().positive().optional(),
      tokens: z.int().positive().optional().describe("For models with no known price."),
    },
    Empty,
  ),
};
