import { setMaxListeners } from "node:events";
import type { RunRow, Store } from "@shrimp/store";
import type { Feed } from "../../kernel/feed.ts";
import { Interruption } from "../../kernel/scope.ts";
import type { Changes } from "../../services/changes.ts";
import { requireRun } from "../../services/lookups.ts";
import type { Outcomes } from "../../services/outcomes.ts";
import type { Placement } from "./placement.ts";
import { copyOf } from "./run-keys.ts";

interface Dependencies {
  store: Store;
  feed: Feed;
  changes: Changes;
  outcomes: Outcomes;
  placement: Placement;
}

export type Seating = ReturnType<typeof createSeating>;

/** Gets a run its seat, and keeps the record of where that is. */
export function createSeating(
  { store, feed, changes, outcomes, placement }: Dependencies,
  { id, artifactRunId, conversationId }: RunRow,
  signal: AbortSignal,
) {
  let stay = new AbortController();
  const holdUp = () => (store.runs.get(id)?.status === "paused" ? "paused" : outcomes.holdUp(conversationId)?.status);

  function moved(worker: string | null): void {
    if (worker === null) {
      stay.abort(new Interruption("suspended"));
      stay = new AbortController();
    }
    store.transaction(() => {
      store.runs.setWorker(id, worker);
      if (worker === null && requireRun(store, id).status === "running") store.runs.setStatus(id, "queued");
      feed.changed(conversationId);
    });
  }

  return {
    ...placement.seat({
      ...{ id, artifactRunId, signal, moved, holdUp },
      whileHeldUp: (over) => changes.until(conversationId, over, () => !holdUp() || undefined),
      copy: () => copyOf(requireRun(store, id)),
      notify: (level, text) => void feed.notify(conversationId, level, text),
    }),

    /** Aborted with the run's own signal, and when its present machine is lost. */
    signal(): AbortSignal {
      const either = AbortSignal.any([signal, stay.signal]);
      setMaxListeners(0, either);
      return either;
    },
  };
}
