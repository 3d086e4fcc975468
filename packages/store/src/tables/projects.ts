import type { ProjectId } from "@shrimp/types";
import type { Sql } from "../sql.ts";

export function projectTable(sql: Sql) {
  return {
    /** The deepest project at or above the path. */
    around: (path: string) =>
      sql.get<{ id: ProjectId }>(
        "SELECT id FROM projects WHERE instr(? || '/', path || '/') = 1 ORDER BY length(path) DESC",
        path,
      )?.id,

    /** Adds the project if it is new. */
    idOf: (path: string) =>
      (
        sql.get<{ id: ProjectId }>("SELECT id FROM projects WHERE path = ?", path) ??
        sql.one<{ id: ProjectId }>("INSERT INTO projects (path) VALUES (?) RETURNING id", path)
      ).id,
  };
}
