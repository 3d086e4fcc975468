import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { hostname } from "node:os";
import { messageOf } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { operand, option } from "../command-line/parameters.ts";
import { trustParameters } from "../command-line/trust.ts";
import { count, type Parse, text } from "../command-line/values.ts";
import { WORKER_MODULE } from "../daemon/installation.ts";
import { UsageError } from "../exit.ts";

const tokenFile: Parse<{ token: string; path: string }> = (path, name) => {
  try {
    return { token: readFileSync(path, "utf8").trim(), path: realpathSync(path) };
  } catch (error) {
    throw new UsageError(`${name} cannot use ${path}: ${messageOf(error)}.`);
  }
};

const workerName: Parse<string> = (word, name) => {
  if (!/^[\w.@-]{1,100}$/.test(word)) throw new UsageError(`${name} must be up to 100 letters, digits, or . _ @ -`);
  return word;
};

const worker = command({
  name: "worker",
  summary: "Run the commands and checks of a daemon's runs on this machine",
  parameters: {
    url: operand("URL", text),
    tokenFile: option("FILE", tokenFile, "Holds a token from shrimp token create --worker. Otherwise $SHRIMP_TOKEN"),
    slots: option("N", count, "How many runs to take at once; 1 by default"),
    name: option("NAME", workerName, "What runs call this worker; the host's name by default"),
    temporal: option("HOST:PORT", text, "Temporal's address, if it is not the daemon's fleet.temporal from here"),
    ...trustParameters,
  },
  async run({ tokenFile, slots = 1, name = hostname().slice(0, 100), temporal, ...daemon }) {
    const token = tokenFile?.token ?? process.env.SHRIMP_TOKEN;
    if (!token)
      throw new UsageError(
        "The token is missing. Make one with shrimp token create NAME --worker, and give --token-file.",
      );
    const hidden = tokenFile ? [tokenFile.path] : [];
    await createRequire(import.meta.url)(WORKER_MODULE).work({
      daemon: { ...daemon, token },
      name,
      slots,
      temporal,
      hidden,
    });
  },
});

export const commands = [worker];
