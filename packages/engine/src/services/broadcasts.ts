import type { Store } from "@shrimp/store";
import { type ConversationFields, type ConversationId, type Patch, type PatchOp, SCHEMA_VERSION } from "@shrimp/types";
import type { Changes } from "./changes.ts";

/** Nobody sees progress faster than this, and each patch costs a step a tenth of its time. */
const FRAME_MS = 16;

interface Audience {
  seq: number;
  /** As the subscribers last saw them. */
  fields: ConversationFields;
  subscribers: Set<(patch: Patch) => void>;
}

interface Dependencies {
  store: Store;
  changes: Changes;
  generation: number;
  fieldsOf(id: ConversationId): ConversationFields;
}

/** Turns changes into numbered patches. A conversation that nobody follows costs nothing. */
export function createBroadcasts({ store, changes, generation, fieldsOf }: Dependencies) {
  const audiences = new Map<ConversationId, Audience>();
  /** Changes that have committed and go out together. Their ops are made only then, so that no step waits for that. */
  const committed = new Map<ConversationId, (() => PatchOp[])[]>();

  const envelope = (id: ConversationId, seq: number) => ({
    schema_version: SCHEMA_VERSION,
    conversation_id: id,
    generation,
    seq,
  });

  function emit(id: ConversationId, ops: PatchOp[]): void {
    const audience = audiences.get(id);
    if (!audience || ops.length === 0) return;
    const patch = { ...envelope(id, ++audience.seq), ops };
    for (const subscriber of [...audience.subscribers]) subscriber(patch);
  }

  /** Fields are compared, not tracked, so no change can be forgotten. */
  function changedFields(id: ConversationId): PatchOp[] {
    const audience = audiences.get(id);
    if (!audience || !store.conversations.get(id)) return [];
    const before: Record<string, unknown> = audience.fields;
    audience.fields = fieldsOf(id);
    const changed = Object.entries(audience.fields).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    );
    return changed.length > 0 ? [{ op: "set", fields: Object.fromEntries(changed) }] : [];
  }

  function flush(id: ConversationId): void {
    const waiting = committed.get(id);
    if (!waiting) return;
    committed.delete(id);
    if (audiences.has(id)) emit(id, [...waiting.flatMap((ops) => ops()), ...changedFields(id)]);
    changes.announce(id);
  }

  let soon: NodeJS.Immediate | undefined;
  let nextFrame: NodeJS.Timeout | undefined;
  function flushAll(): void {
    clearImmediate(soon);
    clearTimeout(nextFrame);
    soon = nextFrame = undefined;
    [...committed.keys()].forEach(flush);
  }

  return {
    /** Sends ops at once. For what is not stored, such as a reply being streamed. */
    send(id: ConversationId, ops: PatchOp[]): void {
      flush(id);
      emit(id, ops);
    },

    flushAll,

    /** Sends ops, and whatever fields have changed, after the open transaction commits. Mere progress waits for the next frame. */
    publish(id: ConversationId, ops: () => PatchOp[] = () => [], isProgress = false): void {
      store.afterCommit(() => {
        if (isProgress) nextFrame ??= setTimeout(flushAll, FRAME_MS);
        else soon ??= setImmediate(flushAll);
        if (!committed.get(id)?.push(ops)) committed.set(id, [ops]);
      });
    },

    join(id: ConversationId, subscriber: (patch: Patch) => void) {
      flush(id);
      const audience = audiences.get(id) ?? { seq: 0, fields: fieldsOf(id), subscribers: new Set() };
      emit(id, changedFields(id));
      audiences.set(id, audience);
      audience.subscribers.add(subscriber);
      return {
        head: { ...envelope(id, audience.seq), ...audience.fields },
        leave(): void {
          if (audience.subscribers.delete(subscriber) && audience.subscribers.size === 0) audiences.delete(id);
        },
      };
    },
  };
}
