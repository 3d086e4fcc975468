import { join } from "node:path";
import { makeProject, tempFolder } from "@shrimp/testkit";
import { createFiles, type Edit, plainWorkspace, type SearchQuery, type Workspace } from "../src/index.ts";

/** File tools bound to a scratch project, with a scratch home. */
export function fileTools(content: Record<string, string | Uint8Array> = {}, { git = false } = {}) {
  const root = makeProject(content, { git });
  const home = tempFolder();
  const workspace: Workspace = plainWorkspace(root, join(tempFolder(), "state"), []);
  const files = createFiles({ home });
  return {
    root,
    home,
    workspace,
    files,
    async read(path: string, options = {}) {
      const result = await files.read(workspace, path, { maxBytes: 30_000, ...options });
      return result.kind === "image" ? result.mediaType : result.text;
    },
    write: (path: string, text = "new") => files.write(workspace, path, text),
    edit: (path: string, edit: Edit) => files.edit(workspace, path, edit),
    search: (query: Partial<SearchQuery>) => files.search(workspace, { maxBytes: 30_000, ...query }),
  };
}
