import { readFileSync } from "node:fs";

const TICK_MS = 10;

export type Usage = ReturnType<typeof usageOf>;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ticksIn = (path: string) => readFileSync(path, "utf8").split(") ")[1]?.split(" ").slice(11, 15).map(Number) ?? [];

/** The counters of a process and of the machine, from /proc. `allMs` includes its threads and its ended children. */
export function usageOf(pid: number | undefined) {
  const machine = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number);
  return {
    wallMs: performance.now(),
    loopMs: sum(ticksIn(`/proc/${pid}/task/${pid}/stat`).slice(0, 2)) * TICK_MS,
    allMs: sum(ticksIn(`/proc/${pid}/stat`)) * TICK_MS,
    machineAll: sum(machine),
    machineIdle: sum(machine.slice(3, 5)),
    mebibytes: Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024,
  };
}
