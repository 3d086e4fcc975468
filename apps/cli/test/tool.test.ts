import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeProject, messageText, until } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { askForEnv, scriptedHome } from "./scripted-home.ts";

test("a tool is called in the folder's own session, exits with 4 while it waits for an answer, and stops at Ctrl-C", async () => {
  const { shrimp, json, start } = await scriptedHome([]);
  const cwd = makeProject({ "a.txt": "plums" });
  expect(await shrimp(["tool", "read", "-"], { cwd, input: '\ufeff{"path": "a.txt"}\r\n' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("plums"),
  });
  expect((await shrimp(["tool", "read", '{"path": "absent"}'], { cwd })).code).toBe(1);

  const ask = ["tool", "ask_user", '{"question": "Which?"}'];
  const asked = await shrimp(ask, { cwd });
  expect(asked).toMatchObject({ code: 4, stdout: "", stderr: expect.stringContaining("shrimp approve 1 ANSWER") });
  const resume = [...ask, ...asked.stderr.trim().split(" ").slice(-2)];
  expect((await shrimp(resume, { cwd })).code).toBe(4);
  expect((await shrimp(["tool", "bash", '{"command": "true"}'], { cwd })).code).toBe(0);
  await shrimp(["approve", "1", "That one"]);
  expect(await shrimp(resume, { cwd })).toMatchObject({ code: 0, stdout: expect.stringContaining("That one") });

  const abandoned = start(["tool", "bash", '{"command": "touch begun; sleep 100"}'], { cwd });
  await expect.poll(() => existsSync(join(cwd, "begun")), { timeout: 30_000 }).toBe(true);
  abandoned.child.kill("SIGINT");
  expect((await abandoned.result).code).toBe(130);

  expect((await json(["session", "list"])).sessions).toMatchObject([{ id: 1, channel: "tool", cwd }]);
  await shrimp(["session", "close", "1"]);
  expect((await shrimp(["session", "list", "--all"])).stdout).toMatch(/\n1 +1 +tool +closed /);
});

test("a call heeds its own questions alone, and Ctrl-C or a wrong key touches no other call", async () => {
  const { shrimp, json, start } = await scriptedHome([askForEnv()]);
  const cwd = makeProject({ ".env": "A=1" });
  const tool = (name, input, ...more) => ["tool", name, JSON.stringify(input), "--in", cwd, ...more];
  const keyIn = ({ stderr }) => stderr.trim().split(" ").at(-1);

  const slow = start(tool("bash", { command: "touch begun; sleep 100" }));
  await until(() => existsSync(join(cwd, "begun")));
  const first = await shrimp(tool("ask_user", { question: "First?" }));
  const script = { code: 'return tools.ask_user({question: "Second?"})' };
  const second = await shrimp(tool("script", script));
  const third = await shrimp(tool("subagents", { agents: [{ name: "a", prompt: "Read .env" }] }));
  expect([first, second, third].map(({ code, stderr }) => [code, /shrimp approve (\d)/.exec(stderr)?.[1]])).toEqual([
    [4, "1"],
    [4, "2"],
    [4, "3"],
  ]);
  slow.child.kill("SIGINT");
  expect((await slow.result).code).toBe(130);
  expect((await json(["approve"])).interactions).toHaveLength(3);

  await shrimp(["approve", "2", "Plums"]);
  expect(await shrimp(tool("script", script, "--resume", keyIn(second)))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Plums"),
  });
  expect((await shrimp(tool("write", { path: "again", content: "" }, "--resume", "typo"))).code).toBe(1);
  expect(existsSync(join(cwd, "again"))).toBe(false);
});

test("a council can be called, listed and read", async () => {
  const { shrimp } = await scriptedHome(({ messages }) =>
    messageText(messages[1]).includes("Tabs.") ? "Agreed." : "Tabs.",
  );
  const councillors = [{ name: "first" }, { name: "second" }];
  await shrimp(["tool", "council", JSON.stringify({ question: "How to indent?", councillors })]);
  expect((await shrimp(["council", "list"])).stdout).toMatch(/\n1 +completed .*How to indent\?\n$/);
  expect((await shrimp(["council", "show", "1"])).stdout).toBe(
    "How to indent?\n\nfirst (completed):\nTabs.\n\nsecond (completed):\nTabs.\n\nSynthesis (completed):\nAgreed.\n",
  );
});
