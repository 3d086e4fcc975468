import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call } from "@shrimp/testkit";
import { expect, test } from "vitest";
import * as z from "zod";
import { defineTool } from "../src/index.ts";
import { gate, params, startEngine, toolResults, use, wireText } from "./harness.ts";

test("a turn runs tools until the model stops, and every call is audited and every token counted", async () => {
  const usage = { input: 100, output: 10 };
  const world = await startEngine(
    [
      { ...call("read", { path: "a.txt" }), usage },
      { ...call("edit", { path: "a.txt", old: "one", new: "two" }), usage },
      { ...call("bash", { command: "cat a.txt; exit 3" }), usage },
      { ...call("search", { pattern: "tw." }), usage },
      { text: "Done.", usage },
    ],
    { files: { "a.txt": "one\n" } },
  );
  const result = await world.send("Change it");

  expect(result).toMatchObject({
    status: "completed",
    text: "Done.",
    usage: { input_tokens: 500, output_tokens: 50, calls: 5 },
  });
  expect(toolResults(world.model.requests[4])).toEqual([
    expect.stringContaining("one"),
    "Edited a.txt at line 1.",
    "two\n[Exit status 3.]",
    expect.stringContaining("a.txt:1:two"),
  ]);
  expect(world.audit().map(({ tool, outcome }) => `${tool} ${outcome}`)).toEqual([
    "read ok",
    "edit ok",
    "bash failed",
    "search ok",
  ]);
});

test("the audit log is filtered, and read from either end", async () => {
  const world = await startEngine([]);
  for (const path of ["A", "B", 'say "C"']) await world.tool("read", { path });
  await world.tool("write", { path: "D", content: "" });
  const paths = (filter) => world.audit(filter).map((entry) => entry.arguments.path);
  expect([paths({ order: "newest", limit: 2 }), paths({ order: "newest", cursor: "3" })]).toEqual([
    ["D", 'say "C"'],
    ["B", "A"],
  ]);
  expect([paths({ outcome: "ok" }), paths({ tool: "read", text: '"c"' }), paths({ actor: "model" })]).toEqual([
    ["D"],
    ['say "C"'],
    [],
  ]);
});

test("each request starts with the one before it, and offers the core tools", async () => {
  const world = await startEngine([call("read", { path: "." }), "First.", "Second."], {
    files: { "AGENTS.md": "Use tabs." },
  });
  await world.send("What is in this folder?");
  writeFileSync(join(world.project, "AGENTS.md"), "Use spaces.");
  await world.restart();
  await world.send("And now?");

  const [first, second, third] = world.model.requests;
  expect(first.body.tools.map((tool) => tool.function.name)).toEqual([
    "read",
    "write",
    "edit",
    "search",
    "bash",
    "use",
  ]);
  for (const [earlier, later] of [
    [first, second],
    [second, third],
  ]) {
    expect(later.body.tools).toEqual(earlier.body.tools);
    expect(later.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages);
  }
  expect(first.messages[0].content).toContain("Use tabs.");
  expect(third.lastText).toContain("Use spaces.");
});

test("AGENTS.md is loaded from Shrimp's home and from the repository's root down, however it was saved", async () => {
  const world = await startEngine(["Ok."], {
    files: { "AGENTS.md": "\ufeffRoot rule.\r\nSecond line.\r\n", "api/agents.md": "Api rule." },
  });
  writeFileSync(join(world.home, "AGENTS.md"), "Own rule.");
  await world.send("Hi", { cwd: join(world.project, "api") });
  expect(world.model.requests[0].messages[0].content).toMatch(
    /Own rule\..*\nRoot rule\.\nSecond line\.\n.*Api rule\./s,
  );
});

test.each([
  ["at its start", "\0Rule."],
  ["far into it", `${"Rule.\n".repeat(2000)}\0`],
])("an AGENTS.md with a NUL byte %s is skipped, and the user is told once", async (_where, text) => {
  const world = await startEngine(["Ok.", "Ok."], { files: { "AGENTS.md": text } });
  await world.send("Hi");
  await world.send("Again");
  expect(world.view().nodes.filter(({ level }) => level === "warning")).toMatchObject([
    { text: expect.stringMatching(/AGENTS\.md were skipped.*NUL/) },
  ]);
  expect(wireText(world.model.requests[0])).not.toContain("Rule.");
});

