import Sqlite from "better-sqlite3";
import { openDatabase } from "./open-database.ts";

/**
 * Takes a lock that the system frees when the process ends, however it ends.
 * Returns the function that frees it sooner, or undefined if another holder has it.
 */
export function takeProcessLock(path: string): (() => void) | undefined {
  const database = openDatabase(path, { timeout: 0 });
  try {
    database.pragma("journal_mode = MEMORY");
    database.exec("BEGIN IMMEDIATE");
    return () => database.close();
  } catch (error) {
    database.close();
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
