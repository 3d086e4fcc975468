import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, until } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { gate, PRICED, params, startEngine, use, wireText } from "./harness.ts";

const files = { "state.txt": "bad\n" };
const checks = ["grep -q good state.txt"];
const write = (path, content) => call("write", { path, content });
const FIX = write("state.txt", "good\n");
const PLAN = use("plan", {
  requirements: [{ text: "It reads well" }],
  phases: [
    { label: "first", goal: "Make a", checks: ["grep -q A a.txt"] },
    { label: "second", goal: "Mend the state" },
  ],
});

const offersWriting = (request) => request.body.tools?.some((tool) => tool.function.name === "write") ?? false;
const times = (request, text) => wireText(request).split(text).length - 1;
const waiting = (world, run_id = 1) => world.engine.runs.wait({ run_id }, new AbortController().signal);
const inCopy = (run, path) => readFileSync(join(run.workspace_path, path), "utf8");
const phases = ({ plan }) => plan.phases.map(({ phase_id, status, attempts }) => `${phase_id} ${status} ${attempts}`);

test("a plan's phases each get a fresh context with the brief, and the run closes with lessons", async () => {
  const world = await startEngine(
    [PLAN, "Planned.", write("a.txt", "A"), "NOTE FOR LATER", FIX, "Mended.", "- State lives in state.txt."],
    { files },
  );
  const run = await world.run({ checks });

  expect(run).toMatchObject({
    verifier_status: "passed",
    plan: { version: 2 },
    lessons: ["State lives in state.txt."],
  });
  expect(phases(run)).toEqual(["first done 1", "second done 1"]);
  expect(run.requirements.map(({ text, status }) => [text, status])).toEqual([
    [checks[0], "fixed"],
    ["It reads well", "unproved"],
    ["grep -q A a.txt", "fixed"],
  ]);
  const second = world.model.requests[4];
  expect(second.messages).toHaveLength(2);
  expect(second.lastText).toMatch(/Fix it.*first \(done\).*NOTE FOR LATER.*phase "second"/s);
});

test("a failure leads to a retry, then a diagnosis and repair, then a new plan", async () => {
  const world = await startEngine(
    ["Try one.", "Try two.", "THE CAUSE", "Try three.", "NEW APPROACH", FIX, "Mended.", "None."],
    { files },
  );
  const run = await world.run({ checks });
  const { requests } = world.model;

  expect(run.verifier_status).toBe("passed");
  expect(requests.slice(0, 6).map(offersWriting)).toEqual([true, true, false, true, false, true]);
  expect(requests[3].lastText).toContain("THE CAUSE");
  expect([requests[5].messages.length, times(requests[5], "NEW APPROACH")]).toEqual([2, 1]);
});

test("a reviewer with a fresh context and no way to write sends work back", async () => {
  const world = await startEngine(
    [
      FIX,
      "WORKER'S WORDS",
      write("state.txt", "ruined"),
      "Add a note.\nVERDICT: revise",
      write("note.txt", "n"),
      "Added.",
      "**Verdict: APPROVE**",
      "None.",
    ],
    { files, settings: { review: true } },
  );
  const run = await world.run({ checks });
  const { requests } = world.model;

  expect(run.verifier_status).toBe("passed");
  expect([offersWriting(requests[2]), requests[2].messages.length]).toEqual([false, 2]);
  expect(requests[2].lastText).toMatch(/Fix it.*-bad\n\+good.*failed before/s);
  expect(requests[4].lastText).toContain("Add a note.");
  expect(run.artifacts.flatMap(({ verdict }) => verdict ?? [])).toEqual(["revise", "approve"]);
  expect(inCopy(run, "state.txt")).toBe("good\n");
});

test.each([["Looks fine to me."], [{ status: 400, body: {} }]])(
  "a reviewer that gives no verdict does not block: %j",
  async (review) => {
    const world = await startEngine([FIX, "Mended.", review], { files, settings: { review: true } });
    const run = await world.run({ checks });
    expect([run.verifier_status, run.artifacts.at(-1).verdict, phases(run)]).toEqual([
      "passed",
      "none",
      ["runtime done 1"],
    ]);
  },
);

test("a reviewer that never stops objecting leaves the run unverified", async () => {
  const world = await startEngine(
    (request, n) => (n === 0 ? FIX : offersWriting(request) ? "Mended." : "VERDICT: revise"),
    { files, settings: { review: true } },
  );
  expect(await world.run({ checks })).toMatchObject({ status: "completed", verifier_status: "unverified" });
});

