import { spawnSync } from "node:child_process";
import type { Client } from "@shrimp/sdk";
import type { AgentDrift, AgentSession } from "@shrimp/types";
import { type Command, command } from "../command-line/command.ts";
import { flag, json, operand, option, optional, sentence } from "../command-line/parameters.ts";
import { textOrStdin } from "../command-line/stdin.ts";
import { folder, oneOf, type Parse, text } from "../command-line/values.ts";
import { chosenRemote } from "../daemon/chosen-remote.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { collect } from "../daemon/pages.ts";
import { EXIT, UsageError } from "../exit.ts";
import { columns, printList } from "../terminal/columns.ts";
import { localTime } from "../terminal/format.ts";
import { print, printJson, report, warn } from "../terminal/output.ts";
import { oneLine, plain } from "../terminal/plain-text.ts";

const KEYS = { enter: "Enter", escape: "Escape", up: "Up", down: "Down", tab: "Tab", "c-c": "C-c" } as const;
const DRIFT: Record<AgentDrift, string> = {
  session_missing: "its tmux session is gone; run: shrimp agent reconcile",
  program_ended: "its program has ended; run: shrimp agent reconcile",
  still_running: "it still runs in tmux; stop it again, or resume it",
};

const agentName: Parse<string> = (word, label) => {
  if (/^[a-z0-9][\w-]{0,63}$/i.test(word)) return word;
  throw new UsageError(
    `${label} must be up to 64 letters, digits, dashes and underscores, not ${JSON.stringify(word)}.`,
  );
};
const name = operand("NAME", agentName);
const nameOrHere = optional("NAME", agentName);

/** An agent in tmux is the user's own program, so it starts with all that their shell has. */
const environment = () => Object.fromEntries(Object.entries(process.env).map(([key, value = ""]) => [key, value]));

const standing = ({ status, reason }: AgentSession) => (reason ? `${status} (${reason})` : status);

async function statusOf(client: Client, given: string | undefined) {
  if (given) return client.agent.status({ name: given });
  if (chosenRemote()) throw new UsageError("NAME is missing. See the agents with: shrimp agent list");
  const { sessions } = await client.agent.list({ directory: process.cwd() });
  const running = sessions.filter(({ status }) => status === "running");
  const [only, other] = running.length > 0 ? running : sessions;
  if (only && !other) return client.agent.status({ name: only.name });
  const found = sessions.map((session) => session.name).join(", ") || "no agent";
  throw new UsageError(`NAME is missing, and this folder has ${found}.`);
}

function started(session: AgentSession, json: boolean): void {
  if (json) printJson(session);
  else
    report(`${session.agent} is running in ${plain(session.directory)}. Join it: shrimp agent attach ${session.name}`);
}

const create = command({
  name: "agent create",
  summary: "Start another coding agent in tmux, with your rights and no sandbox",
  parameters: {
    name,
    agent: option("AGENT", text, "claude, codex, gemini, opencode, pi or your own. NAME by default"),
    in: option("DIR", folder, "Its folder. The current one by default"),
    json,
  },
  async run({ name, agent = name, in: directory = process.cwd(), json }) {
    started(await (await connectDaemon()).agent.create({ name, agent, directory, environment: environment() }), json);
  },
});

const list = command({
  name: "agent list",
  summary: "List the agents in tmux",
  parameters: { in: option("DIR", folder, "Only those in this folder"), json },
  async run({ in: directory, json }) {
    const client = await connectDaemon();
    const sessions = await collect("sessions", (page) => client.agent.list({ ...page, directory }));
    const { untracked } = await client.agent.list({ limit: 1 });
    printList(sessions, {
      json,
      name: "sessions",
      empty: "No agents. Start one with: shrimp agent create NAME --agent pi",
      cells: {
        NAME: (session) => session.name,
        AGENT: (session) => session.agent,
        STATUS: standing,
        DRIFT: (session) => session.drift,
        FOLDER: (session) => session.directory,
      },
    });
    if (untracked.length > 0)
      warn(`tmux also has ${plain(untracked.join(", "))}. Take them in with: shrimp agent reconcile`);
  },
});

