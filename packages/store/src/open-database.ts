import { ShrimpError } from "@shrimp/types";
import Sqlite, { type Database, type Options } from "better-sqlite3";

/** The first call loads SQLite's addon, which is built for one major version of Node. */
export function openDatabase(path: string, options: Options): Database {
  try {
    return new Sqlite(path, options);
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && cause.code === "ERR_DLOPEN_FAILED")) throw cause;
    const problem = cause.message.includes("NODE_MODULE_VERSION") ? "it was built for another version" : cause.message;
    throw new ShrimpError(
      "bad_config",
      `Shrimp's SQLite does not load in Node ${process.version}: ${problem}. ` +
        "In a clone, rebuild it with: npm start -- doctor\nOtherwise install Shrimp again, or go back to the earlier Node.",
      { cause },
    );
  }
}
