import { copyFileSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { clientEnvironment, messageOf, ShrimpError } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { flag, json, operand, option, optional } from "../command-line/parameters.ts";
import { folder, runId, text } from "../command-line/values.ts";
import { chosenRemote } from "../daemon/chosen-remote.ts";
import { connectDaemon, downloadFromRemote } from "../daemon/connection.ts";
import { runOrLatest, runOrLatestHere } from "../runs/find.ts";
import { detach } from "../runs/goal.ts";
import { askingSession } from "../runs/start.ts";
import { watchRun } from "../runs/watch.ts";
import { colourDiffLine } from "../terminal/diff-line.ts";
import { counted, fileLine } from "../terminal/format.ts";
import { print, printDocument, printJson, report, warn } from "../terminal/output.ts";
import { paintOut } from "../terminal/style.ts";

const id = optional("ID", runId);

const diff = command({
  name: "run diff",
  summary: "Print a run's changes as a patch, or those to one file",
  parameters: { id, path: optional("FILE", text), json },
  async run({ id, path, json }) {
    const client = await connectDaemon();
    const { run_id } = await runOrLatest(client, id);
    const { diff, redacted } = await (path ? client.run.file({ run_id, path }) : client.run.diff({ run_id }));
    if (redacted)
      warn(`A secret was taken out of this patch. To get the files as they are: shrimp run apply ${run_id}`);
    if (json) printJson({ diff, redacted });
    else if (diff) printDocument(diff, (line) => colourDiffLine(paintOut, line));
    else report(`Run ${run_id} changed nothing.`);
  },
});

const apply = command({
  name: "run apply",
  summary: "Write a run's changes into your folder",
  parameters: { id, force: flag("Apply although the run failed or was cancelled"), json },
  async run({ id, force, json }) {
    const client = await connectDaemon();
    const run = await runOrLatestHere(client, id);
    const { files } = await client.run.apply({ run_id: run.run_id, force });
    if (run.verifier_status !== "passed") warn(`Run ${run.run_id} was not verified.`);
    if (json) return printJson({ files });
    print(`Applied run ${run.run_id} to ${run.project_path}: ${counted(files.length, "file")}`);
    for (const file of files) print(fileLine(file));
  },
});

const commit = command({
  name: "run commit",
  summary: "Commit a run's changes, with its evidence, to a branch of its own",
  parameters: {
    id,
    message: { ...option("TEXT", text, "The commit's message. The goal by default"), short: "m" },
    trustFilters: flag("Run the git filters that the repository's own settings name, such as git-crypt"),
    json,
  },
  async run({ id, message, trustFilters, json }) {
    const client = await connectDaemon();
    const run = await runOrLatestHere(client, id);
    const made = await client.run.commit({ run_id: run.run_id, message, trust_filters: trustFilters });
    if (run.verifier_status !== "passed") warn(`Run ${run.run_id} was not verified, and the commit says so.`);
    if (made.uncommitted_sha) {
      const own = made.uncommitted_sha.slice(0, 12);
      warn(
        `The run began with work that you had not committed. The branch has it as ${own}: read that before you push.`,
      );
    }
    if (json) printJson(made);
    else print(`Committed run ${run.run_id} as ${made.sha.slice(0, 12)} on ${made.branch}`);
  },
});

const bundle = command({
  name: "run bundle",
  summary: "Save a run's record as a .tar.gz: plan, transcripts, evidence, patch and report",
  parameters: {
    id,
    workspace: flag("Save the run's files instead"),
    output: { ...option("FILE", text, "Where to save it. The current folder by default"), short: "o" },
    json,
  },
  async run({ id, workspace, output = ".", json }) {
    const client = await connectDaemon();
    const { run_id } = await runOrLatest(client, id);
    const made = await (workspace ? client.run.workspace_bundle({ run_id }) : client.run.bundle({ run_id }));
    const remote = chosenRemote();
    let path = resolve(output);
    try {
      // A remote chooses the name, which must not be that of a Makefile or a shell's settings.
      const name = `${basename(made.file_name, ".tar.gz")}.tar.gz`;
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) path = join(path, name);
      if (remote) await downloadFromRemote(remote, made.download_path, path);
      else copyFileSync(made.path, path);
    } catch (cause) {
      throw new ShrimpError("failed", `Cannot write ${path}: ${messageOf(cause)}`, { cause });
    } finally {
      if (!remote) rmSync(made.path, { force: true });
    }
    if (json) printJson({ path, bytes: made.bytes });
    else print(path);
  },
});

const verify = command({
  name: "run verify",
  summary: "Replay a bundle's patch and checks on a copy of this folder, with no model",
  parameters: {
    bundle: operand("BUNDLE", text),
    in: option("DIR", folder, "A checkout without the changes. The current folder by default"),
    allowTestEdits: flag("Accept a patch that changes existing tests"),
    detach,
    json,
  },
  async run(input) {
    const client = await connectDaemon();
    const started = await client.run.verify({
      session_id: await askingSession(client),
      bundle_path: resolve(input.bundle),
      workspace_path: input.in ?? process.cwd(),
      allow_test_edits: input.allowTestEdits,
      environment: clientEnvironment(process.env),
    });
    return watchRun(client, await client.doai.status(started), input);
  },
});

export const resultCommands = [diff, apply, commit, bundle, verify];
