import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, git, until } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { gate, params, startEngine, toolResults, use } from "./harness.ts";

const files = {
  "package.json": JSON.stringify({ scripts: { test: "node sum.test.js" } }),
  ".gitignore": "node_modules\n",
  "node_modules/zero/index.js": "module.exports = 0;",
  "sum.js": 'module.exports = (a, b) => a - b + require("zero");\n',
  "sum.test.js": 'require("assert").equal(require("./sum.js")(2, 3), 5, "SUM IS WRONG");\n',
};
const FIX = call("edit", { path: "sum.js", old: "a - b", new: "a + b" });
const checks = ["node sum.test.js"];
const noRepairs = { limits: { repairs: 0 } };

test("a run fixes a private copy, is verified by the project's own check, and is brought home by apply", async () => {
  const world = await startEngine(
    [call("bash", { command: "cat notes.txt; pwd; touch node_modules/litter" }), FIX, "Fixed."],
    { files },
  );
  writeFileSync(join(world.project, "notes.txt"), "uncommitted\n");
  const run = await world.run();

  expect(run).toMatchObject({ status: "completed", verifier_status: "passed", summary: "Fixed.", usage: { calls: 3 } });
  expect(run.evidence.map(({ command, attempt, passed }) => [command, attempt, passed])).toEqual([
    ["npm test", 0, false],
    ["npm test", 1, true],
  ]);
  expect(world.model.requests[0].lastText).toContain("SUM IS WRONG");
  expect(toolResults(world.model.requests[1])).toEqual([`uncommitted\n${world.project}`]);
  expect([git(world.project, "status", "--short"), existsSync(join(world.project, "node_modules/litter"))]).toEqual([
    "?? notes.txt\n",
    false,
  ]);
  expect(readFileSync(join(run.workspace_path, "sum.js"), "utf8")).toContain("a + b");
  expect(world.audit({ run_id: 1 }).map(({ actor }) => actor)).toEqual(["executor", "model", "model", "executor"]);

  const { runs } = world.engine;
  expect((await runs.files(params("run.files", { run_id: 1 }))).files).toMatchObject([
    { path: "sum.js", change: "modified" },
  ]);
  expect((await runs.file({ run_id: 1, path: "sum.js" })).diff).toBe((await runs.diff(run)).diff);
  await runs.apply(run);
  expect(world.read("sum.js")).toContain("a + b");
});

test("a model that only says that the tests pass is sent back three times, and the run fails", async () => {
  const world = await startEngine(() => "All tests pass.", { files });
  const run = await world.run({ checks });
  expect(run).toMatchObject({ status: "failed", verifier_status: "failed" });
  expect(run.plan.phases[0].attempts).toBe(4);
  await expect(world.engine.runs.apply(run)).rejects.toThrow("--force");
});

test("a failure is handed back with its output, and the repair is verified", async () => {
  const world = await startEngine(
    [
      call("edit", { path: "sum.js", old: "a - b", new: "a * b" }),
      "Done.",
      call("edit", { path: "sum.js", old: "*", new: "+" }),
      "Now.",
    ],
    { files },
  );
  expect(await world.run({ checks })).toMatchObject({
    verifier_status: "passed",
    plan: { phases: [{ phase_id: "runtime", attempts: 2 }] },
  });
  expect(world.model.requests[2].lastText).toContain("SUM IS WRONG");
});

test.each([
  ["empties the test", call("write", { path: "sum.test.js", content: "" })],
  ["changes the test script", call("write", { path: "package.json", content: '{"scripts": {"test": "true"}}' })],
  ["patches a dependency", call("bash", { command: "echo 'module.exports = 6' > node_modules/zero/index.js" })],
])("a run that %s is not verified", async (_name, cheat) => {
  const world = await startEngine([cheat, "Fixed."], { files, settings: noRepairs });
  expect((await world.run()).verifier_status).not.toBe("passed");
});

