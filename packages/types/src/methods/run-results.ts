import * as z from "zod";
import { ChangedFile, FileChange } from "../file-change.ts";
import { RunId, SessionId } from "../ids.ts";
import { RunSummary } from "../run.ts";
import { AbsolutePath, ClientEnvironment, method, NonBlank, nextCursor, pageParams, readMethod } from "./method.ts";

const run = { run_id: RunId };
const file = { ...run, path: NonBlank.describe("As `run.files` gives it.") };
const patch = {
  diff: z.string(),
  redacted: z.boolean().describe("A secret was taken out of the patch, so it differs from the files."),
};

export const Download = z
  .object({
    path: z.string().describe("The archive, on the daemon's machine. It is kept for a day."),
    file_name: z.string().describe("A name to save it under."),
    bytes: z.int(),
    download_path: z.string().describe("Where the daemon's HTTP port serves it."),
  })
  .meta({ id: "Download" });
export type Download = z.output<typeof Download>;

export const runResultMethods = {
  "run.files": readMethod(
    "Lists the files that a run changed. Paths start at the repository's root.",
    { ...run, ...pageParams, limit: pageParams.limit.unwrap().default(1000) },
    z.object({ files: z.array(ChangedFile), next_cursor: nextCursor }),
  ),
  "run.file": readMethod(
    "Returns one changed file.",
    file,
    z.object({
      ...ChangedFile.shape,
      ...patch,
      content: z.string().nullable().describe("The new text. Null if the file is deleted, binary or over 4 MiB."),
    }),
  ),
  "run.diff": readMethod("Returns all of a run's changes as a patch.", run, z.object(patch)),
  "run.rollback_file": method(
    "Takes back an ended run's change to one file, in the run's copy. That voids its verdict until it is checked again.",
    file,
    RunSummary,
  ),
  "run.apply": method(
    "Writes an ended run's changes into the user's folder, with those of unapplied runs that it follows up. On a conflict nothing is changed.",
    { ...run, force: z.boolean().default(false).describe("Apply although the run failed or was cancelled.") },
    z.object({ files: z.array(FileChange) }),
  ),
  "run.commit": method(
    "Commits an ended run's changes to its own branch, with the verdict and evidence in trailers. The user's HEAD, index and files stay as they are.",
    {
      ...run,
      message: NonBlank.max(100_000).optional().describe("The goal by default."),
      trust_filters: z
        .boolean()
        .optional()
        .describe("Also run git filters that only the repository's own settings name. They run outside the sandbox."),
    },
    z.object({
      branch: z.string(),
      sha: z.string(),
      uncommitted_sha: z
        .string()
        .nullable()
        .describe("An earlier commit on the branch, which holds what the user had not committed when the run began."),
    }),
  ),
  "run.bundle": method(
    "Packs an ended run's record as a .tar.gz: its plan, transcripts, evidence, patch and a report.",
    run,
    Download,
  ),
  "run.workspace_bundle": method("Packs a run's files as a .tar.gz, without ignored and .env files.", run, Download),
  "run.verify": method(
    "Starts a run that applies a bundle's patch to a copy of a folder and replays its checks, with no model.",
    {
      session_id: SessionId,
      bundle_path: AbsolutePath.describe("An archive from `run.bundle`, on the daemon's machine."),
      workspace_path: AbsolutePath.optional().describe(
        "A checkout without the changes. The session's folder by default.",
      ),
      allow_test_edits: z.boolean().default(false).describe("Accepts changed tests. The bundle has no say in this."),
      environment: ClientEnvironment.optional(),
    },
    z.object(run),
  ),
};