const status = command({
  name: "agent status",
  summary: "Show an agent and its screen, and how tmux differs from the record",
  parameters: { name: nameOrHere, json },
  async run({ name, json }) {
    const session = await statusOf(await connectDaemon(), name);
    if (json) return printJson(session);
    const facts = [
      [session.name, `${session.agent}, ${standing(session)}`],
      ["folder", session.directory],
      ["created", localTime(session.created_at)],
      ["conversation", `${session.external_id ?? "not known"}${session.resumable ? "" : ", not resumable"}`],
      ["drift", session.drift ? DRIFT[session.drift] : "none"],
    ];
    print(columns(facts.map((row) => row.map((cell) => oneLine(cell, 300)))).join("\n"));
    if (session.screen) print(`\n${plain(session.screen).replace(/\n{3,}/g, "\n\n")}`);
  },
});

const send = command({
  name: "agent send",
  summary: "Submit a message to an agent",
  parameters: { name, text: sentence(optional("TEXT | -", text)) },
  async run({ name, text }) {
    const message = await textOrStdin(text, "TEXT");
    await (await connectDaemon()).agent.send({ name, text: message });
    report(`Sent. See its screen with: shrimp agent status ${name}`);
  },
});

const press = command({
  name: "agent press",
  summary: "Press enter, escape, up, down, tab or c-c in an agent",
  parameters: { name, key: operand("KEY", oneOf("enter", "escape", "up", "down", "tab", "c-c")) },
  run: async ({ name, key }) => void (await (await connectDaemon()).agent.press({ name, key: KEYS[key] })),
});

const attach = command({
  name: "agent attach",
  summary: "Work with an agent in this terminal. Ctrl-B D leaves it running",
  parameters: { name: nameOrHere },
  async run({ name }) {
    // The daemon names the program to run, and a remote must never run one here.
    if (chosenRemote())
      throw new UsageError("agent attach acts only on this machine. Log in to the remote, and run it there.");
    const client = await connectDaemon();
    const session = await statusOf(client, name);
    client.close();
    const [program, ...args] = session.attach ?? [];
    if (!program)
      throw new UsageError(`Agent ${session.name} is not running. See: shrimp agent resume ${session.name}`);
    if (!process.stdin.isTTY)
      throw new UsageError(`It needs a terminal. To read its screen: shrimp agent status ${session.name}`);
    // Without TMUX, it also works inside the user's own tmux.
    const { status } = spawnSync(program, args, { stdio: "inherit", env: { ...process.env, TMUX: undefined } });
    return status === 0 ? EXIT.done : EXIT.failed;
  },
});

const gracefulStop = command({
  name: "agent stop",
  summary: "Keep an agent's conversation id, leave its UI and end its tmux session",
  parameters: {
    name,
    reason: option("TEXT", text, "Why. manual_stop by default"),
    purgeConversation: flag("Also delete its transcript, so that it cannot be resumed"),
    json,
  },
  async run({ name, reason, purgeConversation, json }) {
    const session = await (await connectDaemon()).agent.stop({ name, reason, purge_conversation: purgeConversation });
    if (json) return printJson(session);
    if (session.forced) warn("It did not leave when asked, and was ended by a signal.");
    const deleted = `Deleted: ${plain(session.purged.join(", ")) || "nothing, since no transcript was found"}`;
    const kept = session.resumable ? `To go on: shrimp agent resume ${name}` : "It cannot be resumed.";
    report(`Agent ${name} is ${plain(standing(session))}. ${purgeConversation ? deleted : kept}`);
  },
});

const stop: Command = {
  ...gracefulStop,
  async execute(words, loadAll) {
    const given = words.map((word) => /^--(mode|graceful|capture-id)(?==|$)/.exec(word)?.[0]).find(Boolean);
    if (!given) return gracefulStop.execute(words, loadAll);
    throw new UsageError(`There is no ${given}: stop is always graceful and always captures the conversation's id.`);
  },
};

const resume = command({
  name: "agent resume",
  summary: "Start an agent again, with its conversation and folder",
  parameters: { name, json },
  async run({ name, json }) {
    started(await (await connectDaemon()).agent.resume({ name, environment: environment() }), json);
  },
});

const reconcile = command({
  name: "agent reconcile",
  summary: "Bring the records in line with tmux",
  parameters: { json },
  async run({ json }) {
    const { repaired } = await (await connectDaemon()).agent.reconcile();
    const cells = { NAME: (session: AgentSession) => session.name, NOW: standing };
    printList(repaired, { json, name: "repaired", empty: "Nothing needed repair.", cells });
  },
});

export const commands = [create, list, status, send, press, attach, stop, resume, reconcile];
