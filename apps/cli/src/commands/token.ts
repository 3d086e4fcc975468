import { command } from "../command-line/command.ts";
import { flag, json, operand } from "../command-line/parameters.ts";
import { text } from "../command-line/values.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { collect } from "../daemon/pages.ts";
import { printList } from "../terminal/columns.ts";
import { localTime } from "../terminal/format.ts";
import { print, report } from "../terminal/output.ts";

const name = operand("NAME", text);

const create = command({
  name: "token create",
  summary: "Make a token for another machine or program. It is printed only this once",
  parameters: {
    name,
    readOnly: flag("It can see your work, and change nothing"),
    worker: flag("It is for shrimp worker, and opens nothing else"),
  },
  async run({ name, readOnly, worker }) {
    const client = await connectDaemon();
    print((await client.token.create({ name, read_only: readOnly, worker })).token);
  },
});

const list = command({
  name: "token list",
  summary: "List the named tokens",
  parameters: { json },
  async run({ json }) {
    const client = await connectDaemon();
    printList(await collect("tokens", (page) => client.token.list(page)), {
      json,
      name: "tokens",
      empty: "No named tokens. Make one with: shrimp token create NAME",
      cells: {
        NAME: ({ name }) => name,
        ACCESS: ({ read_only, worker }) => (worker ? "worker" : read_only ? "read-only" : "full"),
        CREATED: ({ created_at }) => localTime(created_at),
        USED: ({ used_at }) => (used_at ? localTime(used_at) : "never"),
      },
    });
  },
});

const revoke = command({
  name: "token revoke",
  summary: "Delete a token, and end its connections at once",
  parameters: { name },
  async run({ name }) {
    const client = await connectDaemon();
    await client.token.revoke({ name });
    report(`Revoked ${name}.`);
  },
});

export const commands = [create, list, revoke];