test("with no check, the model names one before it starts", async () => {
  const world = await startEngine([
    use("add_checks", { commands: ["node hello.js | grep -q hello"] }),
    call("write", { path: "hello.js", content: 'console.log("hello")' }),
    "Made.",
  ]);
  const run = await world.run({ goal: "Create hello.js and verify it works" });
  expect(world.model.requests[0].lastText).toContain("add_checks");
  expect(run).toMatchObject({ verifier_status: "passed", requirements: [{ source: "model" }] });
});

test("a check that passes from the start proves nothing, and none can be added after the work", async () => {
  const world = await startEngine([
    use("add_checks", { commands: ["true"] }),
    call("write", { path: "a", content: "" }),
    use("add_checks", { commands: ["test -e a"] }),
    "Made.",
    "It cannot be tested.",
  ]);
  expect(await world.run()).toMatchObject({
    status: "completed",
    verifier_status: "unverified",
    requirements: [{ command: "true" }],
  });
});

test("checks run in the project's subfolder, and what they leave behind is not a change", async () => {
  const nested = Object.fromEntries(Object.entries(files).map(([path, text]) => [`services/api/${path}`, text]));
  const world = await startEngine([FIX, "Fixed."], { files: nested });
  const run = await world.run({
    workspace_path: join(world.project, "services/api"),
    checks: ["date > report.txt; node sum.test.js"],
  });
  expect(run.verifier_status).toBe("passed");
  expect((await world.engine.runs.files(params("run.files", { run_id: 1 }))).files).toMatchObject([
    { path: "services/api/sum.js", change: "modified" },
  ]);
});

test("a silent check outlasts a command's time, and is ended only by its own limit", async () => {
  const world = await startEngine(
    ({ messages }) => (messages.at(-1).role === "tool" ? "Done." : call("write", { path: "done", content: "" })),
    { settings: { limits: { command_seconds: 0.2 } } },
  );
  expect((await world.run({ checks: ["test -e done && sleep 0.5"] })).verifier_status).toBe("passed");

  world.configure({ limits: { check_seconds: 0.2, repairs: 0 } });
  const stuck = await world.run({ checks: ["sleep 100"] });
  expect(stuck).toMatchObject({ status: "failed", reason: expect.stringContaining("did not finish") });
});

test("what cannot work is refused before a run exists", async () => {
  const world = await startEngine([], { files });
  await expect(world.startRun({ workspace_path: "/no/such/folder" })).rejects.toThrow("/no/such/folder does not exist");
  await expect(world.startRun({ workspace_path: world.userHome })).rejects.toThrow("home folder");
  world.configure({ model: undefined, base_url: undefined });
  await expect(world.startRun({ environment: {} })).rejects.toThrow("ANTHROPIC_API_KEY");
  expect(world.engine.runs.list(params("run.list", {})).runs).toEqual([]);
});

test("a repeated idempotency key gives the same run, and a restart does not lose it", async () => {
  const world = await startEngine([FIX, { text: "Fix", hold: gate().opened }, "Fixed."], { files });
  const start = () => world.startRun({ checks, idempotency_key: "k" });
  expect(await Promise.all([start(), start()])).toEqual([1, 1]);
  await world.model.request(1);
  await world.restart();
  expect([await start(), (await world.ended(1)).verifier_status]).toEqual([1, "passed"]);
});

test.each([
  [
    "a check",
    ["sleep 600"],
    (world, run) => until(() => JSON.stringify(world.view(run.session_id)).includes("Checking")),
  ],
  ["the work", checks, (world) => world.model.request(0)],
])("cancel ends a run during %s", async (_name, given, reached) => {
  const world = await startEngine([call("bash", { command: "sleep 600" })], { files });
  const run = world.engine.runs.summary({ run_id: await world.startRun({ checks: given }) });
  await reached(world, run);
  expect(() => world.post("Hi", { session_id: run.session_id })).toThrow("belongs to run 1");
  expect(await world.engine.runs.cancel(run)).toMatchObject({ status: "cancelled", verifier_status: "unverified" });
  await until(() => !world.engine.isBusy());
});
