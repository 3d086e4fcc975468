import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inTurn, lastTree, type Network, type RunCopy, restoreRun } from "@shrimp/host";
import { type Clock, ShrimpError } from "@shrimp/types";
import type { WebSocket } from "ws";
import { fetchTree, offerParcels } from "../link/parcels.ts";
import { openPeer } from "../link/peer.ts";
import type { Claim, DaemonCalls, Layout, WorkerCalls } from "../link/protocol.ts";

export interface Command {
  network: Network | undefined;
  output: string;
  /** Resolves once it has ended, and its files are here. */
  stop(): Promise<unknown>;
}

export type Link = ReturnType<typeof openLink>;

/**
 * One worker's hold on one run. The daemon's copy is the record: it takes the worker's files at each checkpoint, and
 * the worker takes its files whenever they have been changed here. A closed link changes nothing, which is the fence.
 */
export function openLink(socket: WebSocket, claim: Claim, copy: RunCopy, clock: Clock) {
  const ending = new AbortController();
  const closed = ending.signal;
  const commands = new Map<string, Command>();
  const usersTree = copy.ancestry[0] ?? copy.baseTree;
  /** The last tree that both sides had as their files. */
  let shared = usersTree;
  let users = 0;
  let usedAt = clock.now();

  const worker = openPeer<WorkerCalls, DaemonCalls>(
    socket,
    {
      ...offerParcels(() => copy.store, closed),
      allows: async (key, target) => commands.get(key)?.network?.allows(target) ?? false,
      async showOutput(key, output) {
        const command = commands.get(key);
        if (command) command.output = output;
      },
    },
    closed,
  );

  function close(code?: number): void {
    ending.abort(new ShrimpError("unavailable", `The worker ${claim.worker} was lost.`));
    socket.close(code);
  }
  socket.on("close", () => close());

  /** Links to one run share the turn, so the next one starts from the last one's final checkpoint. */
  const inOrder = (task: () => Promise<void>) => inTurn(`link ${copy.store.gitDir}`, task);

  async function send(): Promise<void> {
    const tree = lastTree(copy.store) ?? copy.baseTree;
    if (tree !== shared) await worker.restore({ tree, have: shared });
    shared = tree;
  }

  return {
    claim,
    worker,
    commands,
    closed,
    close,
    shared: () => shared,
    idleMs: () => (users > 0 ? 0 : clock.now() - usedAt),

    /** Keeps the run on this worker until the work has settled. */
    use<Result>(work: Promise<Result>): Promise<Result> {
      users++;
      return work.finally(() => {
        users--;
        usedAt = clock.now();
      });
    },

    async prepare(setUp: Layout["setUp"]): Promise<void> {
      const { root, cwd } = copy.workspace;
      const ignoreRules = readFileSync(join(copy.store.gitDir, "info/exclude"), "latin1");
      await worker.prepare({ project: copy.projectRoot, root, cwd, tree: usersTree, ignoreRules, setUp });
      await inOrder(send);
    },

    /** Gives the worker what has been changed here, such as a phase that was rolled back. */
    catchUp: () => inOrder(send),

    /** Resolves once the worker's files are on this disk. */
    checkpoint: () =>
      inOrder(async () => {
        await send();
        const tree = await worker.snapshot();
        if (tree === shared) return;
        await fetchTree(worker, copy.store, { tree, have: shared });
        closed.throwIfAborted();
        await restoreRun(copy, tree);
        shared = tree;
      }),
  };
}
