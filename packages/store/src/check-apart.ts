import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { ShrimpError } from "@shrimp/types";
import { damageIn, QUICK_CHECK } from "./inspect-database.ts";

const PROGRAM = `const [, library, path, check] = process.argv;
try {
  console.log(new (require(library))(path, { readonly: true }).pragma(check, { simple: true }));
} catch (error) {
  if (!/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) throw error;
  console.log(error.message);
}`;

/** Reads every page in another process, since that takes seconds for a large file, and a thread could not be stopped. */
export async function findDamageApart(path: string, signal: AbortSignal): Promise<string | undefined> {
  const library = createRequire(import.meta.url).resolve("better-sqlite3");
  const command = ["--eval", PROGRAM, library, path, QUICK_CHECK];
  const { stdout } = await promisify(execFile)(process.execPath, command, { signal }).catch((cause) => {
    if (!/ERR_DLOPEN_FAILED|^spawn .* ENOENT/.test(cause.message)) throw cause;
    const problem = `It was not checked: Node or SQLite has been replaced since the daemon started on Node ${process.version}.`;
    throw new ShrimpError("failed", `${problem} Stop that daemon with: shrimp stop`, { cause });
  });
  return damageIn(stdout.trim());
}
