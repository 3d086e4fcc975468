import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, git, tempFolder } from "@shrimp/testkit";
import { expect, test } from "vitest";
import { params, startEngine } from "./harness.ts";

/** A repository, staged in the outer one, whose hooks, monitor, filter and diff driver all leave a mark. */
const plant = (folder, mark) => `
  git init -q ${folder} && cd ${folder} && echo one > file && echo '* filter=own diff=own' > .gitattributes
  git add . && git commit -qm One && (cd .. && git add ${folder})
  printf '#!/bin/sh\\ntouch ${mark}\\ncat\\n' > .git/mark && chmod +x .git/mark
  for hook in post-index-change post-checkout reference-transaction; do cp .git/mark .git/hooks/$hook; done
  for key in core.fsmonitor filter.own.clean filter.own.smudge diff.own.textconv diff.external hook.own.command; do
    git config $key "$PWD/.git/mark"
  done
  git config hook.own.event reference-transaction
  echo two > file; echo KEY=1 > .env`;

test("Shrimp's own git calls run nothing that a command has set up in a nested repository", async () => {
  const mark = join(tempFolder(), "mark");
  const bash = (command) => [call("bash", { command }), "Done."];
  const world = await startEngine([
    ...bash(plant("chat", mark)),
    ...bash("echo three > chat/file"),
    ...bash(`touch done; ${plant("run", mark)}`),
    ...bash("echo four > file; touch done"),
    ...bash("touch more"),
  ]);
  const { runs, conversations } = world.engine;
  await world.send("Plant");
  await world.send("Edit");
  await conversations.undo({ conversation_id: world.conversation_id });
  expect(world.read("chat/file")).toBe("two\n");

  for (const workspace_path of [world.project, join(world.project, "chat")]) {
    const { run_id, verifier_status } = await world.run({ workspace_path, checks: ["test -e done"] });
    expect(verifier_status).toBe("passed");
    for (const method of ["diff", "bundle", "workspaceBundle"]) await runs[method]({ run_id });
    // The outer repository does not have the inner one's filter.
    writeFileSync(join(world.project, ".git/info/attributes"), "* -filter\n");
    const commit = runs.commit(params("run.commit", { run_id }));
    await (workspace_path === world.project ? commit : expect(commit).rejects.toThrow("--trust-filters"));
    await runs.apply(params("run.apply", { run_id }));
  }
  writeFileSync(join(world.project, "chat/.gitattributes"), "");
  const unfiltered = await world.run({ workspace_path: join(world.project, "chat"), checks: ["test -e more"] });
  await runs.commit(params("run.commit", { run_id: unfiltered.run_id }));
  expect(existsSync(mark)).toBe(false);

  git(join(world.project, "chat"), "status");
  expect(existsSync(mark)).toBe(true);
});
