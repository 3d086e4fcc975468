import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "@shrimp/testkit/model-server";
import { LONG_PROJECT, OPENING, REPLY_MS, streamedSteps } from "./long-run.ts";
import { until } from "./processes.ts";
import { type Report, startRig } from "./rig.ts";
import { type Usage, usageOf } from "./usage.ts";
import { allEnded, faultsOf, progressOf, reply, startRuns } from "./workload.ts";

const FEW = 5;

/** What the daemon spends on a reply and on a run, and the rate that it keeps up, with few runs and with `count`. */
export async function ceiling(count: number): Promise<Report> {
  let lead: Reply[] = [];
  let onStep = async (_task: number, _step: number, _bytes: number) => {};
  const rig = await startRig(
    async (request, index) => {
      // Long histories would fill this process.
      Reflect.deleteProperty(rig.model.requests, index);
      const { task = 0, step = 0 } = progressOf(request) ?? {};
      if (step >= OPENING.length) await onStep(task, step - OPENING.length, Number(request.headers["content-length"]));
      return reply(request, lead);
    },
    { heartbeatSeconds: 120, asServices: true },
  );
  const faults: string[] = [];
  const project = rig.project(LONG_PROJECT);
  const usage = () => usageOf(rig.daemon().child.pid);

  /** Counts from when all the runs are streaming until the first has streamed its last reply. */
  async function measure(runs: number, steps: number) {
    const marks: { usage: Usage; replies: number; bytes: number }[] = [];
    let [waiting, streaming, replies, bytes] = [0, 0, 0, 0];
    lead = [...OPENING, ...streamedSteps(steps)];
    onStep = async (task, step, size) => {
      if (step === 0) {
        waiting++;
        await allWaiting;
        // Real runs are not in step with each other.
        await sleep((task * REPLY_MS) / runs);
        if (++streaming === runs) marks.push({ usage: usage(), replies, bytes });
      } else if (step <= steps) {
        [replies, bytes] = [replies + 1, bytes + size];
        if (step === steps && marks.length === 1) marks.push({ usage: usage(), replies, bytes });
      }
    };
    const allWaiting = until("every run to reach the model", () => waiting >= runs, 1800);
    const before = usage();
    const ids = await startRuns(rig, project, runs);
    await allWaiting;
    await allEnded(rig, ids);
    const loopMsARun = (usage().loopMs - before.loopMs) / runs;
    faults.push(...(await faultsOf(rig, ids)));

    const [first, last] = marks;
    if (!first || !last) return { loopMsARun, streamed: undefined };
    const spent = (what: keyof Usage) => last.usage[what] - first.usage[what];
    const counted = last.replies - first.replies;
    const streamed = {
      "KiB a request": (last.bytes - first.bytes) / counted / 1024,
      "seconds counted": spent("wallMs") / 1000,
      "replies a minute, sustained": (counted * 60_000) / spent("wallMs"),
      "replies a minute, if only the model took time": (runs * 60_000) / REPLY_MS,
      "event loop ms a reply": spent("loopMs") / counted,
      "all CPU ms a reply, with git": spent("allMs") / counted,
      "event loop % busy": (100 * spent("loopMs")) / spent("wallMs"),
      "machine % busy": 100 - (100 * spent("machineIdle")) / spent("machineAll"),
      "daemon's MiB": last.usage.mebibytes,
    };
    return { loopMsARun, streamed };
  }

  try {
    await rig.addWorker("wide", Math.max(count, FEW));
    await measure(1, 0);
    const few = await measure(FEW, 10);
    const many = await measure(count, 15);
    const bare = await measure(FEW, 0);
    if (!few.streamed || !many.streamed) throw new Error("A run ended before the last had begun to stream.");
    const named = (runs: number, figures: object) =>
      Object.entries(figures).map(([name, value]): [string, number] => [`${runs} runs: ${name}`, value]);
    const figures: [string, number][] = [
      ...named(FEW, few.streamed),
      ...named(count, many.streamed),
      ["event loop ms a run, besides its streamed replies", bare.loopMsARun],
      ["replies a minute that would fill the loop, derived", 60_000 / many.streamed["event loop ms a reply"]],
    ];
    return { figures: Object.fromEntries(figures.map(([name, value]) => [name, Number(value.toFixed(1))])), faults };
  } finally {
    await rig.close();
  }
}
