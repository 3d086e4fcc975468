import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { hasTmux, makeProject, standInAgent, tempFolder, testHome, tmuxAt } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { never, scriptedHome } from "./scripted-home.ts";

const rpc = async ({ shrimp }, method, params = {}) =>
  JSON.parse((await shrimp(["rpc", method, JSON.stringify(params)])).stdout);
const titles = async (home) => (await rpc(home, "session.list", { status: "all" })).sessions.map(({ title }) => title);
const backUp = async ({ shrimp }, ...args) => (await shrimp(["backup", ...args])).stdout.trim();

test("a backup of a running daemon is restored with its settings, and what it replaces can be restored in turn", async () => {
  const home = await scriptedHome(() => "Hello.");
  const { shrimp } = home;
  await shrimp(["config", "set", "budget.day_usd", "7"]);
  await shrimp(["send", "Before"]);
  const backup = await backUp(home);
  await shrimp(["config", "set", "budget.day_usd", "9"]);
  await shrimp(["send", "After"]);
  expect(await shrimp(["restore", backup])).toMatchObject({ code: 1, stderr: expect.stringContaining("shrimp stop") });

  // A crash leaves the newest commits in the write-ahead log alone.
  process.kill((await home.json(["status"])).pid, "SIGKILL");
  const { code, stderr } = await shrimp(["restore", backup]);
  expect([code, await titles(home)]).toEqual([0, ["Before"]]);
  expect(readFileSync(join(home.home, "shrimp.yml"), "utf8")).toContain("day_usd: 7");

  const replaced = /replaced is in (.*)/.exec(stderr)[1];
  expect(readFileSync(join(replaced, "shrimp.yml"), "utf8")).toContain("day_usd: 9");
  await shrimp(["stop"]);
  await shrimp(["restore", join(replaced, "shrimp.db")]);
  expect(await titles(home)).toEqual(["After", "Before"]);
});

test("the key travels only on request, and a home without it is told which secrets to set again", async () => {
  const home = await scriptedHome(() => "Hello.");
  await rpc(home, "secret.set", { name: "TOKEN", value: "a-stored-value" });
  const [plain, keyed] = [await backUp(home, tempFolder()), await backUp(home, "--with-key")];
  const key = readFileSync(join(home.home, "secret.key"));
  expect([plain, keyed].map((file) => readFileSync(file).includes(key))).toEqual([false, true]);

  for (const [file, names] of [
    [plain, []],
    [keyed, ["TOKEN"]],
  ]) {
    const other = testHome(home.model.environment);
    const { stderr } = await other.shrimp(["restore", file]);
    expect(stderr.includes("lacks their key: TOKEN")).toBe(names.length === 0);
    expect((await rpc(other, "secret.list")).names).toEqual(names);
    expect((await other.shrimp(["send", "Hi"])).stdout).toBe("Hello.\n");
  }
});

test("skills come back whole, linked ones as copies, and those that they replace are kept", async () => {
  const home = testHome();
  await home.shrimp(["start"]);
  await home.shrimp(["stop"]);
  const header = "---\nname: release\ndescription: Cut a release.\n---\n";
  const shelf = makeProject({ "release/SKILL.md": header, "release/bin/é.sh": "echo" }, { git: false });
  chmodSync(join(shelf, "release/bin/é.sh"), 0o755);
  for (const [name, target] of Object.entries({ loop: shelf, dangling: join(shelf, "gone"), home: home.home }))
    symlinkSync(target, join(shelf, "release", name));
  const skills = join(home.home, "skills");
  symlinkSync(shelf, skills);

  const folder = join(tempFolder(), "backups");
  const backup = await backUp(home, folder);
  writeFileSync(join(shelf, "huge"), "");
  truncateSync(join(shelf, "huge"), 2 ** 30);
  expect(await home.shrimp(["backup", folder])).toMatchObject({ code: 0, stderr: expect.stringContaining("256 MiB") });
  expect(readdirSync(folder)).toHaveLength(2);

  const { stderr } = await home.shrimp(["restore", backup]);
  expect(readdirSync(skills, { recursive: true }).sort()).toEqual([
    "release",
    "release/SKILL.md",
    "release/bin",
    "release/bin/é.sh",
  ]);
  expect(readFileSync(join(skills, "release/SKILL.md"), "utf8")).toBe(header);
  expect(statSync(join(skills, "release/bin/é.sh")).mode & 0o100).toBe(0o100);
  expect(readdirSync(join(/replaced is in (.*)/.exec(stderr)[1], "skills"))).toEqual(["huge", "release"]);
});