test("an AGENTS.md that links to a credential does not bring it in", async () => {
  const world = await startEngine(["Ok."]);
  mkdirSync(join(world.userHome, ".ssh"));
  writeFileSync(join(world.userHome, ".ssh/id_rsa"), "PRIVATE");
  symlinkSync(join(world.userHome, ".ssh/id_rsa"), join(world.project, "AGENTS.md"));
  await world.send("Hi");
  expect(wireText(world.model.requests[0])).not.toContain("PRIVATE");
});

test("reads run side by side, and a write waits for them", async () => {
  const bothStarted = gate();
  const events = [];
  const tool = (name, effect, run) => defineTool({ name, description: `${name}.`, input: z.object({}), effect, run });
  const look = tool("look", "read", async () => {
    if (events.push("look") === 2) bothStarted.open();
    await bothStarted.opened;
    events.push("looked");
    return "seen";
  });
  const change = tool("change", "write", () => String(events.push("change")));
  const calls = ["look", "look", "change"].map((name) => ({ name: "use", arguments: { name, arguments: {} } }));
  const world = await startEngine([{ calls }, "Done."], { features: [{ tools: [look, change] }] });
  await world.send("Go");
  expect(events).toEqual(["look", "look", "looked", "looked", "change"]);
});

test("a call that cannot be run is answered with what is wrong, and nothing is done", async () => {
  const calls = [
    { name: "write", arguments: '{"path":"a.txt","content":"hal' },
    { name: "write", arguments: { file: "a.txt" } },
    { name: "teleport", arguments: {} },
    { name: "check", arguments: { command: "true", requirement_id: 1, attempt: 1, tree: "x" } },
    { name: "use", arguments: { name: "todo" } },
  ];
  const world = await startEngine([{ calls, finish: "length" }, "Sorry."]);
  await world.send("Go");
  expect(toolResults(world.model.requests[1])).toEqual([
    expect.stringContaining("write was not run"),
    expect.stringMatching(/path: .*Arguments: \{/s),
    expect.stringContaining('no tool "teleport"'),
    expect.stringContaining('no tool "check"'),
    expect.stringContaining('"items"'),
  ]);
  expect(existsSync(join(world.project, "a.txt"))).toBe(false);
});

test("long output is bounded, and the model can read the rest from the file it names", async () => {
  const world = await startEngine([]);
  const { output } = await world.tool("bash", { command: "seq 200000" });
  expect(output.length).toBeLessThan(32_000);
  expect(output).toMatch(/^1\n.*200000$/s);
  const [path] = output.match(/\/tmp\/[\w./-]+\w/);
  expect((await world.tool("read", { path, offset: 100_000, limit: 1 })).output).toMatch(/^100000\n/);
});

test("the model's key reaches neither commands nor, from a file, the model", async () => {
  const world = await startEngine([call("bash", { command: "env; cat key.txt" }), "Done."], {
    files: { "key.txt": "scripted-model-key" },
  });
  await world.send("Go");
  expect(wireText(world.model.requests[1])).not.toContain("scripted-model-key");
  expect(toolResults(world.model.requests[1])[0]).toContain("[redacted SHRIMP_API_KEY]");
});

test("a client's key is used at once, and is stored encrypted", async () => {
  const world = await startEngine(["Ok."]);
  await world.send("Hi", { environment: { SHRIMP_API_KEY: "corrected-key-123" } });
  expect(world.model.requests[0].headers.authorization).toBe("Bearer corrected-key-123");
  expect(Buffer.from(world.store.sessions.get(world.session_id).sealedEnvironment).includes("corrected")).toBe(false);
});

test.each(["userHome", "home"])("a session in %s gets a scratch folder, and says so", async (folder) => {
  const world = await startEngine([call("write", { path: "a.txt", content: "x" }), "Done."]);
  await world.send("Go", { cwd: world[folder] });
  expect(existsSync(join(world[folder], "a.txt"))).toBe(false);
  expect(toolResults(world.model.requests[1])).toEqual(["Created a.txt."]);
  expect(world.view().nodes.find(({ kind }) => kind === "notice").text).toContain("scratch folder");
});

test("a folder that is missing is named, at once or when it has vanished", async () => {
  const world = await startEngine([]);
  expect(() => world.session({ cwd: "/no/such/folder" })).toThrow("/no/such/folder does not exist");
  rmSync(world.project, { recursive: true });
  expect(await world.send("Hi")).toMatchObject({ status: "failed", error: expect.stringContaining("does not exist") });
});

test("a broken stream is retried, and only the whole reply is kept", async () => {
  const world = await startEngine([
    { text: "Hal", cut: true },
    { status: 429, body: {}, headers: { "retry-after": "0" } },
    "Whole.",
  ]);
  expect(await world.send("Hi")).toMatchObject({ status: "completed", text: "Whole.", usage: { calls: 2 } });
  expect(world.view().nodes.map(({ text }) => text)).toEqual(["Hi", "Whole."]);
});

test("a refused key fails the turn, and the conversation goes on afterwards", async () => {
  const world = await startEngine([{ status: 401, body: { error: { message: "bad key" } } }, "Fine."]);
  expect(await world.send("Hi")).toMatchObject({ status: "failed", usage: { calls: 0 } });
  expect(await world.send("Again")).toMatchObject({ status: "completed", text: "Fine." });
});

test("a model that repeats one successful call is warned, then blocked", async () => {
  const world = await startEngine(() => call("read", { path: "." }));
  expect(await world.send("Go")).toMatchObject({ status: "blocked", error: expect.stringContaining("same call") });
  expect(world.model.requests).toHaveLength(8);
  expect(world.model.requests[4].lastText).toContain("Do something different");
  expect(JSON.stringify(world.view())).not.toContain("Do something different");
});

test("a turn stops at its step limit", async () => {
  const world = await startEngine((_request, n) => call("read", { path: `${n}` }), {
    settings: { limits: { steps: 3 } },
  });
  expect(await world.send("Go")).toMatchObject({ status: "blocked", error: expect.stringContaining("3 steps") });
  expect(world.model.requests).toHaveLength(3);
});

test("images can be sent and read, and a file that only looks like one is refused", async () => {
  const png = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const world = await startEngine([call("read", { path: "dot.png" }), "A dot."], {
    files: { "dot.png": Buffer.from(png, "base64") },
  });
  expect(() => world.post("Look", { images: [btoa("not found")] })).toThrow("Image 1 is not");
  const message_id = world.post("Look", { images: [png] });
  await world.wait(message_id);
  expect(wireText(world.model.requests[1]).split(`data:image/png;base64,${png}`)).toHaveLength(3);
  expect(world.engine.messages.images({ message_id }).images).toEqual([{ media_type: "image/png", data: png }]);
});

test("a background command can be checked, waited for and stopped", async () => {
  const world = await startEngine([]);
  await world.tool("bash", { command: "echo up; until [ -e go ]; do sleep 0.05; done; exit 4", background: true });
  await world.tool("bash", { command: "sleep 600", background: true });
  expect((await world.tool("job", { id: 1 })).output).toContain("Still running");
  writeFileSync(join(world.project, "go"), "");
  expect(await world.tool("job", { id: 1, action: "wait" })).toEqual({ ok: false, output: "up\n[Exit status 4.]" });
  expect((await world.tool("job", { id: 2, action: "stop" })).output).toContain("Stopped");
  expect(world.engine.isBusy()).toBe(false);
});

test("a repeated tool.call returns the first result and does nothing", async () => {
  const world = await startEngine([]);
  const once = () => world.tool("bash", { command: "echo x >> log; wc -l < log" }, { idempotency_key: "k" });
  const [first, during] = await Promise.all([once(), once()]);
  await world.restart();
  expect([during, await once(), world.read("log")]).toEqual([first, first, "x\n"]);
});

test("the model keeps todos, which clients see", async () => {
  const items = [{ text: "Find it", status: "doing" }];
  const world = await startEngine([use("todo", { items }), "Ok."]);
  await world.send("Go");
  expect(world.view().todos).toEqual(items);
  expect(
    world.engine.messages.list(params("message.list", { conversation_id: 1 })).messages.map(({ role }) => role),
  ).toEqual(["user", "assistant", "tool", "assistant"]);
});
