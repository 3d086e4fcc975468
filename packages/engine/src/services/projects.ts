import { resolve } from "node:path";
import { projectHomeOf } from "@shrimp/host";
import type { Store } from "@shrimp/store";
import { type ProjectId, ShrimpError } from "@shrimp/types";
import type { Scope } from "../kernel/scope.ts";
import { requireFolder } from "./lookups.ts";

export type Projects = ReturnType<typeof createProjects>;

/** Finds the project that what is learned belongs to. A repository's folders and worktrees are all one project. */
export function createProjects(store: Store) {
  /** Takes a real path, such as a run's `projectPath`. Adds the project if it is new. */
  const ofFolder = (folder: string): ProjectId => store.projects.idOf(projectHomeOf(folder));

  return {
    ofFolder,

    /** The project that a call names, if any. A read-only caller must learn nothing of the disk, so only the record is asked. */
    named(path: string | undefined, isReadOnly = false): ProjectId | undefined {
      if (path === undefined) return undefined;
      const id = isReadOnly ? store.projects.around(resolve(path)) : ofFolder(requireFolder(path));
      if (id !== undefined) return id;
      throw new ShrimpError("not_found", `Shrimp has not worked in ${path}. Give a project's path as it is listed.`);
    },

    /** Null in a scratch folder. */
    of: ({ project, scratch }: Pick<Scope, "project" | "scratch">) => (scratch ? null : ofFolder(project)),
  };
}
