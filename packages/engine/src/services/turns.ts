import { ModelError } from "@shrimp/llm";
import { type MessageRow, NoRoomError, type Store, type TurnRow } from "@shrimp/store";
import { type ConversationId, messageOf, type SessionId, ShrimpError, type Turnstile } from "@shrimp/types";
import type { Context } from "../kernel/context.ts";
import type { Feed } from "../kernel/feed.ts";
import type { Loop, TurnEnding } from "../kernel/loop.ts";
import type { Prompt } from "../kernel/prompt.ts";
import { isSuspended, type Scope } from "../kernel/scope.ts";
import type { TurnCheckpoints } from "./checkpoints.ts";
import type { TurnInbox } from "./inbox.ts";
import type { Scopes } from "./scopes.ts";

interface Dependencies {
  store: Store;
  feed: Feed;
  scopes: Scopes;
  inbox: TurnInbox;
  prompt: Prompt;
  turnCheckpoints: TurnCheckpoints;
  loop: Loop;
  turnstile: Turnstile;
  loadContext(id: ConversationId): Context;
  turnEnded(scope: Scope): Promise<unknown>;
  onError(error: unknown): void;
}

export type Turns = ReturnType<typeof createTurns>;

/** Takes one turn from its queued message, or from where a restart left it, to its end. */
export function createTurns({
  store,
  feed,
  scopes,
  inbox,
  prompt,
  turnCheckpoints,
  loop,
  turnstile,
  loadContext,
  turnEnded,
  onError,
}: Dependencies) {
  /** Opens a turn with the message, unless it has been withdrawn meanwhile. Call it within a transaction. */
  function begin(queued: MessageRow, sessionId: SessionId, notes: string[] = []) {
    const message = store.messages.get(queued.id);
    if (!message?.mode) return undefined;
    const { conversationId } = message;
    const budgetId = store.conversations.get(conversationId)?.budgetId ?? store.budgets.create();
    const turn = store.turns.create({ conversationId, sessionId, budgetId });
    return { turn, request: inbox.deliver(message, turn.id, notes) };
  }

  function finish(turn: TurnRow, { status, error }: TurnEnding): void {
    store.transaction(() => {
      store.turns.finish(turn.id, status, error);
      store.grants.expire("turn_id", turn.id);
      store.sessions.touch(turn.sessionId);
      // A run outlasts its turns, and has a verdict of its own.
      if (store.runs.ofConversation(turn.conversationId)) feed.changed(turn.conversationId);
      else feed.childEnded(turn.conversationId, status === "completed");
    });
  }

  /** A message that cannot be worked on still gets its turn, so that whoever waits for it learns the cause. */
  function refuse(message: MessageRow, sessionId: SessionId, ending: TurnEnding): void {
    store.transaction(() => {
      const begun = begin(message, sessionId);
      if (!begun) return;
      feed.added(begun.request);
      finish(begun.turn, ending);
    });
  }

  /** A full disk ends no turn: it is thrown on, and the turn is taken up again once there is room. */
  function endingOf(error: unknown, signal: AbortSignal): TurnEnding {
    if (signal.aborted) return { status: "cancelled", error: messageOf(signal.reason) };
    if (error instanceof NoRoomError) throw error;
    if (!(error instanceof ShrimpError || error instanceof ModelError)) onError(error);
    return { status: "failed", error: messageOf(error) };
  }

  async function drive(turn: TurnRow, scope: Scope, context: Context): Promise<void> {
    const owner = scope.depth === 0 ? { ...scope.owner, turnId: turn.id } : scope.owner;
    const turnScope = { ...scope, owner, turnId: turn.id, budgetId: turn.budgetId };
    const ending = await loop(turnScope, context).catch((error) =>
      isSuspended(scope.signal) ? undefined : endingOf(error, scope.signal),
    );
    if (!ending) return store.turns.setRecoveries(turn.id, 0);
    await Promise.all([turnCheckpoints.settle(scope, turn.id), turnEnded(turnScope).catch(onError)]);
    await turnstile(scope.conversationId);
    finish(turn, { ...ending, error: ending.error && scope.redact(ending.error) });
  }

  async function prepare(message: MessageRow, sessionId: SessionId, signal: AbortSignal) {
    await turnstile(message.conversationId);
    const scope = scopes.open(sessionId, signal);
    const isFirst = store.conversations.system(scope.conversationId) === undefined;
    if (isFirst) store.conversations.setSystem(scope.conversationId, await prompt.system(scope));
    const context = loadContext(scope.conversationId);
    const update = isFirst ? undefined : await prompt.update(scope, context);
    return { scope, context, isFirst, update, notes: [update ?? [], await prompt.notes(scope, message)].flat() };
  }

  return {
    finish,
    refuse,

    async start(message: MessageRow, sessionId: SessionId, signal: AbortSignal): Promise<void> {
      let prepared: Awaited<ReturnType<typeof prepare>>;
      try {
        prepared = await prepare(message, sessionId, signal);
      } catch (error) {
        if (!isSuspended(signal)) refuse(message, sessionId, endingOf(error, signal));
        return;
      }
      await turnstile(message.conversationId);
      const { scope, context, isFirst, update, notes } = prepared;
      const turn = store.transaction(() => {
        const begun = signal.aborted ? undefined : begin(message, sessionId, notes);
        if (begun) context.added(begun.request);
        if (begun && scope.scratch && (isFirst || update))
          feed.notify(scope.conversationId, "info", scratchNotice(scope));
        return begun?.turn;
      });
      if (turn) await drive(turn, scope, context);
    },

    async resume(turn: TurnRow, signal: AbortSignal): Promise<void> {
      let scope: Scope;
      try {
        scope = scopes.open(turn.sessionId, signal);
      } catch (error) {
        return finish(turn, endingOf(error, signal));
      }
      await drive(turn, scope, loadContext(turn.conversationId));
    },
  };
}

function scratchNotice({ workspace }: Scope): string {
  return `Working in the scratch folder ${workspace.root}. To change your own files, start from a project's folder; your home folder and those above it are never writable.`;
}
