import { EventEmitter, once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { PlacedRun } from "@shrimp/engine";
import { inTurn, type RunCopy } from "@shrimp/host";
import { type Clock, messageOf, ShrimpError, sleep } from "@shrimp/types";
import type { WebSocket } from "ws";
import { CLOSE, type Claim, type Layout } from "../link/protocol.ts";
import { type Queue, WITHDRAWN } from "../temporal/queue.ts";
import { type Link, openLink } from "./link.ts";

/** How long a worker gets to stop the commands of a run that is cancelled or suspended. */
const STOP_MS = 10_000;
const OFFER_AGAIN_MS = 2000;
/** A step during which this many workers are lost is taken to be the cause. */
const MAX_LOSSES = 5;

export interface LeaseDependencies {
  clock: Clock;
  heartbeatSeconds: number;
  /** Throws if Temporal's libraries are missing. */
  queue(): Queue;
  setUpOf(copy: RunCopy): Layout["setUp"];
  makeRoom(): void;
}

export type Lease = ReturnType<typeof createLease>;

/** A run's use of the fleet, from its first step to its last: at most one link at a time, to whichever worker has it. */
export function createLease(run: PlacedRun, { clock, heartbeatSeconds, queue, setUpOf, makeRoom }: LeaseDependencies) {
  const changes = new EventEmitter().setMaxListeners(0);
  let offer: AbortController | undefined;
  let link: Link | undefined;
  let newest: Claim | undefined;
  let isReady = false;
  let failure: unknown;
  let losses = 0;
  let lossesAtLastStep = 0;
  /** From giving way until the run needs a worker again. */
  let rest: AbortController | undefined;
  let givingWay: Promise<void> | undefined;
  let hasExplained = false;
  let cancelStop = () => {};

  run.signal.addEventListener("abort", () => {
    changes.emit("change");
    cancelStop = clock.after(Math.min(STOP_MS, heartbeatSeconds * 1000), () => link?.close());
  });

  /** Temporal does the queueing and the retries. This only outlasts a server that is down or has dropped the run. */
  async function keepOffering(temporal: Queue, signal: AbortSignal): Promise<void> {
    for (let hasWarned = false; !signal.aborted; ) {
      await temporal.offer({ run: run.artifactRunId, heartbeatSeconds }, signal).catch((error) => {
        if (hasWarned || signal.aborted || link) return;
        [hasWarned, hasExplained] = [true, true];
        run.notify(
          "warning",
          `Temporal does not take the run (${messageOf(error.cause ?? error)}). Still trying. See: shrimp doctor`,
        );
      });
      await sleep(clock, OFFER_AGAIN_MS, signal).catch(() => {});
    }
  }

  function fail(error: unknown): void {
    failure ??= error;
    link?.close(CLOSE.done);
    changes.emit("change");
  }

  function lose(lost: Link): void {
    if (link !== lost) return;
    [link, isReady] = [undefined, false];
    if (run.signal.aborted) return;
    run.moved(null);
    if (failure) return;
    run.notify("warning", `Lost the worker ${lost.claim.worker}. The run goes on from its last checkpoint.`);
    makeRoom();
    if (++losses < MAX_LOSSES) return;
    fail(new ShrimpError("failed", `${losses} workers were lost during one step. It may be what brings them down.`));
  }

  async function seat(opened: Link, copy: RunCopy): Promise<void> {
    const { worker } = opened.claim;
    try {
      const setUp = setUpOf(copy);
      run.notify("info", `Working on the worker ${worker}.`);
      await opened.use(opened.prepare(setUp));
      opened.closed.throwIfAborted();
      isReady = true;
      run.moved(worker);
      changes.emit("change");
    } catch (error) {
      if (!opened.closed.aborted) fail(new ShrimpError("failed", `On the worker ${worker}: ${messageOf(error)}`));
    }
  }

  function leave(): void {
    const [left, offered] = [link, offer];
    [link, offer, isReady] = [undefined, undefined, false];
    left?.close(CLOSE.done);
    // A worker that has been told reports to Temporal itself.
    offered?.abort(left ? undefined : WITHDRAWN);
    changes.emit("change");
  }

  /** Stops the background jobs, brings the files home, and frees the slot. If they cannot be saved, the run stays. */
  async function giveWay(held: Link): Promise<void> {
    const { worker } = held.claim;
    [isReady, rest] = [false, new AbortController()];
    run.moved(null);
    try {
      await held.use(held.checkpoint());
      await Promise.all([...held.commands.values()].map(({ stop }) => stop()));
      await held.checkpoint();
      leave();
      run.notify("info", `Left the worker ${worker} to a queued run. This one will go on from its checkpoint.`);
    } catch {
      rest?.abort();
      if (link !== held) return;
      isReady = true;
      run.moved(worker);
      changes.emit("change");
    }
  }

  /** Waits for a worker that has the run's files. */
  async function linked(): Promise<Link> {
    rest?.abort();
    rest = undefined;
    for (;;) {
      if (link && isReady) return link;
      run.signal.throwIfAborted();
      if (failure) throw failure;
      if (!offer) {
        const temporal = queue();
        offer = new AbortController();
        void keepOffering(temporal, offer.signal);
        makeRoom();
      }
      await once(changes, "change");
    }
  }

  /** Links a worker in place of any before it. Otherwise it gives the code with which to turn it away. */
  async function accept(socket: WebSocket, claim: Claim): Promise<number | undefined> {
    if (!offer) return CLOSE.done;
    const isTrue =
      !isDeepStrictEqual(claim, newest) &&
      (await queue()
        .confirms(claim)
        .catch(() => false));
    if (!isTrue || socket.readyState !== socket.OPEN) return CLOSE.unconfirmed;
    newest = claim;
    if (!run.signal.aborted) link?.close(CLOSE.fenced);
    const copy = offer && !failure && !run.signal.aborted && run.copy();
    if (!copy) return CLOSE.done;
    const opened = openLink(socket, claim, copy, clock);
    link = opened;
    opened.closed.addEventListener("abort", () => lose(opened));
    void seat(opened, copy);
  }

  return {
    linked,
    leave,
    fail,
    present: () => (isReady ? link : undefined),
    holdUp: run.holdUp,
    isQueued: () => offer !== undefined && link === undefined,
    explainWait(): void {
      if (!hasExplained) run.notify("info", "Waiting for a worker with a free slot. To see the workers: shrimp doctor");
      hasExplained = true;
    },
    giveWay: () => (givingWay = link && giveWay(link)),
    /** Resolves once no files are on their way home from a worker that it is leaving. */
    settled: () => givingWay,

    async take(): Promise<void> {
      if (losses === lossesAtLastStep) losses = 0;
      lossesAtLastStep = losses;
      if (!isReady) run.moved(null);
      if (rest) await run.whileHeldUp(AbortSignal.any([run.signal, rest.signal])).catch(() => {});
      await linked();
    },

    /** Claims take turns, so each is judged on later news from Temporal than the one before. */
    accept: (socket: WebSocket, claim: Claim) => inTurn(`claim ${run.artifactRunId}`, () => accept(socket, claim)),

    close(): void {
      failure ??= new ShrimpError("unavailable", "The run has left its worker.");
      cancelStop();
      leave();
    },
  };
}
