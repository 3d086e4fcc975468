import { existsSync } from "node:fs";
import { messageOf, ShrimpError } from "@shrimp/types";
import Sqlite, { type Database } from "better-sqlite3";
import { APPLICATION_ID, FORMAT_VERSION } from "./format.ts";
import { openDatabase } from "./open-database.ts";
import { isSealed } from "./seal.ts";

const START_AFRESH = "Move it away to keep it, or wipe it with: shrimp start --clear";

interface Problem {
  /** Follows the file's name. */
  cause: string;
  remedy: string;
}

/** Throws, leaving the file as it is, unless this release can use the database. */
export function inspectDatabase(path: string): void {
  const problem = existsSync(path) && problemWith(path);
  if (!problem) return;
  throw new ShrimpError("bad_database", `The database ${path} ${problem.cause}. It was not changed. ${problem.remedy}`);
}

export function problemWith(path: string): Problem | undefined {
  // A writer would fold an existing log into the file on closing; a reader would leave new side files behind.
  const readonly = existsSync(`${path}-wal`) || existsSync(`${path}-journal`);
  const wasSealed = isSealed(path);
  let database: Database | undefined;
  try {
    database = openDatabase(path, { readonly });
    return findProblem(database, wasSealed);
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return corrupt(error.message);
    return {
      cause: `cannot be read (${messageOf(error)})`,
      remedy: "Check its permissions, that its disk is not full, and that no other program holds it.",
    };
  } finally {
    database?.close();
  }
}

function findProblem(database: Database, wasSealed: boolean): Problem | undefined {
  const version = Number(database.pragma("user_version", { simple: true }));
  if (version > FORMAT_VERSION) {
    return {
      cause: `is from a newer release (format ${version}; this one reads up to ${FORMAT_VERSION})`,
      remedy: `Upgrade Shrimp. Or: ${START_AFRESH}`,
    };
  }
  if (wasSealed) return undefined;

  const textKeyed = database
    .prepare(
      `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
       WHERE t.type = 'table' AND c.pk AND (c.name = 'id' OR c.name GLOB '*_id') AND c.name != 'user_id' AND c.type NOT LIKE '%INT%'`,
    )
    .pluck()
    .get();
  if (textKeyed) {
    const cause = `has text keys (table ${textKeyed}), and Shrimp uses integer ids. It cannot be converted`;
    return { cause, remedy: START_AFRESH };
  }
  const isEmpty = !database.prepare("SELECT 1 FROM sqlite_schema").get();
  if (!isEmpty && database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    return { cause: "was not written by Shrimp", remedy: START_AFRESH };
  }
  const damage = damageIn(String(database.pragma(QUICK_CHECK, { simple: true })));
  return damage ? corrupt(damage) : undefined;
}

function corrupt(cause: string): Problem {
  return {
    cause: `is corrupt (${cause})`,
    remedy: `Put a backup in its place with shrimp restore. Or: ${START_AFRESH}`,
  };
}

/** Reads every page, so it takes time in proportion to the file. */
export const QUICK_CHECK = "quick_check(1)";

export const damageIn = (verdict: string) => (verdict === "ok" ? undefined : verdict.replace(/\s+/g, " "));
