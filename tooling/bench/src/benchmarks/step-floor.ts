// How much of a step is Shrimp's own? The same steps, by Shrimp and by an agent that does next to nothing.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { call, startModelServer } from "@shrimp/testkit/model-server";
import { inBenchHome } from "../bench-home.ts";
import { createPlans, FINISHED, type Step } from "../plans.ts";
import { median } from "../timing.ts";

const STEPS = 200;
const BARE_AGENT = join(import.meta.dirname, "../bare-agent.js");

const plans = createPlans();
let gaps: number[] = [];
let answeredAt = 0;
const model = await startModelServer((request) => {
  model.requests.length = 0;
  gaps.push(request.receivedAt - answeredAt);
  const reply = plans.reply(request);
  answeredAt = performance.now();
  return reply;
});

async function bare(steps: Step[], ...database: string[]): Promise<void> {
  const args = [BARE_AGENT, model.url, plans.promptFor(steps), ...database];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  if (!stdout.includes(FINISHED)) throw new Error(stdout);
}

await inBenchHome({ environment: model.environment }, async (client, cwd) => {
  const path = join(cwd, "file.txt");
  writeFileSync(path, "step-done\n");
  const replies = {
    read: (at: number) => call("read", { path, limit: at + 1 }),
    shell: (at: number) => call("bash", { command: `true ${at} && printf step-%s done` }),
  };
  const agents = {
    "a bare agent": (steps: Step[]) => bare(steps),
    "the same with its commits synced": (steps: Step[]) => bare(steps, join(cwd, "../bare.db")),
    Shrimp: async (steps: Step[]) => plans.turn(client, (await client.session.create({ cwd })).session_id, steps),
  };
  for (const [kind, reply] of Object.entries(replies)) {
    for (const [agent, converse] of Object.entries(agents)) {
      gaps = [];
      await converse(Array.from({ length: STEPS }, (_, at) => ({ reply: reply(at), shows: "step-done" })));
      console.log(`  ${kind} step, ${agent}: median ${median(gaps.slice(1)).toFixed(2)} ms`);
    }
  }
});
await model.close();
