import { createRunCopy, localWorkbench, type RunCopy, type RunCopyOptions, type Workbench } from "@shrimp/host";
import type { RunId } from "@shrimp/types";
import type { Slots } from "./slots.ts";

/** A run, as far as the choice of its machine concerns it. */
export interface PlacedRun {
  id: RunId;
  artifactRunId: string;
  /** Aborted when the run is cancelled or suspended. */
  signal: AbortSignal;
  /** Undefined until it has been made. */
  copy(): RunCopy | undefined;
  /** Names the worker that has the run now. Null gives up the step under way, which is done again once there is one. */
  moved(worker: string | null): void;
  /** Why it cannot go on without the user, if that is so. */
  holdUp(): "paused" | "needs_input" | undefined;
  whileHeldUp(signal: AbortSignal): Promise<unknown>;
  notify(level: "info" | "warning", text: string): void;
}

export interface Seat {
  /** Called before each step, and waits until it may begin. A step that only waits `needsFiles` on no machine. */
  take(step: { needsFiles: boolean }): Promise<void>;
  release(): void;
}

/** Decides when and on which machine a run's commands and checks execute. */
export interface Placement {
  /** Where a copy is made for decides where its run works. One that `staysHere` needs the programs of this machine. */
  createCopy(options: RunCopyOptions, needs: { staysHere: boolean }): Promise<RunCopy>;
  seat(run: PlacedRun): Seat;
  workbench: Workbench;
}

/** This machine, for as many runs at once as `limitOf` allows. */
export const localPlacement = (slots: Slots, limitOf: (id: RunId) => number): Placement => ({
  createCopy: createRunCopy,
  workbench: localWorkbench,
  seat: (run) => ({
    take: () => slots.take(run, () => limitOf(run.id), run.signal),
    release: () => slots.release(run.id),
  }),
});
