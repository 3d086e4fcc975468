import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, liveSession } from "@shrimp/sdk/node";
import { call, makeProject, messageText, tempFolder, until } from "@shrimp/testkit";
import { expect, onTestFinished, test } from "vitest";
import { makeCertificates } from "./certificates.ts";
import { gate, printed, scriptedHome } from "./scripted-home.ts";
import { openUi, tmuxTest } from "./tmux.ts";

/** A running daemon that comes back on the same port. */
async function machine(script = () => "Done.", settings = {}) {
  const home = await scriptedHome(script);
  mkdirSync(home.home);
  writeFileSync(join(home.home, "shrimp.yml"), JSON.stringify({ port: 0, ...settings }));
  await home.shrimp(["start"]);
  const client = await connect({ home: home.home });
  onTestFinished(() => client.close());
  const { url } = await client.daemon.status();
  await client.config.set({ key: "port", value: new URL(url).port });
  const list = async (filter = {}) => (await client.entry.list({ limit: 1000, ...filter })).entries;
  return {
    ...{ ...home, client, url, list },
    ownToken: readFileSync(join(home.home, "token"), "utf8").trim(),
    token: async (name, read_only = false) => (await client.token.create({ name, read_only })).token,
    titles: async () => (await list()).map(({ display }) => display.title).sort(),
    note: (title) => client.conversation.import({ title, messages: [{ role: "user", text: title }] }),
    async ask(text) {
      const { session_id } = await client.session.create({});
      return client.message.send({ session_id, text });
    },
  };
}

