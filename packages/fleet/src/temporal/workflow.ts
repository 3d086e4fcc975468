export const WORKFLOW = "shrimpRun";

/** All that Temporal is told of a run. Its goal, files, commands and keys never pass through it. */
export interface Ticket {
  /** The run's `artifact_run_id`. */
  run: string;
  heartbeatSeconds: number;
}

/**
 * An activity holds a worker's slot for as long as the daemon has use for it. If the first one fails, a second goes to
 * the front of the queue, and is tried until it succeeds. It is text because Temporal bundles workflows itself.
 */
export const WORKFLOW_SOURCE = `
import { proxyActivities } from "@temporalio/workflow";
export const ${WORKFLOW} = (ticket) => {
  const times = { startToCloseTimeout: "365 days", heartbeatTimeout: ticket.heartbeatSeconds * 1000 };
  const first = proxyActivities({ ...times, retry: { maximumAttempts: 1 } });
  const again = proxyActivities({ ...times, retry: { maximumInterval: "10s" }, priority: { priorityKey: 1 } });
  return first.host(ticket).catch(() => again.host(ticket));
};
`;
