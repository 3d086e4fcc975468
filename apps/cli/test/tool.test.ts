import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeProject, messageText } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { scriptedHome } from "./scripted-home.ts";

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