test("two daemons: list, open, follow, fork, go offline, revoke", async () => {
  const reply = gate();
  const [server, laptop] = await Promise.all([
    machine([call("write", { path: "a.txt", content: "plums" }), { text: "Half way", hold: reply.hold }]),
    machine(),
  ]);
  await laptop.note("Local work");
  await server.ask("Count the plums");
  const token = await server.token("laptop", true);
  expect((await laptop.shrimp(["remote", "add", "server", `${server.url}/`, "--token", token])).code).toBe(0);
  expect(await laptop.client.remote.endpoint({ name: "server" })).toMatchObject({ url: server.url, token });
  expect((await laptop.shrimp(["ls", "--status", "working"])).stdout).toMatch(
    /\nremote 2 +server chat 1 +working .*plums\n$/,
  );
  const [entry] = await laptop.list({ text: "plums" });
  expect(entry).toMatchObject({
    provenance: "remote_synced",
    identity: { conversation_id: 2, run_id: null, server_token: expect.any(String) },
    backing: { stored_locally: false, stored_remotely: true },
    remote: { name: "server", stale: false, conversation_id: 1 },
  });

  const watching = laptop.start(["conversation", "watch", "2"]);
  await printed(watching, "Half way");
  reply.open();
  expect(await watching.result).toMatchObject({ code: 0, stderr: expect.stringContaining("write a.txt") });
  expect((await laptop.shrimp(["conversation", "show", "2"])).stdout).toMatch(/Count the plums[\s\S]*Half way/);
  const subject = { conversation_id: 2, session_id: entry.identity.session_id };
  for (const refused of [
    laptop.client.message.send({ session_id: subject.session_id, text: "Hello" }),
    laptop.client.conversation.delete({ conversation_id: 2 }),
    laptop.client.conversation.rename({ conversation_id: 2, title: "Mine" }),
  ].map((made) => made.catch((error) => error.message))) {
    expect(await refused).toContain("on the remote server");
  }

  const fork = await laptop.json(["conversation", "fork", "2"]);
  const live = liveSession(laptop.client, subject.session_id);
  await live.whenLive();
  await server.shrimp(["stop"]);
  await until(() => live.getState().connection === "reconnecting");
  expect((await laptop.shrimp(["ls"])).stdout).toMatch(/server chat 1 \(stale\) +done/);
  expect(await laptop.shrimp(["remote", "sync"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("offline"),
  });
  await expect(laptop.client.conversation.nodes({ conversation_id: 2 })).rejects.toThrow("Remote server: ");
  await laptop.client.message.wait(await laptop.client.message.send({ session_id: fork.session_id, text: "And now?" }));
  const { messages } = laptop.model.requests.at(-1);
  expect(messages.slice(1, 5).map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
  expect(messages.map(messageText).join()).toMatch(/Count the plums.*Half way.*And now/s);

  await server.shrimp(["start"]);
  await live.whenLive();
  expect((await laptop.client.entry.get({ id: 2 })).remote.stale).toBe(false);
  await server.shrimp(["token", "revoke", "laptop"]);
  await until(() => live.getState().connection === "closed");
  expect((await laptop.json(["remote", "list"])).remotes).toMatchObject([{ state: "refused", entries: 1 }]);
  expect((await laptop.client.entry.get({ id: 2 })).remote.stale).toBe(true);

  await laptop.shrimp(["remote", "add", "server", server.url], { input: `${await server.token("again")}\r\n` });
  expect(await laptop.client.entry.get({ id: 2 })).toMatchObject({
    identity: entry.identity,
    remote: { stale: false },
  });
  await laptop.shrimp(["remote", "remove", "server"]);
  expect(await laptop.titles()).toEqual(["Count the plums (fork)", "Local work"]);
});

test("sync sends only what changed, skips children, and never lists work twice or confuses it", async () => {
  const delegate = call("use", { name: "subagents", arguments: { agents: [{ prompt: "Look around" }] } });
  const [server, laptop] = await Promise.all([
    machine(({ lastText }) => (lastText.includes("Delegate") ? delegate : "Done.")),
    machine(),
  ]);
  const add = (to, name, { url, ownToken }) => to.client.remote.add({ name, url, token: ownToken });
  await server.client.message.wait(await server.ask("Delegate"));
  expect((await server.client.subagent.list({})).subagents).toHaveLength(1);
  const doomed = await server.note("Doomed");
  const renamed = await server.note("Before");
  await laptop.note("Laptop");

  await expect(add(laptop, "me", laptop)).rejects.toThrow("this daemon itself");
  await expect(add(laptop, "server", { ...server, ownToken: "wrong" })).rejects.toThrow("server was not added");
  await add(laptop, "server", server);
  await expect(add(laptop, "Server", laptop)).rejects.toMatchObject({ kind: "conflict" });
  await add(laptop, "alias", server);
  await add(server, "laptop", laptop);
  await laptop.client.remote.sync({});
  for (const each of [laptop, server]) expect(await each.titles()).toEqual(["Before", "Delegate", "Doomed", "Laptop"]);
  expect((await laptop.client.conversation.list({})).conversations).toHaveLength(1);

  const firstPage = await server.client.entry.changes({ limit: 2 });
  const { cursor, ...lastPage } = await server.client.entry.changes({ cursor: firstPage.cursor, limit: 2 });
  expect([firstPage, lastPage]).toMatchObject([
    { entries: [{}, {}], more: true },
    { entries: [{}], more: false },
  ]);
  const [{ id }] = await laptop.list({ text: "Before" });
  await server.client.conversation.rename({ conversation_id: renamed.conversation_id, title: "After" });
  await server.client.conversation.delete({ conversation_id: doomed.conversation_id });
  expect(await server.client.entry.changes({ cursor })).toMatchObject({ entries: [{}], deleted: [expect.any(String)] });
  await until(async () => (await laptop.titles()).join() === "After,Delegate,Laptop");
  await laptop.client.remote.remove({ name: "alias" });
  expect(await laptop.client.entry.get({ id })).toMatchObject({
    display: { title: "After" },
    remote: { name: "server" },
  });

  const [old] = await laptop.list({ text: "Delegate" });
  await server.shrimp(["stop"]);
  await server.shrimp(["start", "--clear"]);
  expect((await server.note("Fresh")).conversation_id).toBe(old.remote.conversation_id);
  await expect(laptop.client.conversation.nodes({ conversation_id: old.id })).rejects.toMatchObject({
    kind: "not_found",
  });
  await laptop.client.remote.sync({});
  expect(await laptop.titles()).toEqual(["Fresh", "Laptop"]);
  expect((await laptop.list({ text: "Fresh" }))[0].id).toBeGreaterThan(id);
});

test("--remote acts on the server over TLS, and sends nothing of the laptop", async () => {
  const { ca, server: tls } = makeCertificates();
  const script = ({ messages }) =>
    messages.some(({ role }) => role === "tool")
      ? "From the server."
      : call("write", { path: "a.txt", content: "new" });
  const [server, laptop] = await Promise.all([machine(script, { tls, review: false }), machine()]);
  const adding = ["remote", "add", "server", server.url, "--token", await server.token("laptop")];
  expect((await laptop.shrimp(adding)).stderr).toContain("--ca or --pin");
  expect((await laptop.shrimp([...adding, "--ca", ca.cert])).code).toBe(0);

  const env = { OPENAI_API_KEY: "the-laptops-key" };
  const sent = await laptop.json(["--remote", "server", "send", "Hello"], { env });
  expect(sent.text).toBe("From the server.");
  expect((await server.client.session.get({ session_id: sent.session_id })).cwd).toBeNull();
  expect(laptop.model.requests).toEqual([]);

  const project = makeProject({ "a.txt": "old" });
  const goal = ["do", "Renew it", "--check", "grep -q new a.txt"];
  const astray = await laptop.shrimp([...goal, "--remote=server"], { cwd: project });
  expect(astray).toMatchObject({ code: 2, stderr: expect.stringContaining("is on this machine") });
  for (const [words, cause] of [
    [["create", "toy"], "is on this machine"],
    [["attach", "toy"], "acts only on this machine"],
  ]) {
    const refused = await laptop.shrimp(["agent", ...words, "--remote=server"], { cwd: project });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
  const done = await laptop.shrimp([...goal, "--remote=server", "--in", project]);
  expect(done).toMatchObject({ code: 0, stdout: expect.stringContaining("shrimp --remote server run apply 1") });
  const there = (...words) => laptop.shrimp([...words, "--remote=server"]);
  for (const path of [[], [project]])
    expect((await there("history", ...path)).stdout).toContain(join(project, "a.txt"));
  expect((await there("history", "a.txt")).stderr).toContain("PATH must be a whole path on server");
  writeFileSync(join(project, ".mcp.json"), JSON.stringify({ mcpServers: { notes: { command: "true" } } }));
  expect((await there("mcp", "approve", "notes", "--yes")).stderr).toContain("--in /srv/project");
  expect((await there("mcp", "approve", "notes", "--yes", "--in", project)).code).toBe(0);
  expect((await there("mcp", "list", "--in", project)).stdout).toMatch(/notes +project +(?! |needs)/);
  const cwd = tempFolder();
  const { path } = await laptop.json(["run", "bundle", "1", "--remote", "server"], { cwd });
  expect(execFileSync("tar", ["-tzf", path], { encoding: "utf8" })).toContain("changes.patch");

  await laptop.client.doai.start({
    session_id: (await laptop.client.session.create({})).session_id,
    goal: "Mine",
    workspace_path: project,
  });
  await laptop.client.remote.sync({});
  expect((await laptop.shrimp(["ls"])).stdout).toMatch(
    /\nrun 1 +here .*Mine\nremote \d+ +server run 1 +verified .*Renew it\n/,
  );
  expect(await laptop.shrimp(["stop", "--remote", "server"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("acts only on"),
  });
  expect((await laptop.shrimp(["ls", "--remote", "nowhere"])).stderr).toContain("No remote nowhere");
});

tmuxTest("the terminal UI resumes a remote's work, and forks it without the call that still runs", async () => {
  const question = call("use", { name: "ask_user", arguments: { question: "Which?" } });
  const [server, laptop] = await Promise.all([
    machine([question, "From the server."]),
    machine(() => "From the laptop."),
  ]);
  await server.client.message.wait(await server.ask("Count the plums"));
  await laptop.client.remote.add({ name: "server", url: server.url, token: server.ownToken });
  const ui = await openUi(laptop);
  await ui.enter("/resume");
  await ui.sees(/Count the plums.*needs you.*server chat 1/);
  await ui.press("Enter");
  await ui.sees("It waits for you: shrimp approve --remote server");
  await ui.enter("/fork");
  await ui.sees("Copied from the remote server");
  await ui.enter("Go on");
  await ui.sees("From the laptop.");
  expect(JSON.stringify(laptop.model.requests[0].messages)).not.toContain("Which?");

  const there = await openUi({ env: { ...laptop.env, SHRIMP_REMOTE: "server" } });
  await there.enter("Hello");
  await there.sees("From the server.");
});
