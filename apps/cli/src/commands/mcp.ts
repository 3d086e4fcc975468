import { clientEnvironment, ShrimpError } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { flag, json, operand, option } from "../command-line/parameters.ts";
import { folder, text } from "../command-line/values.ts";
import { chosenRemote } from "../daemon/chosen-remote.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { EXIT, UsageError } from "../exit.ts";
import { entryParameters, jsonOf } from "../mcp/entry.ts";
import { openBrowser } from "../terminal/browser.ts";
import { printList } from "../terminal/columns.ts";
import { print, printError, printJson, report, warn } from "../terminal/output.ts";
import { escaped, indent, oneLine, plain } from "../terminal/plain-text.ts";
import { ask } from "../terminal/prompt.ts";
import { inFolder, projectsHere } from "./grant.ts";

const name = operand("NAME", text);
const here = (cwd = process.cwd()) => ({ cwd, environment: clientEnvironment(process.env) });

const add = command({
  name: "mcp add",
  summary: "Add an MCP server, by its URL or command or from the usual JSON",
  parameters: { ...entryParameters, replace: flag("Overwrite a server of the same name"), json },
  async run({ replace, json, ...entry }) {
    const given = await jsonOf(entry);
    const { names } = await (await connectDaemon()).mcp.add({ json: given, replace });
    if (json) printJson({ names });
    else for (const each of names) report(plain(`Added ${each}. Try it with: shrimp mcp tools ${each}`));
  },
});

const list = command({
  name: "mcp list",
  summary: "List your MCP servers and this project's, without starting any",
  parameters: { in: inFolder, json },
  async run({ in: cwd, json }) {
    const { servers, problems } = await (await connectDaemon()).mcp.list(here(cwd));
    if (json) printJson({ servers, problems });
    else {
      printList(servers, {
        json,
        name: "servers",
        empty: problems.length > 0 ? "No usable MCP servers." : "No MCP servers. Add one with: shrimp mcp add",
        cells: {
          SERVER: (server) => server.name,
          FROM: (server) => server.source,
          STATE: ({ state, logged_in }) => state.replace("_", " ") + (logged_in ? ", logged in" : ""),
          TARGET: (server) => server.target,
        },
      });
      for (const { error } of servers) if (error) warn(plain(error));
      for (const problem of problems) printError(problem);
    }
    return problems.length > 0 ? EXIT.failed : EXIT.done;
  },
});

const tools = command({
  name: "mcp tools",
  summary: "Start a server and list its tools",
  parameters: { name, in: inFolder, json },
  async run({ name, in: cwd, json }) {
    const listed = await (await connectDaemon()).mcp.tools({ name, ...here(cwd) });
    if (json) return printJson(listed);
    printList(listed.tools, {
      json,
      name: "tools",
      empty: "It has no tools.",
      cells: {
        TOOL: (tool) => tool.original_name,
        ASKS: (tool) => (tool.asks ? "yes" : "no"),
        DOES: (tool) => oneLine(tool.description, 100),
      },
    });
    for (const skipped of listed.skipped) warn(`Left out: ${plain(skipped)}`);
  },
});

const approve = command({
  name: "mcp approve",
  summary: "Allow a server of this project's .mcp.json, until its entry changes",
  parameters: { name, in: inFolder, yes: flag("Do not ask") },
  async run({ name, in: cwd, yes }) {
    if (chosenRemote() && !cwd) throw new UsageError(`Name the project on ${chosenRemote()}, as in: --in /srv/project`);
    const client = await connectDaemon();
    const approval = (await client.mcp.list(here(cwd))).servers.find((server) => server.name === name)?.approval;
    if (!approval) throw new ShrimpError("not_found", `This project declares no server ${name}. See: shrimp mcp list`);
    report(`${plain(approval.prompt)}\n${indent(escaped(approval.subject), 4)}`);
    if (!yes && !process.stdin.isTTY) {
      report("There is no terminal to ask on. To allow it, add --yes.");
      return EXIT.needsUser;
    }
    if (!yes && !/^y(es)?$/i.test(await ask("  Allow it? [y, n] "))) return EXIT.failed;
    for (const project_path of projectsHere(cwd)) {
      const { grant_id } = await client.grant.add({ project_path, ...approval.permission });
      report(`Allowed in ${project_path}. To take it back: shrimp grant rm ${grant_id}`);
    }
    return EXIT.done;
  },
});

const login = command({
  name: "mcp login",
  summary: "Log in to a server with OAuth, in a browser",
  parameters: {
    name,
    in: inFolder,
    paste: flag("The browser is on another machine: ask for the address at which it ends up"),
  },
  async run({ name, in: cwd, paste: isElsewhere }) {
    // The browser comes back to loopback, where a remote does not listen.
    const paste = isElsewhere || chosenRemote() !== undefined;
    const client = await connectDaemon();
    const { url } = await client.mcp.login({ name, ...here(cwd) });
    report(paste ? "Open this link and agree. The last page will not load." : "If no browser appears, open this link.");
    print(url);
    if (!paste) openBrowser(url);
    await client.mcp.finish_login({ name, address: paste ? await ask("That page's address: ") : undefined });
    report(`Logged in to ${name}.`);
  },
});

const logout = command({
  name: "mcp logout",
  summary: "Forget a server's OAuth tokens",
  parameters: { name, in: inFolder },
  async run({ name, in: cwd }) {
    await (await connectDaemon()).mcp.logout({ name, ...here(cwd) });
    report(`Shrimp holds no tokens for ${name} now.`);
  },
});

const remove = command({
  name: "mcp remove",
  summary: "Stop a server and remove it, with its login",
  parameters: { name },
  async run({ name }) {
    await (await connectDaemon()).mcp.remove({ name });
    report(`Removed ${name}.`);
  },
});

const serve = command({
  name: "mcp serve",
  summary: "Offer verified runs and memory search to another agent, on stdin and stdout",
  parameters: { in: option("DIR", folder, "Runs may start only in or below it. The current folder by default") },
  async run(input) {
    if (chosenRemote()) throw new UsageError("mcp serve acts on this machine's folders, and takes no remote.");
    await (await import("../mcp/serve.ts")).serveMcp(input.in ?? process.cwd());
  },
});

export const commands = [add, list, tools, approve, login, logout, remove, serve];
