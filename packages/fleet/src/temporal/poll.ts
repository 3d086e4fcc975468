import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, ShrimpError } from "@shrimp/types";
import type { Claim, Meeting } from "../link/protocol.ts";
import type { findLibraries } from "./libraries.ts";
import { type Ticket, WORKFLOW_SOURCE } from "./workflow.ts";

type Found = ReturnType<typeof findLibraries>;

interface Polling {
  meeting: Meeting;
  apiKey: string | undefined;
  name: string;
  slots: number;
  /** Resolves to whether the daemon is done with the run. */
  host(claim: Claim): Promise<boolean>;
  onReady(): void;
  signal: AbortSignal;
}

/** Bundling takes seconds, so its result is kept beside the libraries that it was made from. */
async function workflowBundle({ folder, load }: Found): Promise<string> {
  const hash = createHash("sha256").update(WORKFLOW_SOURCE).digest("hex").slice(0, 16);
  const path = join(folder, "node_modules/.cache/shrimp", `${hash}.js`);
  if (existsSync(path)) return path;
  const { bundleWorkflowCode, DefaultLogger } = load("worker");
  const own = join(dirname(path), `${randomUUID()}.mjs`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(own, WORKFLOW_SOURCE);
  writeFileSync(own, (await bundleWorkflowCode({ workflowsPath: own, logger: new DefaultLogger("ERROR") })).code);
  renameSync(own, path);
  return path;
}

/** The worker's side of Temporal. Takes runs from the queue until the signal aborts. */
export async function poll(found: Found, { meeting, apiKey, name, slots, host, onReady, signal }: Polling) {
  const { DefaultLogger, NativeConnection, Runtime, Worker } = found.load("worker");
  const { ApplicationFailure, Context } = found.load("activity");
  const { address, namespace, tls, queue } = meeting;
  Runtime.install({
    logger: new DefaultLogger("ERROR"),
    shutdownSignals: [],
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
  });

  async function hostRun({ run, heartbeatSeconds }: Ticket): Promise<void> {
    const context = Context.current();
    const { activityId: activity, attempt, workflowExecution } = context.info;
    const beating = setInterval(() => context.heartbeat(), heartbeatSeconds * 250);
    const claim = { run, execution: workflowExecution?.runId ?? "", activity, attempt, worker: name };
    const isDone = await host(claim).catch(() => false);
    clearInterval(beating);
    // A failure goes into Temporal's history, so its words are fixed.
    if (!isDone) throw ApplicationFailure.retryable("The worker no longer has the run.");
  }

  const connection = await NativeConnection.connect({ address, tls, apiKey }).catch((cause: unknown) => {
    const advice = "If this machine knows it by another address, give that with --temporal.";
    // The library prints a nest of Rust structures. The last text in it is the cause.
    const reason = /"([^"]+)"[^"]*$/.exec(messageOf(cause))?.[1] ?? messageOf(cause);
    throw new ShrimpError("unavailable", `Cannot reach Temporal at ${address}: ${reason}. ${advice}`);
  });
  const worker = await Worker.create({
    ...{ connection, namespace, taskQueue: queue, identity: name },
    workflowBundle: { codePath: await workflowBundle(found) },
    activities: { host: hostRun },
    maxConcurrentActivityTaskExecutions: slots,
    // With a cache, a workflow's next task would first wait for the worker that had its last one.
    maxCachedWorkflows: 0,
    maxHeartbeatThrottleInterval: meeting.heartbeatSeconds * 250,
  });
  onReady();
  await worker.runUntil(
    new Promise((resolve) => (signal.aborted ? resolve(0) : signal.addEventListener("abort", resolve))),
  );
  await connection.close();
}
