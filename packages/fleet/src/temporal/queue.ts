import type { Claim, Meeting } from "../link/protocol.ts";
import { findLibraries } from "./libraries.ts";
import { type Ticket, WORKFLOW } from "./workflow.ts";

const ANSWER_MS = 5000;
/** By default, gRPC takes up to two minutes to find that the server is back. */
const RECONNECT = { "grpc.max_reconnect_backoff_ms": 3000 };
const ACTIVITY_QUEUE = 2;
const ACTIVITY_STARTED = 2;

export const WITHDRAWN = "No longer needed";

/** The daemon's side of Temporal. */
export interface Queue {
  /**
   * Has one worker after another claim the run, until one is told that it is done. Aborting only ends the wait, unless
   * the reason is `WITHDRAWN`.
   */
  offer(ticket: Ticket, signal: AbortSignal): Promise<void>;
  /** Whether Temporal has the run with this worker now, in this very attempt. */
  confirms(claim: Claim): Promise<boolean>;
  /** The workers that have lately asked for work. */
  workers(): Promise<string[]>;
  close(): Promise<void>;
}

export function openQueue({ address, namespace, tls, queue }: Meeting, folders: string[], apiKey?: string): Queue {
  const { Client, Connection } = findLibraries(folders, "daemon").load("client");
  // The default interceptor retries in silence. Callers do it themselves, and tell the user.
  const connection = Connection.lazy({ address, tls, apiKey, interceptors: [], channelArgs: RECONNECT });
  const client = new Client({ connection, namespace });
  const workflowOf = (run: string) => `${queue}/${run}`;
  const promptly = <Answer>(ask: () => Promise<Answer>) => connection.withDeadline(Date.now() + ANSWER_MS, ask);

  return {
    async offer(ticket, signal) {
      const handle = await client.workflow.start(WORKFLOW, {
        workflowId: workflowOf(ticket.run),
        // The last daemon may have offered it already.
        workflowIdConflictPolicy: "USE_EXISTING",
        // A frozen worker may be handed the workflow's own task.
        workflowTaskTimeout: Math.min(ticket.heartbeatSeconds, 10) * 1000,
        taskQueue: queue,
        args: [ticket],
      });
      try {
        signal.throwIfAborted();
        await client.withAbortSignal(signal, () => handle.result());
      } catch (error) {
        if (signal.reason !== WITHDRAWN) throw error;
        await client.workflow.getHandle(handle.workflowId, handle.firstExecutionRunId).terminate(WITHDRAWN);
      }
    },

    async confirms({ run, execution, activity, attempt, worker }) {
      const { runId, raw } = await promptly(() => client.workflow.getHandle(workflowOf(run)).describe());
      const [given] = raw.pendingActivities ?? [];
      return (
        runId === execution &&
        given?.state === ACTIVITY_STARTED &&
        given.activityId === activity &&
        given.attempt === attempt &&
        given.lastWorkerIdentity === worker
      );
    },

    async workers() {
      const { pollers } = await promptly(() =>
        connection.workflowService.describeTaskQueue({
          ...{ namespace, taskQueue: { name: queue }, taskQueueType: ACTIVITY_QUEUE },
        }),
      );
      return pollers.map((poller: { identity?: string | null }) => poller.identity ?? "").sort();
    },

    close: () => connection.close(),
  };
}