test("with a plan asked for, nothing changes before approval, which survives a restart", async () => {
  const world = await startEngine(
    [FIX, "FIRST IDEA", PLAN, "Better.", write("a.txt", "A"), "Made.", FIX, "Mended.", "None."],
    { files },
  );
  await world.startRun({ checks, plan: true });
  const run = await waiting(world);
  expect([run.status, (await world.interaction()).subject, inCopy(run, "state.txt")]).toEqual([
    "needs_input",
    expect.stringContaining("FIRST IDEA"),
    "bad\n",
  ]);

  await world.control(1, "reject_plan", { text: "SPLIT IT" });
  expect((await world.model.request(2)).lastText).toContain("SPLIT IT");
  await waiting(world);
  await world.restart();
  expect((await waiting(world)).status).toBe("needs_input");
  await world.control(1, "approve_plan");
  expect((await world.ended(1)).verifier_status).toBe("passed");
  await expect(world.control(1, "approve_plan")).rejects.toThrow("no plan that waits");
});

test("rejecting a plan with no reason cancels the run", async () => {
  const world = await startEngine(["An idea."], { files });
  await waiting(world, await world.startRun({ checks, plan: true }));
  await world.control(1, "reject_plan");
  expect((await world.ended(1)).status).toBe("cancelled");
});

test.each([
  ["the final answer streams", false, 1],
  ["the reviewer reads", true, 2],
])("guidance sent while %s reaches the model exactly once", async (_when, review, at) => {
  const held = gate();
  const world = await startEngine(
    (_request, n) => (n === 0 ? FIX : n === at ? { text: "Done.", hold: held.opened } : "Done."),
    { files, settings: { review } },
  );
  await world.startRun({ checks });
  await world.model.request(at);
  await world.control(1, "steer", { text: "GUIDANCE" });
  held.open();
  expect((await world.ended(1)).verifier_status).toBe("passed");
  const next = world.model.requests[at + 1];
  expect([offersWriting(next), times(next, "GUIDANCE")]).toEqual([true, 1]);
  await expect(world.control(1, "steer", { text: "Late" })).rejects.toThrow("has ended");
});

test("a paused run makes no call and no change, also after a restart, until it is resumed", async () => {
  const held = gate();
  const world = await startEngine([{ ...FIX, hold: held.opened }, "Mended."], { files });
  await world.startRun({ checks });
  await world.model.request(0);
  const run = await world.control(1, "pause");
  held.open();
  await until(() => world.view(run.session_id).nodes.at(-1).kind === "tool");
  await world.restart();
  expect([(await world.control(1, "inspect")).status, world.model.requests.length, inCopy(run, "state.txt")]).toEqual([
    "paused",
    1,
    "bad\n",
  ]);
  await world.control(1, "resume");
  expect((await world.ended(1)).verifier_status).toBe("passed");
});

test("retry_phase reopens a failed run, with the user's words in a fresh context", async () => {
  const world = await startEngine(["No idea.", FIX, "Mended."], { files, settings: { limits: { repairs: 0 } } });
  expect((await world.run({ checks })).status).toBe("failed");
  expect((await world.control(1, "retry_phase", { text: "A HINT" })).verifier_status).toBe("pending");
  expect(phases(await world.ended(1))).toEqual(["runtime done 2"]);
  expect([world.model.requests[1].messages.length, times(world.model.requests[1], "A HINT")]).toEqual([2, 1]);
});

test("rollback_phase stops the work, puts the phase's files back and pauses", async () => {
  const world = await startEngine(
    [
      PLAN,
      "Planned.",
      write("a.txt", "A"),
      "Made.",
      write("state.txt", "worse"),
      call("bash", { command: "sleep 600" }),
      FIX,
      "Mended.",
      "None.",
    ],
    { files },
  );
  await world.startRun({ checks });
  await world.model.request(5);
  await expect(world.control(1, "rollback_phase", { phase_id: "third" })).rejects.toThrow("It has: first, second");
  const run = await world.control(1, "rollback_phase", { phase_id: "second" });
  expect([run.status, inCopy(run, "state.txt"), inCopy(run, "a.txt")]).toEqual(["paused", "bad\n", "A"]);
  await world.control(1, "resume");
  expect((await world.ended(1)).verifier_status).toBe("passed");
  expect(world.model.requests[6].lastText).toContain("put back");
});

test("replan gives the user's words to a planner, whose plan the run then follows", async () => {
  const replan = use("plan", { phases: [{ label: "other", goal: "ANOTHER WAY" }] });
  const world = await startEngine([{ text: "Hm", hold: gate().opened }, replan, "Planned.", FIX, "Mended."], { files });
  await world.startRun({ checks });
  await world.model.request(0);
  await world.control(1, "replan", { text: "THINK AGAIN" });
  expect(phases(await world.ended(1))).toEqual(["other done 1"]);
  expect([times(world.model.requests[1], "THINK AGAIN"), times(world.model.requests[3], "ANOTHER WAY")]).toEqual([
    1, 1,
  ]);
});

