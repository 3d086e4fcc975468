import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { webSocketOpener } from "@shrimp/sdk/network";
import { call, messageText } from "@shrimp/testkit/model-server";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { until } from "../../../tooling/fleet-campaign/src/processes.ts";
import { startRig } from "../../../tooling/fleet-campaign/src/rig.ts";
import { canRunFleet } from "../../../tooling/fleet-campaign/test/can-run.ts";
import { CLOSE, PROTOCOL } from "../src/link/protocol.ts";

const SECRET = "s3cret-value-of-the-deploy-key";
const FINISH = call("write", { path: "done.txt", content: "done\n" });
const ASK = call("use", { name: "ask_user", arguments: { question: "May I?" } });
const bash = (command, more) => call("bash", { command, ...more });

describe.runIf(canRunFleet)("a daemon with one worker", { timeout: 180_000 }, () => {
  /** The replies of the test under way, by the number of tool results so far. */
  let steps = [];
  let rig;
  let client;

  beforeAll(async () => {
    rig = await startRig(({ body, messages, lastText }) => {
      if (lastText.includes("VERDICT") || !body.tools?.some((tool) => tool.function.name === "write"))
        return "VERDICT: approve";
      return steps[messages.filter(({ role }) => role === "tool").length] ?? "Done.";
    });
    client = rig.client();
    await rig.addWorker("builder", 2);
  }, 180_000);
  afterAll(() => rig?.close());

  function start(replies, { files = { "a.txt": "a\n" }, project = rig.project(files), ...params } = {}) {
    steps = replies;
    return rig.startRun({
      goal: "Finish the confidential job",
      checks: ["test -f done.txt"],
      workspace_path: project,
      ...params,
    });
  }
  const ended = async (run_id) =>
    client.run.wait({ run_id, until_end: true }).then(() => client.run.status({ run_id }));
  const told = () => rig.model.requests.flatMap(({ messages }) => messages.map(messageText)).join("\n");
  const question = () => until("a question", async () => (await client.interaction.list({})).interactions[0]);
  const setUp = (project, command) =>
    client.config.set({ key: "fleet.setup", value: JSON.stringify({ [project]: command }) });
  const workerFolder = (name) => join(rig.root, "builder/shrimp/worker", name);

  test("a run works on the worker with its set-up, and its result, evidence and usage are the daemon's", async () => {
    const large = randomBytes(5 * 2 ** 20);
    const project = rig.project({
      ".gitignore": "node_modules\n",
      "gone.txt": "x",
      "large.bin": large,
      "AGENTS.md": "Be brief.",
    });
    writeFileSync(join(project, "uncommitted.txt"), "mine\n");
    await setUp(project, "mkdir -p node_modules/dep && cp uncommitted.txt node_modules/dep/index.js");
    await client.secret.set({ name: "DEPLOY_KEY", value: SECRET });
    await client.grant.add({ project_path: project, kind: "secret", subject: "DEPLOY_KEY" });
    const run_id = await start(
      [
        call("read", { path: "node_modules/dep/index.js" }),
        bash(
          'rm gone.txt; cp large.bin copy.bin; echo 1 >> copy.bin; echo "key $DEPLOY_KEY of $(printf %s $DEPLOY_KEY | wc -c) $(printenv SHRIMP_API_KEY || echo alone)"',
        ),
        FINISH,
      ],
      { project, checks: ["grep -q mine node_modules/dep/index.js && test -f done.txt"] },
    );

    const run = await ended(run_id);
    expect(run).toMatchObject({ verifier_status: "passed", worker: "builder" });
    expect(run.evidence.map(({ stage, passed }) => [stage, passed])).toEqual([
      ["start", false],
      ["result", true],
    ]);
    expect(run.usage.input_tokens).toBeGreaterThan(0);
    expect(told()).toContain("Be brief.");
    expect(told()).toContain(`of ${SECRET.length} alone`);
    expect(told()).not.toContain(SECRET);
    expect(existsSync(join(project, "node_modules"))).toBe(false);

    await rig.shrimp("run", "show", `${run_id}`).prints("on worker builder");
    expect(await client.run.bundle({ run_id })).toHaveProperty("download_path");
    await client.run.apply({ run_id });
    expect(readFileSync(join(project, "copy.bin")).equals(Buffer.concat([large, Buffer.from("1\n")]))).toBe(true);
    expect(existsSync(join(project, "gone.txt"))).toBe(false);
    await until("the worker to delete its copy", () => readdirSync(workerFolder("runs")).length === 0);

    const histories = (await rig.temporal.histories()).join("\n");
    expect(histories).toContain(run.artifact_run_id.concat('\\",\\"heartbeatSeconds'));
    const token = readFileSync(join(rig.root, "builder/user/token"), "utf8");
    for (const kept of [SECRET, token, rig.env.SHRIMP_API_KEY, "confidential", project, "done.txt"])
      expect(histories).not.toContain(kept);
  });

  test("a worker's command reaches a host once the user allows it, and steering reaches the model", async () => {
    const site = createServer((_request, response) => response.end("from the site"));
    await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void site.close());
    const fetch = `exec 3<>/dev/tcp/127.0.0.1/\${http_proxy##*:}; printf 'GET http://127.0.0.1:${site.address().port}/ HTTP/1.0\\r\\nProxy-Authorization: Basic %s\\r\\n\\r\\n' "$(printf %s "$http_proxy" | sed 's#.*//##; s#@.*##' | tr -d '\\n' | base64 -w0)" >&3; cat <&3`;
    const run_id = await start([bash(fetch, { network: true }), FINISH]);

    const { id, prompt } = await question();
    expect(prompt).toContain("Allow connections to 127.0.0.1");
    await client.run.execution_control({ run_id, action: "steer", text: "Mind the gap" });
    await client.interaction.answer({ interaction_id: id, approve: true });
    expect(await ended(run_id)).toMatchObject({ verifier_status: "passed" });
    expect(told()).toContain("from the site");
    expect(told()).toContain("Mind the gap");
  });

  test("cancel stops the worker's command, keeps its files, and a rollback reaches the next worker", async () => {
    const run_id = await start([bash("echo half > half.txt; sleep 600")]);
    await until("the command", () =>
      readdirSync(workerFolder("runs")).some((name) => existsSync(join(workerFolder("runs"), name, "work/half.txt"))),
    );
    expect(await client.run.cancel({ run_id })).toMatchObject({ status: "cancelled" });
    expect((await client.run.diff({ run_id })).diff).toContain("+half");

    steps = [bash("test -e half.txt || touch done.txt")];
    await client.run.execution_control({ run_id, action: "rollback_phase" });
    await client.run.execution_control({ run_id, action: "resume" });
    expect(await ended(run_id)).toMatchObject({ verifier_status: "passed" });
    expect((await client.run.files({ run_id })).files.map(({ path }) => path)).toEqual(["done.txt"]);
  });

  test("runs that wait for the user give way to queued ones, and go on with all their files", async () => {
    await client.config.set({ key: "fleet.hold_seconds", value: "0" });
    const replies = [
      bash("echo begun"),
      bash("trap 'echo last > job.txt; exit' TERM; touch up; sleep 600 & wait", { background: true }),
      bash("until test -e up; do sleep 0.05; done"),
      ASK,
      bash("grep -q last job.txt && touch done.txt"),
    ];
    const [asking, paused] = [await start(replies), await start(replies)];
    const status = (run_id) => client.doai.status({ run_id });
    const questions = async () => (await client.interaction.list({})).interactions;
    const answer = async (run) => {
      const { id } = (await questions()).find(({ run_id }) => run_id === run);
      await client.interaction.answer({ interaction_id: id, text: "Yes" });
    };
    await until("both questions", async () => (await questions()).length === 2);
    await client.run.execution_control({ run_id: paused, action: "pause" });
    await answer(paused);

    const others = [await start([bash("sleep 600")]), await start([bash("sleep 600")])];
    for (const run_id of others) await until("a slot", async () => (await status(run_id)).worker);
    for (const run_id of others) await client.run.cancel({ run_id });
    steps = replies;
    expect(await status(asking)).toMatchObject({ status: "needs_input", worker: null });
    expect(await status(paused)).toMatchObject({ status: "paused", worker: null });

    await answer(asking);
    await client.run.execution_control({ run_id: paused, action: "resume" });
    for (const run_id of [asking, paused]) expect(await ended(run_id)).toMatchObject({ verifier_status: "passed" });
    expect(told()).toContain("moved to a fresh copy");
    await client.config.set({ key: "fleet.hold_seconds", value: "600" });
  });

  test("a plan waits for approval on no worker, and then its attempts race on the fleet", async () => {
    const run_id = await start([FINISH], { plan: true, attempts: 2 });
    await question();
    await until("the worker's slot to be free", () => readdirSync(workerFolder("runs")).length === 0);
    await client.run.execution_control({ run_id, action: "approve_plan" });
    const run = await ended(run_id);
    expect(run).toMatchObject({ verifier_status: "passed", worker: "builder" });
    expect(run.attempts).toHaveLength(2);
  });

  test("an edit to a dependency is put back, and a new one is installed afresh for the checks", async () => {
    const manifest = (dependencies) => JSON.stringify({ name: "app", dependencies });
    const project = rig.project({
      "package.json": manifest({}),
      "lib/package.json": '{"name": "lib"}',
      "lib/index.js": "",
    });
    await setUp(project, "mkdir -p node_modules/dep && echo original > node_modules/dep/index.js");
    const replies = [
      bash("echo patched > node_modules/dep/index.js"),
      call("use", { name: "put_back", arguments: { paths: ["node_modules/dep/index.js"] } }),
      bash("echo it is $(cat node_modules/dep/index.js)"),
      call("write", { path: "package.json", content: manifest({ lib: "file:lib" }) }),
    ];
    const run = await ended(await start(replies, { project, checks: [`node -e "require('lib')"`] }));
    expect(told()).toContain("it is original");
    expect(run.evidence.map(({ stage }) => stage)).toContain("install");
    expect(run).toMatchObject({ verifier_status: "passed" });
  });

  test("a set-up command that fails ends the run with its output", async () => {
    const project = rig.project({ "a.txt": "a\n" });
    await setUp(project, "echo no such package; exit 3");
    const { status, reason } = await ended(await start([FINISH], { project }));
    expect(status).toBe("failed");
    expect(reason).toMatch(/On the worker builder: .* failed \(exit status 3\).\nno such package/);
  });

  test("only a worker's token claims a run, and only as Temporal has given it", async () => {
    const worker = rig.shrimp("worker", rig.url, "--token-file", join(rig.env.SHRIMP_HOME, "token"));
    expect(await worker.exited).toBe(1);
    await worker.prints("shrimp token create NAME --worker");

    const run_id = await start([ASK, FINISH]);
    const { id } = await question();
    const { artifact_run_id: run } = await client.doai.status({ run_id });
    const { execution } = await until("the workflow", async () =>
      (await rig.temporal.workflows()).find(({ execution }) => execution.workflowId.endsWith(run)),
    );
    const real = { protocol: PROTOCOL, run, execution: execution.runId, activity: 1, attempt: 1, worker: "builder" };
    async function claim({ token }, change = {}) {
      const open = await webSocketOpener({ url: rig.url, token });
      const { socket, opened } = open(`/fleet?${new URLSearchParams({ ...real, ...change })}`);
      return (await Promise.all([opened, once(socket, "close")]))[1][0];
    }
    for (const read_only of [false, true]) {
      await expect(claim(await client.token.create({ name: `t-${read_only}`, read_only }))).rejects.toThrow("--worker");
    }
    const confused = await client.token.create({ name: "confused", worker: true });
    for (const change of [{ attempt: 2 }, { activity: 2 }, { execution: "other" }, { worker: "confused" }, {}]) {
      expect(await claim(confused, change)).toBe(CLOSE.unconfirmed);
    }
    await client.interaction.answer({ interaction_id: id, text: "Yes" });
    expect(await ended(run_id)).toMatchObject({ verifier_status: "passed" });
    expect(rig.workers.get("builder").output()).not.toContain(`Gave up run ${run}`);
  });

  test("a worker whose token is revoked loses its run and ends, and the queued run can be cancelled", async () => {
    const run_id = await start([bash("sleep 600")]);
    const status = () => client.doai.status({ run_id });
    await until("the worker", async () => (await status()).worker);
    await client.token.revoke({ name: "builder" });
    expect(await rig.workers.get("builder").exited).toBe(1);
    expect(await status()).toMatchObject({ status: "queued", worker: null });
    expect(await client.run.cancel({ run_id })).toMatchObject({ status: "cancelled" });
    await until("the workflows to end", async () =>
      (await rig.temporal.workflows()).every(({ status }) => !status.endsWith("RUNNING")),
    );
    expect(rig.daemon().output()).not.toMatch(/Unhandled|Engine/);
  });
});
