import { isAbsolute, join } from "node:path";
import { command } from "../command-line/command.ts";
import { flag, optional } from "../command-line/parameters.ts";
import { text } from "../command-line/values.ts";
import { runErrand } from "../daemon/errand.ts";

/** Keeps a final slash, which asks for a folder. */
const absolute = (path: string) => (isAbsolute(path) ? path : join(process.cwd(), path));

const backup = command({
  name: "backup",
  summary: "Save the database, settings and skills in one file, also while work goes on",
  parameters: {
    file: optional("FILE", text),
    withKey: flag("Include the key that decrypts stored secrets"),
  },
  run: async ({ file, withKey }) =>
    runErrand(["backup", ...(withKey ? ["--with-key"] : []), ...(file ? [absolute(file)] : [])]),
});

export const commands = [backup];
