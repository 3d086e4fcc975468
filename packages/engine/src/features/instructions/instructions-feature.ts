import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Files, plainWorkspace, type Workspace } from "@shrimp/host";
import type { Store } from "@shrimp/store";
import { messageOf, ShrimpError } from "@shrimp/types";
import type { Feature } from "../../kernel/feature.ts";
import type { Feed } from "../../kernel/feed.ts";
import type { Scope } from "../../kernel/scope.ts";
import { projectFolders, storedAt } from "../../services/project-folders.ts";

const MAX_BYTES = 32_000;

interface Dependencies {
  files: Files;
  home: string;
  store: Store;
  feed: Feed;
}

/** Gives the model the user's own AGENTS.md from Shrimp's home, then the project's. */
export function instructionsFeature({ files, home, store, feed }: Dependencies): Feature {
  /** Read as a tool would read it, so that a link cannot bring in a hidden file. */
  async function textOf(workspace: Workspace, path: string): Promise<string> {
    const content = await files.read(workspace, path, { maxBytes: MAX_BYTES });
    if (content.kind === "text" && !content.text.includes("\0")) return content.text.replace(/\r\n?/g, "\n").trim();
    throw new ShrimpError("invalid_params", "It must be text, with no NUL bytes. Save it as UTF-8.");
  }

  async function rulesIn({ conversationId, depth }: Scope, workspace: Workspace, folder: string): Promise<string[]> {
    const names = await readdir(storedAt(workspace, folder)).catch((): string[] => []);
    const name = names.includes("AGENTS.md") ? "AGENTS.md" : names.find((entry) => entry.toLowerCase() === "agents.md");
    if (!name) return [];
    const path = join(folder, name);
    try {
      const text = await textOf(workspace, path);
      return [`Follow the user's instructions in ${path}:\n<instructions>\n${text}\n</instructions>`];
    } catch (error) {
      const problem = `The instructions in ${path} were skipped. ${messageOf(error)}`;
      const isNews = depth === 0 && !store.conversations.system(conversationId)?.includes(problem);
      if (isNews) feed.notify(conversationId, "warning", problem);
      return [problem];
    }
  }

  return {
    async instructions(scope) {
      const { folders, view } = projectFolders(scope);
      const rules = await Promise.all([
        rulesIn(scope, plainWorkspace(home, view.stateDir, []), home),
        ...folders.map((folder) => rulesIn(scope, view, folder)),
      ]);
      return rules.flat().join("\n\n");
    },
  };
}
