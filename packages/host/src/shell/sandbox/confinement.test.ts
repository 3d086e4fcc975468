import { chownSync, existsSync, mkdirSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { homePaths } from "@shrimp/types/home";
import { describe, expect, test, vi } from "vitest";
import { hiddenPaths, tmpFolder } from "../../policy/index.ts";
import { plainWorkspace } from "../../workspace.ts";
import { connectTo, greeter, lacking, NOWHERE, support, testMachine, textOf, writeFiles } from "../test-machine.ts";

const SECRETS = [
  ...[".ssh/id_ed25519", ".aws/credentials", ".config/gcloud/credentials.db", ".config/gh/hosts.yml", ".netrc"],
  ...[".gnupg/key", ".docker/config.json", ".kube/config", ".codex/auth.json", ".local/share/opencode/auth.json"],
  ...[".mozilla/firefox/cookies", ".bash_history", ".zshrc", ".cargo/credentials.toml", ".m2/settings.xml"],
  ...[".cache/huggingface/token", ".git-credentials", ".tool-nobody-knows/key", "snap/firefox/cookies"],
  ...[".shrimp/shrimp.db", ".shrimp/runs/other/file", ".shrimp/state/2/tmp/file"],
];

const noBubblewrap = lacking("bubblewrap", support.kind === "bubblewrap");

describe.skipIf(noBubblewrap).each(["/tmp", "/var/tmp"])("with everything under %s, a command", (under) => {
  test("writes to the workspace and its temporary folder, and nowhere else", async () => {
    const { run, base, home, root, workspace } = testMachine({ under });
    writeFiles(home, { "code/other/file": "theirs", "notes.txt": "notes" });
    const outside = [`${home}/notes.txt`, "../x", "../other/file", "/x"];
    const { output } = await run(`for f in x $TMPDIR/x ${outside.join(" ")}; do echo new 2>&- >$f && echo $f; done`);
    expect(output).toBe("x\n/tmp/x\n");
    await run(`touch ${base}/x ${home}/x`);
    expect([base, home].filter((folder) => existsSync(join(folder, "x")))).toEqual([]);
    expect([textOf(root, "x"), textOf(tmpFolder(workspace).real, "x")]).toEqual(["new\n", "new\n"]);
    expect((await run("cat ../other/file ~/notes.txt")).output).toBe("theirsnotes");
  });

  test("sees no credential, nothing of Shrimp's and no other temporary file, and neither does a check", async () => {
    const { run, check, base, home } = testMachine({ under });
    writeFiles(home, { ...Object.fromEntries(SECRETS.map((path) => [path, "SECRET"])), "plain.txt": "SECRET" });
    writeFiles(base, { "someone/else": "SECRET" });
    symlinkSync(".ssh", join(home, "keys"));
    for (const way of [run, check]) {
      expect((await way(`grep -Rls SECRET ${base} /proc/1/root${home}/.ssh`)).output).toBe(`${home}/plain.txt\n`);
    }
  });

  test("works in a scratch folder inside Shrimp's home", async () => {
    const { run, shrimpHome, workspace } = testMachine({ under });
    const root = join(shrimpHome, "scratch/1");
    writeFiles(shrimpHome, { "scratch/1/mine": "", "scratch/2/theirs": "", "shrimp.db": "" });
    const scratch = plainWorkspace(root, workspace.stateDir, [shrimpHome]);
    const { output } = await run(`touch new; find ${shrimpHome} -type f | sort`, { in: scratch });
    expect(output).toBe(`${root}/mine\n${root}/new\n`);
  });

  test("runs a toolchain that PATH names, without the login beside it", async () => {
    const { run, base, home, environment } = testMachine({ under });
    const tools = [join(base, "tool"), join(home, ".tool")];
    for (const tool of tools) {
      writeFiles(tool, { "bin/tool": '#!/bin/sh\ncd "$(dirname "$0")/.."; cat lib/part login', "lib/part": "works " });
      writeFiles(tool, { login: "SECRET" });
    }
    await run("true");
    for (const tool of tools) {
      const { output } = await run("tool", { environment: { PATH: `${tool}/bin:${environment.PATH}` } });
      expect(output).toMatch(/^works cat: login: No such file/);
    }
  });
});

describe.skipIf(noBubblewrap)("the home folder", () => {
  test("takes what tools write there, and none of it reaches the real one", async () => {
    const { run, check, home } = testMachine();
    writeFiles(home, { ".bashrc": "mine", ".local/share/uv/python/x": "" });
    const write = "cd; mkdir .tool .local/bin && touch .tool/x .local/share/uv/x && echo new >.bashrc && cat .bashrc";
    for (const way of [run, check]) expect((await way(write)).output).toBe("new\n");
    expect(readdirSync(home).sort()).toEqual([".bashrc", ".local", ".shrimp", "code"]);
    expect([textOf(home, ".bashrc"), ...readdirSync(join(home, ".local/share/uv"))]).toEqual(["mine", "python"]);
  });

  test("keeps hiding a credential that is replaced or created while the sandbox runs", async () => {
    const { run, home } = testMachine();
    writeFiles(home, { ".netrc": "old" });
    await run("true");
    writeFiles(home, { ".netrc.new": "SECRET", ".aws/credentials": "SECRET" });
    renameSync(join(home, ".netrc.new"), join(home, ".netrc"));
    expect((await run("cat ~/.netrc ~/.aws/credentials")).output).not.toContain("SECRET");
  });

  test("hides what an rc file links to, and a Shrimp home with a plain name", async () => {
    const { run, home, workspace } = testMachine();
    writeFiles(home, { "dotfiles/zshrc": "SECRET", "dotfiles/vimrc": "shown", "data/shrimp/db": "SECRET" });
    symlinkSync("dotfiles/zshrc", join(home, ".zshrc"));
    const hiding = { ...workspace, hidden: [...workspace.hidden, join(home, "data/shrimp")] };
    expect((await run("cat ~/dotfiles/* ~/data/shrimp/db 2>&-", { in: hiding })).output).toBe("shown");
  });

  test("is not opened by a variable that names it or a credential", async () => {
    const { run, home, base } = testMachine();
    writeFiles(home, { ".ssh/key": "SECRET", ".config/gh/hosts.yml": "SECRET", ".shrimp/bin/db": "SECRET" });
    const PYTHONPATH = [base, home, `${home}/.ssh`, `${home}/.config`, `${home}/.shrimp/bin`].join(":");
    expect((await run(`grep -rs SECRET ${base}`, { environment: { PYTHONPATH } })).output).toBe("");
  });

  test("of the daemon stays hidden when commands get another", async () => {
    const { run, home } = testMachine();
    writeFiles(home, { "daemon/.ssh/key": "SECRET", "daemon/plain": "shown" });
    vi.stubEnv("HOME", join(home, "daemon"));
    const { output } = await run("cat ~/daemon/.ssh/key ~/daemon/plain 2>&-");
    vi.unstubAllEnvs();
    expect(output).toBe("shown");
  });

  test("is stood in for when there is none", async () => {
    const { run, base } = testMachine();
    const environment = { HOME: join(base, "missing") };
    expect((await run("touch ~/.cache/x && git config user.name", { environment })).output).toBe("Shrimp\n");
  });

  test("shows version managers read-only", async () => {
    const { run, home } = testMachine();
    const tools = [".nvm/versions/x", ".pyenv/shims/x", ".rustup/toolchains/x", ".cargo/bin/x", ".local/bin/x"];
    writeFiles(home, Object.fromEntries(tools.map((path) => [path, "#!/bin/sh\necho ran"])));
    const { output } = await run(`cd; for tool in ${tools.join(" ")}; do $tool; echo 2>&- >$tool && echo wrote; done`);
    expect(output).toBe("ran\n".repeat(tools.length));
  });

  test("shows settings without their tokens", async () => {
    const { run, home } = testMachine();
    writeFiles(home, {
      ".npmrc":
        "registry=http://mirror.test/\r\n//mirror.test/:_authToken=SECRET\r\n@a:registry=http://u:SECRET@a.test",
      ".cargo/config.toml": '[net]\noffline = true\n[registry]\ntoken = "SECRET"',
      ".gitconfig": "[user]\nname = Ada\n[http]\nextraHeader = SECRET",
    });
    const { output } = await run("cat ~/.npmrc ~/.cargo/config.toml ~/.gitconfig");
    expect(output).toMatch(/mirror\.test.*offline = true.*Ada/s);
    expect(output).not.toContain("SECRET");
  });

  test("has private caches that last, and a moved CARGO_HOME is one", async () => {
    const { run, shell, workspace, home } = testMachine();
    writeFiles(home, { "rust/credentials.toml": "SECRET", "rust/registry/crate": "crate " });
    const environment = { CARGO_HOME: join(home, "rust") };
    await run("echo -n a >~/.cache/a; echo -n b >~/.npm/b; echo -n c >$CARGO_HOME/c", { environment });
    await shell.release(workspace);
    const { output } = await run("cat ~/rust/{cred*,registry/crate,c} ~/.cache/a ~/.npm/b 2>&-", { environment });
    expect(output).toBe("crate cab");
    expect([".cache", ".npm", "rust/c"].filter((path) => existsSync(join(home, path)))).toEqual([]);
  });

  test("does not follow a link that a command left where a cache is mounted later", async () => {
    const { run, shell, workspace, home } = testMachine();
    await run("ln -s ../code ~/.cargo/bin; ln -s ../../code ~/.local/share/uv");
    await shell.release(workspace);
    writeFiles(home, { ".cargo/bin/tool": "a", ".local/share/uv/python/tool": "b" });
    expect((await run("cat ~/.cargo/bin/tool ~/.local/share/uv/python/tool; ls ~/code")).output).toBe("abproject\n");
  });
});

describe.skipIf(noBubblewrap)("a command", () => {
  test("reaches no socket of the host's, even with the network", async () => {
    const { run, base, home, root } = testMachine();
    mkdirSync(join(home, "code/other"));
    const sockets = [join(base, "tmux.sock"), join(home, "code/other/db.sock"), join(root, "dev.sock")];
    for (const socket of sockets) await greeter(socket);
    for (const network of [undefined, NOWHERE]) {
      const { output } = await run(sockets.map(connectTo).join("; "), { network });
      expect(output).toMatch(/^(E[A-Z]+\n){3}$/);
    }
  });

  test.runIf(process.getuid() === 0)("of root's starts although another user listens in a private folder", async () => {
    const { run, home } = testMachine();
    const theirs = join(home, "code/theirs");
    mkdirSync(join(theirs, "deep"), { recursive: true, mode: 0o700 });
    await greeter(join(theirs, "deep/agent.sock"));
    chownSync(theirs, 4242, 4242);
    expect((await run(connectTo(join(theirs, "deep/agent.sock")))).output).toBe("ENOENT\n");
  });

  test("does not see the daemon's socket where a long home has put it in /tmp", async () => {
    const { run, base, home, workspace } = testMachine();
    const { socket } = homePaths({ SHRIMP_HOME: join(base, "long".repeat(30)) });
    await run("true");
    await greeter(socket);
    expect((await run(connectTo(socket))).output).toBe("ENOENT\n");
    expect(hiddenPaths({ ...workspace, root: "/tmp" }, home)).toContain(dirname(socket));
  });

  test("finds nothing of the host's in /run, and none of its processes", async () => {
    const { output } = await testMachine().run("ls -A /run; cat /proc/[0-9]*/comm | sort -u");
    expect(output).toMatch(/^shrimp\nshrimp-network\n((bash|cat|dd|sort)\n)+$/);
  });

  test("never shares the host's network", async () => {
    const { run, check } = testMachine();
    const connect = connectTo(((await greeter()).address() as AddressInfo).port);
    for (const way of [run, check]) {
      expect((await way(connect)).output).toBe("ECONNREFUSED\n");
      expect((await way(connect, { network: { allows: async () => true } })).output).toBe("ECONNREFUSED\n");
    }
  });

  test("reaches a server that an earlier one left on the sandbox's loopback", async () => {
    const { run } = testMachine();
    const serve = `net.createServer((s) => s.end("served")).listen(8080, () => fs.writeFileSync("up", ""))`;
    await run(`node -e '${serve}' & until [ -e up ]; do sleep 0.02; done`);
    expect((await run(connectTo(8080))).output).toBe("served");
  });

  test("has no capabilities, and cannot get some in a namespace of its own", async () => {
    const { output } = await testMachine().run("grep CapEff /proc/self/status; unshare -U true 2>&- || echo refused");
    expect(output).toMatch(/^CapEff:\s0+\nrefused\n$/);
  });
});
