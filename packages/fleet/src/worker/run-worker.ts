import { setMaxListeners } from "node:events";
import { json } from "node:stream/consumers";
import { type NodeEndpoint, openDownload, webSocketOpener } from "@shrimp/sdk/network";
import { type Environment, messageOf, ShrimpError } from "@shrimp/types";
import { keepAlive } from "../link/keep-alive.ts";
import { MAX_MESSAGE_BYTES } from "../link/peer.ts";
import { CLOSE, type Claim, FLEET_PATH, Meeting, PROTOCOL } from "../link/protocol.ts";
import { findLibraries } from "../temporal/libraries.ts";
import { poll } from "../temporal/poll.ts";
import { hostRun } from "./host-run.ts";
import { openMachine } from "./open-machine.ts";

export interface WorkerOptions {
  daemon: NodeEndpoint;
  /** Temporal's address, where this machine knows it by another than the daemon does. */
  temporal?: string | undefined;
  name: string;
  /** How many runs it takes at once. */
  slots: number;
  /** A folder that this worker alone uses, by its real path. */
  home: string;
  /** Further real paths that commands must not see. */
  hidden: string[];
  libraryFolders: string[];
  environment: Environment;
  log(line: string): void;
  /** Stops the worker. Its runs go on elsewhere. */
  signal: AbortSignal;
}

const otherRelease = () =>
  new ShrimpError("bad_config", "The daemon and this worker are of different releases. Update both to the same one.");

async function askForMeeting(daemon: NodeEndpoint): Promise<Meeting> {
  const response = await openDownload(daemon, FLEET_PATH).catch((error) => {
    if (!(error instanceof ShrimpError && error.kind === "not_found")) throw error;
    throw new ShrimpError("bad_config", "That daemon has no fleet. Set fleet.temporal there, and restart it.");
  });
  const meeting = Meeting.safeParse(await json(response)).data;
  if (meeting?.protocol !== PROTOCOL) throw otherRelease();
  return meeting;
}

/** Takes runs until the signal aborts. Rejects if it cannot begin, or once the daemon will no longer have it. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { daemon, name, slots, environment, log } = options;
  const libraries = findLibraries(options.libraryFolders, "worker");
  const meeting = await askForMeeting(daemon);
  const machine = await openMachine(options.home, options.hidden, environment);
  const open = await webSocketOpener(daemon, { maxPayload: MAX_MESSAGE_BYTES });
  const refused = new AbortController();
  const stopping = AbortSignal.any([options.signal, refused.signal]);
  setMaxListeners(0, stopping);

  async function host(claim: Claim): Promise<boolean> {
    const query = new URLSearchParams({ ...claim, attempt: `${claim.attempt}`, protocol: `${PROTOCOL}` });
    const { socket, opened } = open(`${FLEET_PATH}?${query}`);
    const hosted = hostRun(machine, socket);
    socket.once("message", () => log(`Took run ${claim.run}.`));
    socket.once("upgrade", (response) => keepAlive(socket, response.socket, meeting.heartbeatSeconds));
    // Only the daemon takes a run away. Temporal's own cancellation also comes when Temporal is merely out of reach.
    const hangUp = () => socket.terminate();
    stopping.addEventListener("abort", hangUp);
    socket.once("close", () => stopping.removeEventListener("abort", hangUp));
    if (stopping.aborted) hangUp();
    try {
      await opened;
    } catch (error) {
      if (error instanceof ShrimpError && error.kind === "unauthorized") refused.abort(error);
      else log(`Cannot take run ${claim.run}. ${messageOf(error)}`);
      await hosted;
      return false;
    }
    const code = await hosted;
    if (code === CLOSE.otherProtocol) refused.abort(otherRelease());
    if (code === CLOSE.unconfirmed) log(`The daemon could not confirm with Temporal that run ${claim.run} is ours.`);
    else log(code === CLOSE.done ? `Done with run ${claim.run}.` : `Gave up run ${claim.run}.`);
    return code === CLOSE.done;
  }

  try {
    await poll(libraries, {
      ...{ name, slots, host, apiKey: environment.TEMPORAL_API_KEY },
      meeting: { ...meeting, address: options.temporal ?? meeting.address },
      onReady: () => log(`The worker ${name} is ready, with ${slots} ${slots === 1 ? "slot" : "slots"}.`),
      signal: stopping,
    });
  } finally {
    await machine.shell.close();
  }
  refused.signal.throwIfAborted();
}
