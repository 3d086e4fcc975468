import * as z from "zod";
import { NoticeLevel } from "../conversation/notice-level.ts";
import { Todo } from "../conversation/todo.ts";
import { ConversationId } from "../ids.ts";
import { Empty, Handle, method, nextCursor, ownerMethod, pageParams, readMethod } from "./method.ts";
import { endpoint, RemoteEndpoint } from "./remote-endpoint.ts";

export const Remote = z
  .object({
    name: z.string(),
    url: z.string(),
    state: z.enum(["connecting", "online", "offline", "refused"]).describe("`refused` is tried again only when asked."),
    error: z.string().nullable(),
    synced_at: z.iso.datetime().nullable(),
    entries: z.int(),
  })
  .meta({ id: "Remote" });
export type Remote = z.output<typeof Remote>;

const text = z.object({ type: z.literal("text"), text: z.string() });
const content = z.array(
  z.union([text, z.object({ type: z.literal("image"), media_type: z.string(), data: z.string() })]),
);
const call = z.object({
  type: z.literal("tool_call"),
  key: z.string(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
});
const at = z.iso.datetime();

/** A message as the model saw it, without reasoning and signatures, which only their own provider would take. */
export const HistoryItem = z
  .discriminatedUnion("role", [
    z.object({ role: z.literal("user"), at, text: z.string(), hidden: z.boolean(), content }),
    z.object({ role: z.literal("assistant"), at, content: z.array(z.union([text, call])) }),
    z.object({
      role: z.literal("tool"),
      at,
      call_index: z.int().nonnegative().describe("Which call of the last reply it answers, from 0."),
      ok: z.boolean(),
      content,
    }),
    z.object({ role: z.literal("notice"), at, level: NoticeLevel, text: z.string() }),
  ])
  .meta({ id: "HistoryItem" });
export type HistoryItem = z.output<typeof HistoryItem>;

const name = { name: Handle };

export const remoteMethods = {
  "remote.add": method(
    "Adds another daemon, whose work then appears in `entry.list`. Nothing is stored unless it answers. The same name and address again replaces the token.",
    { ...name, ...endpoint },
    Remote,
  ),
  "remote.list": method(
    "Lists the remotes, and how each is doing.",
    pageParams,
    z.object({ remotes: z.array(Remote), next_cursor: nextCursor }),
  ),
  "remote.sync": method(
    "Brings one remote, or all, up to date now. A failure is in that remote's `error`.",
    { name: Handle.optional() },
    z.object({ remotes: z.array(Remote) }),
  ),
  "remote.remove": method("Forgets a remote and its entries. Forks stay.", name, Empty),
  "remote.endpoint": ownerMethod("Tells how to call a remote directly, token included.", name, RemoteEndpoint),
  "conversation.history": readMethod(
    "Returns a page of a conversation as the model saw it, oldest first, for a fork on another daemon.",
    { conversation_id: ConversationId, ...pageParams },
    z.object({ items: z.array(HistoryItem), todos: z.array(Todo), next_cursor: nextCursor }),
  ),
};
