import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@shrimp/sdk/node";
import { call } from "@shrimp/testkit";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { crashingHome } from "./crashing-home.ts";
import { valuesOf } from "./parameter-values.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CALLS_PER_METHOD = Number(process.env.FUZZ_CALLS ?? 30);
const HANG_MS = 30_000;

async function running() {
  const write = call("write", { path: "zz.txt", content: "new" });
  const home = await crashingHome(({ messages }) => (messages.length === 2 ? write : "Done."), { "zz.txt": "old" });
  // A generated environment replaces the daemon's, and must still lead to the scripted model.
  await home.shrimp(["config", "set", "base_url", home.model.url]);
  await home.shrimp(["config", "set", "model", "scripted"]);
  const client = await connect({ home: home.home });
  onTestFinished(() => client.close());
  return { ...home, client };
}

test("every method answers generated parameters without a crash, a hang or an internal error", {
  timeout: 600_000,
}, async () => {
  const { client, home, project, pid } = await running();
  const before = await pid();
  const { session_id } = await client.session.create({ cwd: project });
  await client.config.set({ key: "limits.repairs", value: "0" });
  // These leave a playbook and a lesson.
  for (const check of ["grep new zz.txt", "grep new zz.txt", "false"])
    await client.run.wait(await client.doai.start({ session_id, goal: "Go", checks: [check] }));
  await client.message.wait(await client.message.send({ session_id, text: "Go" }));
  await client.schedule.create({ text: "Go", every: "1d" });

  const document = await client.call("rpc.discover", {});
  const paramsOf = valuesOf(document.components.schemas, {
    paths: [
      project,
      join(project, "zz.txt"),
      join(project, "missing"),
      join(project, "zz.txt/z"),
      join(project, "z".repeat(5000)),
    ],
    known: {
      name: ["read", "write", "edit", "search", "use"],
      arguments: [{ path: "zz.txt" }, { path: "zz.txt", content: "zz" }, { pattern: "zz" }],
      path: ["zz.txt"],
      key: ["budget", "budget.day_usd", "thinking", "prices.zz", "prices.__proto__", "review"],
      json: ['{"read": {"command": "zz"}, "edit": {"command": "zz"}}', '{"use": {"command": "zz"}}', "{}"],
      phase_id: ["runtime"],
      tag: ["run:1", "conversation:1", "episode:1", `file:${project}/zz.txt`],
      attempts: [1],
      cron: ["0 9 * * *", null],
      every: ["1d", null],
      at: [null],
      grace: ["1h"],
      timezone: ["Europe/Berlin"],
      session_id: [session_id],
      images: [[]],
    },
  });
  const methods = document.methods.filter(({ name }) => name !== "daemon.stop");
  const planned = methods.flatMap((method, index) =>
    fc
      .sample(paramsOf(method), { seed: SEED + index, numRuns: CALLS_PER_METHOD })
      .map((params) => [method.name, params]),
  );
  // What closes or deletes comes last, so that the rest finds something to work on.
  const isFinal = ([name]) => /close|delete|forget/.test(name);
  const [shuffled] = fc.sample(fc.shuffledSubarray(planned, { minLength: planned.length }), { seed: SEED, numRuns: 1 });

  const faults = new Map();
  let accepted = 0;
  for (const [name, params] of shuffled.toSorted((a, b) => isFinal(a) - isFinal(b))) {
    const mayWait = name.endsWith(".wait");
    const signal = AbortSignal.timeout(mayWait ? 50 : HANG_MS);
    const error = await client.call(name, params, { signal }).then(
      () => void accepted++,
      (failure) => failure,
    );
    const isFault = signal.aborted ? !mayWait : ["internal_error", "unavailable"].includes(error?.kind);
    if (isFault) faults.set(name, `${JSON.stringify(params).replace(/z{100,}/g, "z…")}: ${error?.message}`);
  }

  const log = readFileSync(join(home, "logs/daemon.log"), "utf8").replace(/z{100,}/g, "z…");
  expect(Object.fromEntries(faults), log.slice(0, 2000)).toEqual({});
  expect(log.replace(/^\S+ (Listening on|The event loop stalled).*\n/gm, "")).toBe("");
  expect(await pid()).toBe(before);
  // Far below what is usual, so it fails only if the generator has stopped reaching past validation.
  expect(accepted / planned.length).toBeGreaterThan(0.2);
  await expect(client.call("daemon.stop", { if_idle: "yes" })).rejects.toMatchObject({ kind: "invalid_params" });
});

test("input past each limit is refused by name, and the daemon goes on", async () => {
  const { client } = await running();
  const { session_id } = await client.session.create({});
  const nested = (depth) => (depth === 0 ? {} : { inner: nested(depth - 1) });
  for (const [method, params, named] of [
    ["message.send", { session_id, text: "z".repeat(33 * 2 ** 20) }, "limits.request_bytes"],
    ["tool.call", { session_id, name: "read", arguments: nested(65) }, "limits.request_depth"],
    ["message.send", { session_id, text: "z", images: ["zzzz".repeat(2 ** 21)] }, "5 MB"],
    ["message.send", { session_id, text: "z", images: Array(5e6).fill(0) }, "images"],
    ["doai.start", { session_id, goal: "z".repeat(30e6) }, "goal"],
    ["secret.set", { name: "ZZ", value: "z".repeat(30e6) }, "value"],
    ["config.set", { key: "fallback", value: "[".repeat(1e6) }, "value"],
  ]) {
    await expect(client.call(method, params)).rejects.toThrow(named);
  }
  expect((await client.config.get({ key: "model", environment: {} })).settings[0].value).toBe("scripted");
});
