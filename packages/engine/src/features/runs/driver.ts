import { snapshotRun } from "@shrimp/host";
import { ModelError } from "@shrimp/llm";
import { NoRoomError, type RunRow } from "@shrimp/store";
import { type ConversationId, messageOf, type RunId, ShrimpError } from "@shrimp/types";
import { Interruption, isSuspended } from "../../kernel/scope.ts";
import type { Changes } from "../../services/changes.ts";
import { requireRun } from "../../services/lookups.ts";
import { createWorkUnderWay } from "../../services/work-under-way.ts";
import type { Workers } from "../../services/workers.ts";
import { advance, type Rules, type RunEvent } from "./machine.ts";
import { copyOf, stateOf } from "./run-keys.ts";
import type { Outcome, RunState } from "./run-state.ts";
import { createSeating, type Seating } from "./seating.ts";
import { createSteps, type StepDependencies } from "./steps.ts";

/** A step that is under way at this many crashes in a row is taken to be their cause. */
const MAX_RECOVERIES = 3;

/** For events whose outcome no setting decides. */
export const NO_RULES: Rules = { repairs: 0, review: false };

export interface DriverDependencies extends StepDependencies {
  workers: Workers;
  changes: Changes;
  runEnded(id: RunId): void;
  onError(error: unknown): void;
}

export type Driver = ReturnType<typeof createDriver>;

/** Moves runs through their states, storing each before it acts on it. */
export function createDriver(dependencies: DriverDependencies) {
  const { store, feed, changes, scopes, workers, quiesce, runEnded, onError } = dependencies;
  const perform = createSteps(dependencies);
  const ongoing = createWorkUnderWay<ConversationId>();

  const save = (id: RunId, state: RunState) => store.runs.setState(id, JSON.stringify(state));

  async function finish(run: RunRow, { tree, notes, ...outcome }: Outcome): Promise<void> {
    await workers.cancel(run.conversationId);
    await quiesce(run);
    const copy = run.winnerRunId ? undefined : copyOf(run);
    const resultTree = (copy && (await snapshotRun(copy).catch((error) => void onError(error)))) ?? null;
    // Evidence speaks for one tree. If the files are no longer that tree, it is void.
    const isVoid = outcome.verifierStatus === "passed" && !run.winnerRunId && resultTree !== tree;
    const voided = {
      verifierStatus: "unverified",
      reason: "The run's files changed after they were checked.",
    } as const;
    store.transaction(() => {
      store.runs.finish(run.id, { ...outcome, ...(isVoid && voided), resultTree, notes: JSON.stringify(notes) });
      store.grants.expire("conversation_id", run.conversationId);
      workers.withdrawQueued(run.conversationId);
      runEnded(run.id);
      feed.childEnded(run.conversationId, outcome.verifierStatus === "passed" && !isVoid);
    });
  }

  /** Waits while the run is paused or queued. */
  async function admit(run: RunRow, { step }: RunState, seating: Seating, signal: AbortSignal): Promise<void> {
    const status = () => requireRun(store, run.id).status;
    do {
      await changes.until(run.conversationId, signal, () => status() !== "paused" || undefined);
      await seating.take({ needsFiles: step !== "approve" && step !== "race" });
    } while (status() === "paused");
    if (status() !== "queued") return;
    store.runs.setStatus(run.id, "running");
    feed.changed(run.conversationId);
  }

  async function next(run: RunRow, state: RunState, seating: Seating, signal: AbortSignal): Promise<RunState> {
    let seated: AbortSignal | undefined;
    try {
      await admit(run, state, seating, signal);
      seated = seating.signal();
      const { limits, review } = scopes.settingsOf(run.sessionId);
      const event = await perform(requireRun(store, run.id), state, seated);
      seated.throwIfAborted();
      const following = advance(state, event, { repairs: limits.repairs, review });
      return isSteered(run, following) ? advance(following, { type: "steered" }, NO_RULES) : following;
    } catch (error) {
      // The run's machine was lost. As after a crash, the step is done again.
      if (!signal.aborted && seated?.aborted) return state;
      if (!signal.aborted && error instanceof NoRoomError) throw error;
      if (!signal.aborted && !(error instanceof ShrimpError || error instanceof ModelError)) onError(error);
      const event: RunEvent = signal.aborted ? { type: "cancelled" } : { type: "broke", cause: messageOf(error) };
      return advance(state, event, NO_RULES);
    }
  }

  /** Guidance that was accepted reaches the model, even if the run was about to end. */
  const isSteered = (run: RunRow, { outcome, options }: RunState) =>
    Boolean(outcome?.tree) &&
    options.attempts === 1 &&
    !options.patchPath &&
    store.queue.list(run.conversationId).some(({ mode }) => mode === "steer");

  async function drive(id: RunId, seating: Seating, signal: AbortSignal): Promise<void> {
    let state = stateOf(store, id);
    while (state.step !== "ended") {
      const following = await next(requireRun(store, id), state, seating, signal);
      if (isSuspended(signal)) return save(id, { ...state, recoveries: 0 });
      state = { ...following, recoveries: 0 };
      store.transaction(() => {
        save(id, state);
        feed.changed(requireRun(store, id).conversationId);
      });
    }
    if (state.outcome) await finish(requireRun(store, id), state.outcome);
  }

  function launch(run: RunRow): void {
    if (ongoing.has(run.conversationId)) return;
    ongoing
      .run(run.conversationId, (signal) => {
        const seating = createSeating(dependencies, run, signal);
        return drive(run.id, seating, signal).finally(seating.release);
      })
      .catch((error) => ongoing.isStopped() || workers.retryLater(run.conversationId, error, () => launch(run)));
  }

  return {
    launch,

    stranded: () =>
      store.runs
        .unfinished()
        .filter(({ conversationId }) => !ongoing.has(conversationId))
        .map((run) => ({ name: `run ${run.id}`, resume: () => launch(run) })),

    /** Picks up a run that the last daemon left. A turn or agent counts its own crashes, so only our steps count here. */
    recover(run: RunRow): void {
      const state = stateOf(store, run.id);
      const isOwnStep = run.status === "running" && ["prepare", "baseline", "enter", "verify"].includes(state.step);
      const recoveries = isOwnStep && !store.interactions.pending(run.conversationId).length ? state.recoveries + 1 : 0;
      if (recoveries > MAX_RECOVERIES) {
        store.transaction(() => {
          store.runs.setStatus(run.id, "paused");
          feed.notify(
            run.conversationId,
            "error",
            `The daemon went down ${recoveries} times in a row during this step, so the run is paused. To try again: shrimp run resume ${run.id}`,
          );
        });
      }
      save(run.id, { ...state, recoveries: recoveries > MAX_RECOVERIES ? 0 : recoveries });
      launch(run);
    },

    /** Resolves once the run has ended. */
    cancel: (conversationId: ConversationId) => ongoing.interrupt(conversationId, new Interruption("cancelled")),
    /** Stops driving the run, and leaves its state as it is. */
    halt: (run: RunRow) => ongoing.interrupt(run.conversationId, new Interruption("suspended")),
    isBusy: ongoing.isBusy,
    stop: ongoing.stop,
  };
}