test("verify runs an ended run's checks again, with no model", async () => {
  const world = await startEngine([FIX, "Mended."], { files });
  const before = await world.run({ checks });
  await world.control(1, "verify");
  const after = await world.ended(1);
  expect([after.verifier_status, after.evidence.length - before.evidence.length, world.model.requests.length]).toEqual([
    "passed",
    1,
    2,
  ]);
});

test("runs queue under the limit, in order", async () => {
  const held = gate();
  const world = await startEngine(() => ({ text: "Done.", hold: held.opened }), {
    files,
    settings: { limits: { concurrent_runs: 1 } },
  });
  for (const goal of ["ONE", "TWO", "THREE"]) await world.startRun({ goal, checks: ["true"] });
  await world.model.request(0);
  expect(world.engine.runs.list(params("run.list", {})).runs.map(({ status }) => status)).toEqual([
    "queued",
    "queued",
    "running",
  ]);
  held.open();
  await world.ended(3);
  expect(world.model.requests.map(({ lastText }) => /<goal>\n(\w+)/.exec(lastText)[1])).toEqual([
    "ONE",
    "TWO",
    "THREE",
  ]);
});

test("attempts race on their own models and copies, and the verified one is taken", async () => {
  const script = ({ body, messages }) =>
    body.model === "slow"
      ? { text: "Hm", hold: gate().opened }
      : body.model === "liar"
        ? "It passes."
        : messages.length === 2
          ? FIX
          : "Mended.";
  const world = await startEngine(script, {
    files,
    settings: { roles: { attempts: ["slow", "liar", "good"] }, limits: { repairs: 0 } },
  });
  const run = await world.run({ checks, attempts: 3 });

  expect(run).toMatchObject({ verifier_status: "passed", winner_run_id: 4, model: "good" });
  expect(run.attempts.map(({ verifier_status }) => verifier_status === "passed")).toEqual([false, false, true]);
  expect([run.attempts[0].status, run.usage.calls >= 3]).toEqual(["cancelled", true]);
  await world.engine.runs.apply(run);
  expect(world.read("state.txt")).toBe("good\n");
});

test("an attempt that has been handed back still shows as running in its race", async () => {
  const script = ({ messages }) => (messages.length === 2 ? "It passes." : { text: "Hm", hold: gate().opened });
  const world = await startEngine(script, { files });
  await world.startRun({ checks, attempts: 2 });
  await world.model.request(3);
  const attempts = world.view(world.store.runs.get(1).sessionId).nodes.filter(({ kind }) => kind === "subagent");
  expect(attempts.map(({ status }) => status)).toEqual(["running", "running"]);
});

test("attempts share one budget, and cancelling the race ends them all", async () => {
  const world = await startEngine(
    (_request, n) => ({ ...call("read", { path: `${n}` }), usage: { input: 1, output: 100 } }),
    {
      files,
      settings: { ...PRICED, limits: { output_tokens: 100 } },
    },
  );
  await world.startRun({ checks, attempts: 3, budget_usd: 0.55 });
  expect([(await waiting(world)).status, world.model.requests.length]).toEqual(["paused", 5]);
  await world.engine.runs.cancel({ run_id: 1 });
  expect((await world.ended(1)).attempts.map(({ status }) => status)).toEqual(["cancelled", "cancelled", "cancelled"]);
});

test("a follow-up goes on from its parent's files, and keeps its checks", async () => {
  const world = await startEngine([FIX, "PARENT'S WORDS", write("b.txt", "B"), "Added."], { files });
  await world.run({ checks });
  const { run_id } = await world.engine.runs.followUp(
    params("doai.follow_up", { run_id: 1, session_id: 1, goal: "Add b", checks: ["grep -q B b.txt"] }),
  );
  const run = await world.ended(run_id);
  expect(run).toMatchObject({
    verifier_status: "passed",
    parent_run_id: 1,
    requirements: [{ status: "fixed" }, { command: checks[0], status: "kept_passing" }],
  });
  expect(world.model.requests[2].lastText).toContain("PARENT'S WORDS");
});

test("chat hands work to a run by a tool, and the model gets the report", async () => {
  const world = await startEngine([use("start_run", { goal: "Mend it", checks }), FIX, "Mended.", "It is done."], {
    files,
  });
  expect(await world.send("Please")).toMatchObject({ text: "It is done.", usage: { calls: 4 } });
  expect(world.model.requests[3].lastText).toMatch(/^Run 1 is verified.*state\.txt.*shrimp run apply 1/s);
  expect([world.read("state.txt"), world.view().nodes.find(({ kind }) => kind === "subagent").status]).toEqual([
    "bad\n",
    "ok",
  ]);
});

test("/doai starts a run with no call to the chat's model, and answers with its report", async () => {
  const world = await startEngine([FIX, "Mended."], { files: { ...files, Makefile: `test:\n\t${checks[0]}\n` } });
  expect((await world.send("/doai Mend it")).text).toMatch(/^Run 1 is verified/);
  expect((await world.send("/doai")).text).toContain("give a goal");
});
