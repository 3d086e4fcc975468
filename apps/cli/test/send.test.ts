import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, makeProject, testHome, until } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { askForEnv, gate, never, scriptedHome } from "./scripted-home.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const askUser = call("use", { name: "ask_user", arguments: { question: "Which one?", options: ["red", "blue"] } });
const said = (request) => JSON.stringify(request.messages);

test("the answer goes to stdout and progress to stderr, both without control sequences", async () => {
  const { shrimp } = await scriptedHome([
    { text: "Looking.", calls: ["absent.txt", "a.txt"].map((path) => ({ name: "read", arguments: { path } })) },
    "\x1b]0;title\x07It says \x1b[31mhello\x1b[0m.",
  ]);
  const { code, stdout, stderr } = await shrimp(["send", "what", "is", "here?"], {
    cwd: makeProject({ "a.txt": "hello" }),
  });
  expect({ code, stdout }).toEqual({ code: 0, stdout: "It says hello.\n" });
  expect(stderr).toMatch(/^Looking\.\n {2}read absent\.txt\n {4}✗ .*absent\.txt.*\n {2}read a\.txt\n$/);
});

test("the prompt may come from stdin, with an image, and the result as JSON", async () => {
  const { json, model } = await scriptedHome(["A pixel."]);
  const cwd = makeProject({ "p.png": Buffer.from(PNG, "base64") }, { git: false });
  const result = await json(["send", "-", "--image", "p.png"], { cwd, input: "-what is this?\n" });
  expect(result).toMatchObject({ session_id: 1, conversation_id: 1, text: "A pixel.", usage: { calls: 1 } });
  expect(model.requests[0].lastText).toContain("-what is this?");
  expect(said(model.requests[0])).toContain(PNG);
});

test("--continue takes this folder's latest session, and reopens it once closed", async () => {
  const { shrimp, json, model } = await scriptedHome(() => "ok");
  const [here, elsewhere] = [makeProject(), makeProject()];
  expect(await shrimp(["send", "x", "--continue"], { cwd: here })).toMatchObject({ code: 1, stdout: "" });
  const { session_id, conversation_id } = await json(["send", "PLUM"], { cwd: here });
  await shrimp(["send", "PEAR"], { cwd: elsewhere });
  expect(await json(["send", "again", "--continue"], { cwd: here })).toMatchObject({ session_id });

  await shrimp(["rpc", "session.close", JSON.stringify({ session_id })]);
  const reopened = await json(["send", "more", "--continue", "--model", "other"], { cwd: here });
  expect(reopened.session_id).not.toBe(session_id);
  expect(reopened.conversation_id).toBe(conversation_id);
  expect(said(model.requests[3])).toContain("PLUM");
  expect(model.requests[3].body.model).toBe("other");
});

