import { appendFileSync, chmodSync, copyFileSync, existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { ShrimpError } from "@shrimp/types";
import type { Database } from "better-sqlite3";
import { APPLICATION_ID } from "./format.ts";
import { problemWith } from "./inspect-database.ts";
import { openDatabase } from "./open-database.ts";
import { explainingWrites } from "./write-failure.ts";

/** Small files that travel inside a backup, by name. */
export type Attachments = Record<string, Uint8Array>;

function withDatabase<T>(path: string, work: (database: Database) => T): T {
  const database = openDatabase(path, { fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

function attach(database: Database, attachments: Attachments): void {
  database.exec("CREATE TABLE backup_attachments (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT");
  const insert = database.prepare("INSERT INTO backup_attachments VALUES (?, ?)");
  database.transaction(() => {
    for (const entry of Object.entries(attachments)) insert.run(entry);
  })();
}

const flush = (path: string) => appendFileSync(path, "", { flush: true });

/** Copies one committed state to a file that only its owner can read. The file appears whole or not at all. */
export function copyDatabase(database: Database, target: string, attachments: Attachments = {}): void {
  const partial = `${target}.${process.pid}.partial`;
  writeFileSync(partial, "", { mode: 0o600 });
  try {
    const write = () => {
      database.prepare("VACUUM INTO ?").run(partial);
      withDatabase(partial, (copy) => attach(copy, attachments));
    };
    explainingWrites(database, write, target);
    flush(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Backs a database up, also while another process writes to it. */
export function writeBackup(path: string, target: string, attachments: Attachments): void {
  withDatabase(path, (database) => copyDatabase(database, target, attachments));
}

function detach(database: Database): Attachments {
  if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'backup_attachments'").get()) return {};
  const rows = database.prepare<[], [string, Uint8Array]>("SELECT name, content FROM backup_attachments").raw().all();
  database.exec("DROP TABLE backup_attachments");
  return Object.fromEntries(rows);
}

function findFault(database: Database): string | undefined {
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) return "holds no Shrimp database";
  const verdict = database.pragma("integrity_check(1)", { simple: true });
  return verdict === "ok" ? undefined : `is corrupt (${verdict})`;
}

/** Makes a checked database at `target` from a backup, or from a database that was set aside. The source is only read. */
export function unpackBackup(backup: string, target: string): Attachments {
  for (const suffix of ["", "-wal"]) if (existsSync(backup + suffix)) copyPrivately(backup + suffix, target + suffix);
  const cause = problemWith(target)?.cause ?? withDatabase(target, findFault);
  if (cause) throw new ShrimpError("bad_database", `${backup} ${cause}. Nothing was restored.`);
  return withDatabase(target, detach);
}

/** A backup may well be read-only, and a copy takes its mode. */
function copyPrivately(source: string, target: string): void {
  copyFileSync(source, target);
  chmodSync(target, 0o600);
  flush(target);
}
