// Rows by id, or an error that says where to find the right id.
import { existsSync, realpathSync, statSync } from "node:fs";
import type { Store } from "@shrimp/store";
import { type ConversationId, type MessageId, type RunId, type SessionId, ShrimpError } from "@shrimp/types";
import { ownerOf } from "./lineage.ts";

function missing(message: string): never {
  throw new ShrimpError("not_found", message);
}

export const requireSession = (store: Store, id: SessionId) =>
  store.sessions.get(id) ?? missing(`No session ${id}. See them with: shrimp session list --all`);

export const requireConversation = (store: Store, id: ConversationId) =>
  store.conversations.get(id) ?? missing(`No conversation ${id}. See them with: shrimp conversation list`);

export const requireMessage = (store: Store, id: MessageId) => store.messages.get(id) ?? missing(`No message ${id}.`);

export const requireRun = (store: Store, id: RunId) =>
  store.runs.get(id) ?? missing(`No run ${id}. See them with: shrimp run list`);

/** What stands here for a remote's work is only a view of it. */
export function refuseIfRemote(store: Store, id: ConversationId): void {
  const found = store.remoteEntries.get(id);
  if (!found) return;
  const name = store.remotes.all().find(({ instance }) => instance === found.instance)?.name;
  throw new ShrimpError(
    "conflict",
    `This work is on the remote ${name}, and can only be viewed here. Act on it with --remote ${name}, or copy it: shrimp conversation fork ${id}`,
  );
}

/** A run's conversation is its record, and its files must not change behind its evidence. */
export function refuseIfOwned(store: Store, id: ConversationId): void {
  refuseIfRemote(store, id);
  const { run, depth, conversationId } = ownerOf(store, id);
  if (!run && depth > 0)
    throw new ShrimpError(
      "conflict",
      `Conversation ${id} is a subagent's, and only conversation ${conversationId} can change it.`,
    );
  if (run) {
    throw new ShrimpError(
      "conflict",
      `Conversation ${id} belongs to run ${run.id}, and only that run can change it. See: shrimp run show ${run.id}`,
    );
  }
}

/** A session that a client may give work to. */
export function requireChatSession(store: Store, id: SessionId) {
  const session = requireSession(store, id);
  refuseIfOwned(store, session.conversationId);
  if (session.status === "closed") {
    throw new ShrimpError(
      "conflict",
      `Session ${id} is closed. To go on, open a new one with session.create and conversation_id ${session.conversationId}.`,
    );
  }
  return session;
}

/** The folder's real path. */
export function requireFolder(path: string): string {
  // Unlike statSync, this does not throw for a path that is too long or leads through a file.
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isDirectory()) return realpathSync.native(path);
  throw new ShrimpError(
    "invalid_params",
    stats ? `${path} is a file, not a folder.` : `The folder ${path} does not exist.`,
  );
}
