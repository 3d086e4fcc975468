import type { Clock } from "@shrimp/types";
import type { Lease } from "./lease.ts";
import type { Leases } from "./leases.ts";

/** Time enough for a free slot to claim a run. */
const LOOK_MS = 1500;

/**
 * Has runs that wait for the user give their slots to runs that have found none free. Moving costs a run its background
 * jobs and ignored files, so none is moved otherwise. Call the result whenever a run begins to wait for a worker.
 */
export function roomMaker(leases: Leases, clock: Clock, holdSeconds: () => number): () => void {
  let isLooking = false;

  async function look(waitedBefore: Set<Lease>): Promise<void> {
    const all = [...leases.values()];
    const waiting = all.filter((lease) => lease.isQueued());
    const unserved = waiting.filter((lease) => waitedBefore.has(lease) && !lease.holdUp());
    const canSpare = (lease: Lease) => {
      const idleMs = lease.present()?.idleMs() ?? 0;
      const holdUp = idleMs >= LOOK_MS && lease.holdUp();
      return holdUp === "paused" || (holdUp === "needs_input" && idleMs >= holdSeconds() * 1000);
    };
    const leaving = unserved.length > 0 ? all.filter(canSpare).slice(0, unserved.length) : [];
    // A notice cannot be stored on a full disk, and that must not end the looking.
    await Promise.allSettled([
      ...leaving.map(async (lease) => lease.giveWay()),
      ...unserved.slice(leaving.length).map(async (lease) => lease.explainWait()),
    ]);
    isLooking = [...leases.values()].some((lease) => lease.isQueued());
    if (isLooking) clock.after(LOOK_MS, () => void look(new Set(leaving.length > 0 ? [] : waiting)));
  }

  return () => {
    if (isLooking) return;
    isLooking = true;
    void look(new Set());
  };
}