test("with no model, the message says what to set", async () => {
  const { code, stdout, stderr } = await testHome().shrimp(["send", "hi"]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain("_API_KEY");
});

test("a retry is shown, and a refusal exits with 1", async () => {
  const { shrimp } = await scriptedHome([
    { status: 429, body: { error: { message: "Slow down" } }, headers: { "retry-after": "0" } },
    { status: 401, body: { error: { message: "Wrong key" } } },
  ]);
  expect(await shrimp(["send", "hi"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/Slow down[\s\S]*Trying[\s\S]*Wrong key/),
  });
});

test("Ctrl-C cancels the turn, even when it is delivered twice", async () => {
  const { start, json, model } = await scriptedHome([{ text: "…", hold: never }]);
  const { child, result } = start(["send", "hi"]);
  await model.request(0);
  child.kill("SIGINT");
  child.kill("SIGINT");
  expect((await result).code).toBe(130);
  expect((await json(["status"])).busy).toBe(false);
});

test("cancel ends a send that waits elsewhere", async () => {
  const { shrimp, model } = await scriptedHome([{ hold: never }]);
  const turn = shrimp(["send", "hi"]);
  await model.request(0);
  expect(await shrimp(["cancel", "1"])).toMatchObject({ code: 0, stderr: "Cancelled.\n" });
  expect(await turn).toMatchObject({ code: 1, stdout: "" });
});

test("a send outlives a crash of the daemon", async () => {
  const { shrimp, json, model } = await scriptedHome([{ text: "half", hold: never }, "whole"]);
  const turn = shrimp(["send", "hi"]);
  await model.request(0);
  process.kill((await json(["status"])).pid, "SIGKILL");
  expect(await turn).toMatchObject({ code: 0, stdout: "whole\n", stderr: expect.stringContaining("started again") });
});

test("a send does not undo a deliberate stop", async () => {
  const { shrimp, json, model } = await scriptedHome([{ hold: never }]);
  const turn = shrimp(["send", "hi"]);
  await model.request(0);
  await shrimp(["stop"]);
  expect((await turn).code).toBe(1);
  expect((await json(["status"])).running).toBe(false);
});

test("with no terminal, a question exits with 4 and names the command that answers it", async () => {
  const { shrimp, model } = await scriptedHome([askUser, "Blue it is."]);
  expect(await shrimp(["send", "paint"])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("shrimp approve 1 ANSWER"),
  });
  expect((await shrimp(["approve"])).stdout).toContain("2. blue");
  expect((await shrimp(["approve", "1"])).code).toBe(2);
  expect((await shrimp(["approve", "1", "2"])).code).toBe(0);
  expect((await model.request(1)).lastText).toContain("blue");
});

test("an approval shows its subject exactly, and a refusal reaches the model", async () => {
  const { shrimp, model } = await scriptedHome([askForEnv("Needed \x1b]0;hidden\x07"), "I will not."]);
  const cwd = makeProject();
  expect(await shrimp(["send", "go"], { cwd })).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("\\u001b]0;hidden"),
  });
  expect((await shrimp(["approve", "1", "no"])).code).toBe(2);
  await shrimp(["approve", "1", "--deny", "leave it shut"]);
  expect((await model.request(1)).lastText).toContain("leave it shut");
});

test("a turn at its budget exits with 4, and goes on when the budget is raised", async () => {
  const { shrimp, json, model } = await scriptedHome(["ok"]);
  await shrimp(["config", "set", "budget.turn_tokens", "10"]);
  expect(await shrimp(["send", "hi"])).toMatchObject({ code: 4, stderr: expect.stringContaining("shrimp budget") });
  expect((await shrimp(["budget", "--tokens", "1000000"])).code).toBe(0);
  await model.request(0);
  await until(async () => (await json(["usage"])).total.calls === 1);
});

test("queued messages can be listed, changed and removed, and --steer reaches the next call", async () => {
  const { hold, open } = gate();
  const { shrimp, start, json, model } = await scriptedHome([{ ...call("read", { path: "." }), hold }, "done"]);
  const turn = shrimp(["send", "first"]);
  await model.request(0);
  const queued = async (count) => until(async () => (await json(["queue", "list"])).queue[count - 1]);
  start(["send", "UNWANTED", "--continue"]);
  const unwanted = await queued(1);
  const steering = start(["send", "draft", "--steer"]);
  const draft = await queued(2);

  await shrimp(["queue", "edit", String(draft.id), "turn", "left"]);
  await shrimp(["queue", "remove", String(unwanted.id)]);
  open();
  expect([(await turn).stdout, (await steering.result).stdout]).toEqual(["done\n", "done\n"]);
  expect(said(model.requests[1])).toContain("turn left");
  expect(said(model.requests[1])).not.toContain("UNWANTED");
});

test("undo takes back the latest turn's files", async () => {
  const { shrimp } = await scriptedHome([call("write", { path: "a.txt", content: "new" }), "done"]);
  const cwd = makeProject({ "a.txt": "old" });
  await shrimp(["send", "change it"], { cwd });
  expect((await shrimp(["undo"], { cwd })).stdout).toMatch(/change it[\s\S]*restored +a\.txt/);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("old");
});
