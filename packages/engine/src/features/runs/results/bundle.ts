import { randomBytes } from "node:crypto";
import { appendFile, mkdir, mkdtemp, rename, rm, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { exportRunFiles, exportRunPatch, runFiles, withholdBinaries } from "@shrimp/host";
import type { RunRow } from "@shrimp/store";
import type { ConversationId, Download, Params } from "@shrimp/types";
import { create } from "tar";
import type { Redact } from "../../../kernel/redaction.ts";
import { PATCH_FILE, REPLAY_FILE, type Replay } from "./bundle-format.ts";
import type { ResultDependencies } from "./dependencies.ts";
import { endedResult, type RunFiles, unappliedPart } from "./lineage.ts";
import { redactorOfRun } from "./redactor-of-run.ts";
import { formatReport } from "./report.ts";

const MESSAGES_AT_ONCE = 200;

/** `write` makes the archive at `path`, and may use `scratch`. Only a whole one gets a name that is served. */
async function download(
  { home }: ResultDependencies,
  name: string,
  write: (path: string, scratch: string) => Promise<void>,
): Promise<Download> {
  const downloads = join(home, "downloads");
  await mkdir(downloads, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(downloads, "unfinished-"));
  try {
    await write(join(scratch, "archive"), scratch);
    const served = `${name}-${randomBytes(16).toString("hex")}.tar.gz`;
    const path = join(downloads, served);
    await rename(join(scratch, "archive"), path);
    return { path, file_name: `${name}.tar.gz`, bytes: (await stat(path)).size, download_path: `/downloads/${served}` };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Writes a conversation, and those of all who worked for it, as one file each with a node a line. */
async function writeTranscripts(dependencies: ResultDependencies, id: ConversationId, folder: string, redact: Redact) {
  const page = (before: number | undefined) => dependencies.views.page(id, MESSAGES_AT_ONCE, before);
  // Pages lead backwards, and the file forwards.
  const ends: (number | undefined)[] = [undefined];
  for (const end of ends) {
    const { cursor } = page(end);
    if (cursor) ends.push(Number(cursor));
  }
  for (const end of ends.reverse()) {
    const lines = page(end).nodes.map((node) => `${JSON.stringify(redact.deep(node))}\n`);
    await appendFile(join(folder, `${id}.jsonl`), lines.join(""));
  }
  for (const child of dependencies.store.conversations.childrenOf(id)) {
    await writeTranscripts(dependencies, child, folder, redact);
  }
}

export async function packRecord(dependencies: ResultDependencies, { run_id }: Params<"run.bundle">) {
  const { store, status } = dependencies;
  const ended = await endedResult(store, run_id);
  const redact = await redactorOfRun(dependencies, ended.run);
  const detail = redact.deep(status.detail({ run_id }));
  const { copy } = unappliedPart(store, ended);
  const files = redact.deep(await runFiles(copy, ended.tree));
  const { patch, leftOut } = await exportRunPatch(copy, ended.tree);
  const redactedPatch = redact(await withholdBinaries(copy, patch, redact.markerFor));
  const caveats = [
    copy.baseTree !== ended.copy.baseTree && "The changes include those of the runs that this one follows up.",
    leftOut.length > 0 && `The patch leaves out ${redact(leftOut.join(", "))}, which may hold keys.`,
    redactedPatch !== patch && "A secret was removed from the patch, so it differs from what was checked.",
  ].flatMap((caveat) => caveat || []);

  const { evidence, ...run } = detail;
  const replay: Replay = {
    format: 1,
    goal: run.goal,
    folder: relative(copy.projectRoot, run.project_path),
    requirements: run.requirements.map(({ text, command, source }) => ({ text, command, source })),
  };
  const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
  const contents = {
    [REPLAY_FILE]: json(replay),
    [PATCH_FILE]: redactedPatch,
    "report.md": formatReport(detail, files, caveats),
    "run.json": json({ ...run, head: copy.head, files, caveats }),
    "evidence.json": json(evidence),
  };

  const name = `shrimp-run-${run.artifact_run_id}`;
  return download(dependencies, name, async (file, cwd) => {
    await mkdir(join(cwd, name, "transcripts"), { recursive: true });
    for (const [path, content] of Object.entries(contents)) await writeFile(join(cwd, name, path), content);
    await writeTranscripts(dependencies, run.conversation_id, join(cwd, name, "transcripts"), redact);
    await create({ file, cwd, gzip: true, portable: true, strict: true }, [name]);
  });
}

export function packFiles(dependencies: ResultDependencies, run: RunRow, { copy, tree }: RunFiles) {
  const folder = `shrimp-files-${run.artifactRunId}`;
  return download(dependencies, folder, (path) => exportRunFiles(copy, tree, { path, folder }));
}
