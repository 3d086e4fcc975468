import type { Clock, TokenKind } from "@shrimp/types";
import type { Sql } from "../sql.ts";

export interface TokenRow {
  name: string;
  digest: string;
  kind: TokenKind;
  createdAt: number;
  usedAt: number | null;
}

const COLUMNS = "name, digest, kind, created_at AS createdAt, used_at AS usedAt";

export function tokenTable(sql: Sql, clock: Clock) {
  return {
    /** False if the name is taken. */
    add: (name: string, digest: string, kind: TokenKind) =>
      sql.run("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, NULL)", name, digest, kind, clock.now()) > 0,

    all: () => sql.all<TokenRow>(`SELECT ${COLUMNS} FROM tokens ORDER BY name`),

    find: (digest: string) => sql.get<TokenRow>(`SELECT ${COLUMNS} FROM tokens WHERE digest = ?`, digest),

    touch(name: string): void {
      sql.run("UPDATE tokens SET used_at = ? WHERE name = ?", clock.now(), name);
    },

    remove: (name: string): TokenRow | undefined =>
      sql.all<TokenRow>(`DELETE FROM tokens WHERE name = ? RETURNING ${COLUMNS}`, name)[0],
  };
}
