import type { RunDetail } from "@shrimp/sdk";
import { Check, CornerDownRight, FileArchive, FolderDown, GitCommitHorizontal } from "lucide-react";
import type { Action } from "../actions/action.ts";
import { Callout } from "../components/callout.tsx";
import { TextField } from "../components/text-field.tsx";
import type { Daemon } from "../daemon/connection.ts";
import { saveDownload } from "../daemon/download.ts";
import { requesterSession } from "../daemon/sessions.ts";
import { plural } from "../format.ts";
import { RunOptions, runOptionsOf } from "./run-options.tsx";
import { verdictOf } from "./verdict.ts";

/** What can be done with a run's result. */
export function resultActions({ client, endpoint }: Daemon, navigate: (path: string) => void, run: RunDetail) {
  const { run_id } = run;
  const verdict = verdictOf(run.status, run.verifier_status);
  const warning = verdict.tone !== "good" && (
    <Callout tone="warn">{verdict.label}: no evidence shows that these changes work.</Callout>
  );

  return {
    apply: {
      label: "Apply",
      icon: Check,
      dialog: {
        title: "Apply the changes to your folder?",
        body: (
          <>
            <p className="muted">
              They are written into <code>{run.project_path}</code>. On a conflict nothing is changed.
            </p>
            {warning}
          </>
        ),
      },
      async run() {
        const { files } = await client.run.apply({ run_id, force: run.status !== "completed" });
        return `Applied ${plural(files.length, "file")}.`;
      },
    },
    commit: {
      label: "Commit",
      icon: GitCommitHorizontal,
      dialog: {
        title: "Commit to the run's own branch",
        body: (
          <>
            <TextField
              label="Message"
              name="message"
              rows={3}
              defaultValue={run.goal}
              hint="Your HEAD, index and files stay as they are."
            />
            <label className="check">
              <input type="checkbox" name="trust_filters" /> Trust its git filters, such as git-crypt, outside the
              sandbox
            </label>
            {warning}
          </>
        ),
      },
      async run(field) {
        const trust_filters = field("trust_filters") !== undefined;
        const { branch, sha } = await client.run.commit({ run_id, message: field("message"), trust_filters });
        return `Committed ${sha.slice(0, 7)} to ${branch}.`;
      },
    },
    followUp: {
      label: "Follow up",
      icon: CornerDownRight,
      dialog: {
        title: "Follow up from this result",
        body: (
          <>
            <TextField
              label="Goal"
              name="goal"
              rows={3}
              required
              hint="It starts from these files, and keeps the checks."
            />
            <RunOptions defaultAgent={run.agent ?? undefined} />
          </>
        ),
      },
      async run(field) {
        const request = { ...(await requesterSession(client)), ...runOptionsOf(field), goal: field("goal") ?? "" };
        navigate(`/runs/${(await client.doai.follow_up({ run_id, ...request })).run_id}`);
      },
    },
    record: {
      label: "Download the record",
      icon: FileArchive,
      run: async () => saveDownload(endpoint, await client.run.bundle({ run_id })),
    },
    workspace: {
      label: "Download the files",
      icon: FolderDown,
      run: async () => saveDownload(endpoint, await client.run.workspace_bundle({ run_id })),
    },
  } satisfies Record<string, Action>;
}
