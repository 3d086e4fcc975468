import { resolve } from "node:path";
import { command } from "../command-line/command.ts";
import { flag, optional } from "../command-line/parameters.ts";
import { text } from "../command-line/values.ts";
import { runErrand } from "../daemon/errand.ts";

const backup = command({
  name: "backup",
  summary: "Save the database, settings and skills in one file, also while work goes on",
  parameters: {
    file: optional("FILE", text),
    withKey: flag("Include the key that decrypts stored secrets"),
  },
  run: async ({ file, withKey }) =>
    runErrand(["backup", ...(withKey ? ["--with-key"] : []), ...(file ? [resolve(file)] : [])]),
});

export const commands = [backup];
