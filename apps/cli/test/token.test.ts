import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { connect, createClient, download, httpTransport, liveSession } from "@shrimp/sdk/node";
import { makeProject, testHome, until } from "@shrimp/testkit";
import { methods } from "@shrimp/types/schemas";
import { expect, onTestFinished, test } from "vitest";
import { makeCertificates } from "./certificates.ts";
import { scriptedHome } from "./scripted-home.ts";

async function open(target) {
  const client = await connect(target);
  onTestFinished(() => client.close());
  return client;
}

test("a named token is shown once, stored hashed, and cut off the moment it is revoked", async () => {
  const { shrimp, json, home } = testHome();
  const made = await shrimp(["token", "create", "laptop"]);
  expect(made).toEqual({ code: 0, stdout: expect.stringMatching(/^shrimp_\w{64}\n$/), stderr: "" });
  const owner = await open({ home });
  const endpoint = { url: (await owner.daemon.status()).url, token: made.stdout.trim() };
  await expect(owner.token.create({ name: "Laptop" })).rejects.toMatchObject({ kind: "conflict" });
  await expect(owner.token.create({ name: "my laptop" })).rejects.toThrow("letters, digits");

  const client = await open(endpoint);
  await client.session.create({});
  expect((await json(["token", "list"])).tokens).toMatchObject([{ name: "laptop", used_at: expect.any(String) }]);
  for (const file of ["shrimp.db", "shrimp.db-wal"]) {
    expect(readFileSync(join(home, file), "latin1")).not.toContain(endpoint.token);
  }

  // Nothing that it can get outlasts it.
  await expect(client.token.create({ name: "spare" })).rejects.toThrow("No named token may");
  const code = new URL((await client.daemon.sign_in_link()).url).searchParams.get("code");
  const signIn = await fetch(`${endpoint.url}/sign-in`, { method: "POST", headers: { authorization: `Code ${code}` } });
  expect((await signIn.json()).token).toBe(endpoint.token);

  const { revision } = await client.entry.list({});
  const waits = [client, createClient(httpTransport(endpoint))].map((each) =>
    each.entry.wait({ revision }).catch((error) => error.kind),
  );
  const hungUp = new Promise((resolve) => client.onDisconnect(resolve));
  await shrimp(["token", "revoke", "laptop"]);
  await hungUp;
  expect(await Promise.all(waits)).toEqual(["unauthorized", "unauthorized"]);
  await expect(client.daemon.status()).rejects.toThrow("revoked");
  await expect(owner.token.revoke({ name: "laptop" })).rejects.toMatchObject({ kind: "not_found" });
});

