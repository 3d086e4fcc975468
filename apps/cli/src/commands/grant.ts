import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { command } from "../command-line/command.ts";
import { flag, json, operand, option, sentence } from "../command-line/parameters.ts";
import { folder, grantId, oneOf, text } from "../command-line/values.ts";
import { chosenRemote } from "../daemon/chosen-remote.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { collect } from "../daemon/pages.ts";
import { printList } from "../terminal/columns.ts";
import { localTime } from "../terminal/format.ts";
import { printJson, report } from "../terminal/output.ts";

/** A run's project is its repository's root, and a conversation's is the folder that it works in. */
export function projectsHere(here = process.cwd()): string[] {
  if (chosenRemote()) return [here];
  for (let folder = here; folder !== "/" && folder !== homedir(); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return [...new Set([folder, here])];
  }
  return [here];
}

export const inFolder = option("DIR", folder, "The project's folder. The current one by default");

const list = command({
  name: "grant list",
  summary: "List what is allowed in this project without asking",
  parameters: { all: flag("Those of every project"), in: inFolder, json },
  async run({ all, in: here, json }) {
    const client = await connectDaemon();
    const projects = projectsHere(here);
    const grants = await collect("grants", (page) => client.grant.list(page));
    printList(all ? grants : grants.filter(({ project_path }) => projects.includes(project_path)), {
      json,
      name: "grants",
      empty: all ? "No grants." : "No grants in this project. See every project's with: shrimp grant list --all",
      cells: {
        GRANT: (grant) => grant.id,
        KIND: (grant) => grant.kind,
        SUBJECT: (grant) => grant.subject,
        FOR: ({ conversation_id }) => (conversation_id ? `conversation ${conversation_id}` : "always"),
        SINCE: (grant) => localTime(grant.created_at),
        PROJECT: (grant) => grant.project_path,
      },
    });
  },
});

const add = command({
  name: "grant add",
  summary: "Allow a host, secret, file, command or MCP tool in this project",
  parameters: {
    kind: operand("KIND", oneOf("host", "secret", "file", "command", "mcp")),
    subject: sentence(operand("SUBJECT", text)),
    in: inFolder,
    json,
  },
  async run({ kind, subject: given, in: here, json }) {
    const client = await connectDaemon();
    const subject = kind === "file" ? resolve(here ?? "", given) : given;
    const projects = projectsHere(here).filter(
      (path, at) => at === 0 || kind !== "file" || subject.startsWith(`${path}/`),
    );
    const grants = [];
    for (const project_path of projects) {
      const { grant_id } = await client.grant.add({ project_path, kind, subject });
      grants.push({ grant_id, project_path });
      if (!json) report(`Allowed in ${project_path}. To take it back: shrimp grant rm ${grant_id}`);
    }
    if (json) printJson({ grants });
  },
});

const remove = command({
  name: "grant rm",
  summary: "Take a grant back",
  parameters: { grant_id: operand("ID", grantId) },
  async run({ grant_id }) {
    await (await connectDaemon()).grant.revoke({ grant_id });
    report(`Took back grant ${grant_id}.`);
  },
});

export const commands = [list, add, remove];
