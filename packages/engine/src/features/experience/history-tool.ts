import { relative, resolve } from "node:path";
import type { Store } from "@shrimp/store";
import * as z from "zod";
import { headline } from "../../kernel/clip.ts";
import { defineTool } from "../../kernel/tool.ts";
import { contains } from "../../services/workspaces.ts";

const MAX_ENTRIES = 40;

/** It tells only of runs, since a chat's messages may be somebody else's. */
export function historyTool(store: Store, upToDate: () => Promise<void>) {
  return defineTool({
    name: "run_history",
    description: "Which runs changed a file or folder, and why: {path}.",
    input: z.lazy(() => z.strictObject({ path: z.string().min(1) })),
    effect: "read",
    available: ({ project }) => store.workHistory.hasRunsAt(project),
    title: ({ path }) => path,
    async run({ path: given }, { project, workspace: { root, cwd } }) {
      const path = resolve(project, relative(root, resolve(cwd, given)));
      if (!contains(project, path)) return { ok: false, output: `${given} is outside the project.` };
      await upToDate();
      const lines = store.workHistory.list({ path, onlyRuns: true }, { limit: MAX_ENTRIES }).map((entry) => {
        const { run, change, why, created_at } = entry;
        const standing = `checks ${run?.verifier_status}, ${run?.is_taken ? "taken by the user" : "not applied"}`;
        return `${created_at.slice(0, 10)} run ${run?.run_id} (${standing}) ${change} ${relative(project, entry.path)}: ${headline(why, 200)}`;
      });
      return lines.join("\n") || `No run has changed ${given}.`;
    },
  });
}