test("a read-only token may call only what is marked for it, and sees no secret", async () => {
  const { shrimp, home } = await scriptedHome(() => "Noted.");
  const token = (await shrimp(["token", "create", "viewer", "--read-only"])).stdout.trim();
  const owner = await open({ home });
  const endpoint = { url: (await owner.daemon.status()).url, token };
  const reader = await open(endpoint);

  const closed = Object.keys(methods).filter((name) => methods[name].access !== "read");
  expect(closed).toEqual(expect.arrayContaining(["message.send", "config.get", "secret.list", "daemon.sign_in_link"]));
  for (const name of closed) await expect(reader.call(name, {}), name).rejects.toMatchObject({ kind: "unauthorized" });
  await expect(download(endpoint, "/downloads/any")).rejects.toThrow("read-only");

  const { session_id, conversation_id } = await owner.session.create({});
  const live = liveSession(reader, session_id);
  await live.whenLive();
  await owner.secret.set({ name: "DEPLOY_KEY", value: "a-stored-secret" });
  const secrets = [
    "a-stored-secret",
    readFileSync(join(home, "token"), "utf8").trim(),
    (await owner.token.create({ name: "other" })).token,
    (await owner.daemon.sign_in_link()).url,
  ];
  await owner.message.wait(await owner.message.send({ session_id, text: `Keep ${secrets.join(" ")}` }));
  await until(() => live.getState().view.nodes.some((node) => node.text === "Noted."));
  const seen = JSON.stringify([live.getState().view, await reader.message.list({ conversation_id })]);
  expect(seen).toContain("Keep [redacted");
  for (const secret of secrets) expect(seen).not.toContain(secret);

  await owner.memory.add({ text: `Deploy with ${secrets[1]}` });
  await owner.schedule.create({ every: "1d", text: `Deploy with ${secrets[2]}` });
  expect((await reader.memory.list({})).memories[0].text).toMatch(/^Deploy with \[redacted/);
  expect((await reader.schedule.list({})).schedules[0].text).toMatch(/^Deploy with \[redacted/);
  expect(await reader.briefing.get({})).toMatchObject({ conversations: 1 });
  expect(closed).toEqual(expect.arrayContaining(["memory.search", "skill.get", "channel.list", "schedule.run_now"]));
});

test("a read-only token cannot tell a folder that exists from one that does not", async () => {
  const { shrimp, home } = testHome();
  const token = (await shrimp(["token", "create", "viewer", "--read-only"])).stdout.trim();
  const owner = await open({ home });
  const reader = await open({ url: (await owner.daemon.status()).url, token });
  const [known, unknown] = [makeProject({ "real/a": "" }), makeProject({ "real/a": "" })];
  await owner.memory.add({ text: "Uses tabs", project_path: known });
  for (const method of ["memory.list", "episode.list", "lesson.list", "playbook.list"]) {
    const ask = (project_path) =>
      reader.call(method, { project_path }).catch(({ message }) => message.replace(project_path, ""));
    for (const top of [known, unknown]) {
      for (const name of ["real", "real/a"]) expect(await ask(join(top, name))).toEqual(await ask(join(top, "none")));
    }
  }
  expect((await reader.memory.list({ project_path: join(known, "real") })).memories).toHaveLength(1);
  await expect(owner.memory.list({ project_path: join(known, "none") })).rejects.toThrow("does not exist");
});

test("a worker's token opens no method, socket or download", async () => {
  const { shrimp, home } = testHome();
  const token = (await shrimp(["token", "create", "builder", "--worker"])).stdout.trim();
  const owner = await open({ home });
  const endpoint = { url: (await owner.daemon.status()).url, token };
  const refusal = /a worker's token.*shrimp token create NAME$/;
  await expect(connect(endpoint)).rejects.toThrow(refusal);
  await expect(createClient(httpTransport(endpoint)).daemon.status()).rejects.toThrow(refusal);
  for (const path of ["/downloads/any", "/openrpc.json"])
    await expect(download(endpoint, path)).rejects.toThrow(refusal);
  expect((await shrimp(["token", "list"])).stdout).toMatch(/builder +worker/);
  await expect(owner.token.create({ name: "both", worker: true, read_only: true })).rejects.toThrow("not both");
});

test("with a certificate the port speaks only TLS, and a client trusts it by its CA or by a pin", async () => {
  const { ca, server, other } = makeCertificates();
  const { shrimp, home } = testHome();
  mkdirSync(join(home, "downloads"), { recursive: true });
  writeFileSync(join(home, "downloads/note"), "Over TLS");
  const startWith = (cert, key) => {
    writeFileSync(join(home, "shrimp.yml"), JSON.stringify({ port: 0, tls: { cert, key } }));
    return shrimp(["start"]);
  };
  expect((await startWith(server.cert)).stderr).toContain("tls.key is not set");
  expect((await startWith(server.cert, other.key)).stderr).toContain("a PEM certificate and its key");
  await startWith(server.cert, server.key);

  const owner = await open({ home });
  const endpoint = { url: (await owner.daemon.status()).url, ...(await owner.token.create({ name: "laptop" })) };
  const pem = ({ cert }) => readFileSync(cert, "utf8");
  for (const trust of [{ ca: pem(ca) }, { pin: pem(server) }]) {
    expect(await (await open({ ...endpoint, ...trust })).daemon.status()).toMatchObject({ url: endpoint.url });
    expect(await text(await download({ ...endpoint, ...trust }, "/downloads/note"))).toBe("Over TLS");
  }
  for (const trust of [{}, { ca: pem(other) }, { pin: pem(other) }, { pin: pem(ca) }, { pin: "junk" }]) {
    await expect(connect({ ...endpoint, ...trust })).rejects.toThrow("certificate");
  }
  await expect(connect({ ...endpoint, url: endpoint.url.replace("https", "http") })).rejects.toThrow("its scheme");
});

test("a restore brings back no token, and makes a new instance", async () => {
  const { shrimp, home } = testHome();
  const client = await shrimp(["token", "create", "laptop"]).then(() => open({ home }));
  const before = await client.entry.origin();
  const backup = (await shrimp(["backup"])).stdout.trim();
  await shrimp(["stop"]);
  const { stdout, stderr } = await shrimp(["restore", backup]);
  expect(stdout + stderr).toContain("Named tokens are not restored: laptop");
  await shrimp(["start"]);
  expect((await client.token.list({})).tokens).toEqual([]);
  expect(await client.entry.origin()).not.toEqual(before);
});