test("a skill's link to the port's token, and a name that is not UTF-8, are left out with a warning", async () => {
  const { home, shrimp } = testHome();
  await shrimp(["start"]);
  mkdirSync(join(home, "skills"));
  symlinkSync("../token", join(home, "skills/link"));
  const takesAnyName = process.platform === "linux";
  if (takesAnyName) writeFileSync(Buffer.from(join(home, "skills/café"), "latin1"), "");

  const { stdout, stderr } = await shrimp(["backup", `${tempFolder()}/daily.d/`]);
  expect(stdout).toMatch(/daily\.d\/shrimp-.*\.backup\n$/);
  expect(stderr).toContain("skills/link, since it leads to Shrimp's own files");
  expect(stderr.includes("not UTF-8")).toBe(takesAnyName);
  expect(readFileSync(stdout.trim()).includes(readFileSync(join(home, "token"), "utf8").trim())).toBe(false);
});

test.runIf(hasTmux())("an agent in tmux can still be seen and purged after a restore without the key", async () => {
  const home = testHome();
  const { shrimp } = home;
  await rpc(home, "config.set", { key: "agents.toy", value: JSON.stringify(standInAgent()) });
  tmuxAt(join(home.home, "shrimp.tmux"));
  await shrimp(["agent", "create", "toy"]);
  const backup = await backUp(home);
  await shrimp(["stop"]);
  rmSync(join(home.home, "secret.key"));
  await shrimp(["restore", backup]);

  expect((await rpc(home, "agent.status", { name: "toy" })).screen).toContain("keys:");
  expect((await rpc(home, "agent.stop", { name: "toy", purge_conversation: true })).status).toBe("terminated");
});

test("a turn that was under way in the backup is not run a second time", async () => {
  const home = await scriptedHome([{ hold: never }]);
  const sent = await rpc(home, "message.send", {
    session_id: (await rpc(home, "session.create")).session_id,
    text: "Go",
  });
  await home.model.request(0);
  const backup = await backUp(home);
  await home.shrimp(["stop"]);
  expect((await home.shrimp(["restore", backup])).stderr).toContain("not resumed");
  expect(await rpc(home, "message.wait", sent)).toMatchObject({ status: "cancelled" });
  expect(home.model.requests).toHaveLength(1);
});

test("wrong files are refused, and nothing is changed or started", async () => {
  const { shrimp, home, json } = testHome();
  const file = join(tempFolder(), "notes.txt");
  writeFileSync(file, "Not a backup.\n".repeat(100));
  expect((await shrimp(["backup"])).stderr).toContain("nothing to back up");
  await shrimp(["start"]);
  await shrimp(["stop"]);
  const before = readdirSync(home);

  for (const [args, cause] of [
    [["backup", file], "exists already"],
    [["backup", join(tempFolder(), "missing", "file")], "No backup was made"],
    [["restore", file], "Nothing was restored"],
    [["restore", `${file}.missing`], "is not a file"],
    [["restore", `${file}/below`], "is not a file"],
  ]) {
    expect(await shrimp(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect([readdirSync(home), (await json(["status"])).running]).toEqual([before, false]);
  expect(readFileSync(file, "utf8")).toContain("Not a backup.");
});
