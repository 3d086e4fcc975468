import type { Memory, MemoryId, MemorySearchHit, MemoryStatus } from "@shrimp/types";
import { command } from "../command-line/command.ts";
import { flag, json, operand, option, repeated, sentence } from "../command-line/parameters.ts";
import { count, folder, oneOf, type Parse, text } from "../command-line/values.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { collect, type PageRequest } from "../daemon/pages.ts";
import { columns, printList } from "../terminal/columns.ts";
import { counted, localTime } from "../terminal/format.ts";
import { print, printJson, report, warn } from "../terminal/output.ts";
import { limit, printPaged } from "../terminal/paged-list.ts";
import { oneLine, plain } from "../terminal/plain-text.ts";
import { inFolder } from "./grant.ts";

const STATUSES: MemoryStatus[] = ["candidate", "active", "pinned", "superseded", "archived", "rejected"];
const ORIGINS = { owner: "your own word", model: "the model, perhaps from a page or a tool", person: "another person" };
const SHOWN_LENGTH = 160;

const id = operand("ID", count as Parse<MemoryId>);
const words = sentence(operand("TEXT", text));
const here = flag("Leave out other projects");
const projectIf = (isWanted: boolean, given?: string) => given ?? (isWanted ? process.cwd() : undefined);
const there = option("DIR", folder, "As --here, for another folder");
const reachOf = ({ project_path, user_id }: Memory) => project_path ?? user_id ?? "everywhere";

const list = command({
  name: "memory list",
  summary: "List what Shrimp believes, and the candidates",
  parameters: {
    status: repeated("STATUS", oneOf(...STATUSES), `Only these: ${STATUSES.join(", ")}`),
    all: flag("Those of every status"),
    here,
    in: there,
    limit,
    json,
  },
  async run({ status, all, here, in: cwd, limit, json }) {
    const client = await connectDaemon();
    const filter = {
      statuses: status.length > 0 ? status : all ? STATUSES : undefined,
      project_path: projectIf(here, cwd),
    };
    await printPaged((page: PageRequest) => client.memory.list({ ...filter, ...page }), {
      limit,
      json,
      name: "memories",
      empty: "No such memories. Add one with: shrimp memory add TEXT",
      cells: { ID: (m) => m.id, STATUS: (m) => m.status, KIND: (m) => m.kind, FOR: reachOf, TEXT: (m) => m.text },
    });
    const { unread, extraction_error, embedding_error } = await client.memory.status({});
    if (unread > 0 && !json) report(`Not yet read for memories: ${counted(unread, "message")}.`);
    if (extraction_error) warn(`Reading for memories failed. ${extraction_error}`);
    if (embedding_error) warn(embedding_error);
  },
});

function whereOf(hit: MemorySearchHit): string {
  if (hit.kind === "memory") return reachOf(hit.memory);
  return hit.kind === "episode" ? `run ${hit.run_id}` : `conversation ${hit.conversation_id}`;
}

const search = command({
  name: "memory search",
  summary: "Search memories, episodes and past messages",
  parameters: {
    query: words,
    kind: repeated("KIND", oneOf("memory", "episode", "message"), "Only these: memory, episode, message"),
    limit: option("N", count, "How many (10)"),
    here,
    in: there,
    json,
  },
  async run({ query, kind, limit, here, in: cwd, json }) {
    const params = { query, limit, kinds: kind.length > 0 ? kind : undefined, project_path: projectIf(here, cwd) };
    printList((await (await connectDaemon()).memory.search(params)).hits, {
      json,
      name: "hits",
      empty: "Nothing was found.",
      cells: {
        KIND: (hit) => hit.kind,
        ID: (hit) => hit.id,
        WHEN: (hit) => localTime(hit.at),
        IN: whereOf,
        TEXT: ({ text }) => (text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text),
      },
    });
  },
});

const show = command({
  name: "memory show",
  summary: "Show where a memory came from and where it was used",
  parameters: { id, json },
  async run({ id, json }) {
    const found = await (await connectDaemon()).memory.drilldown({ id });
    if (json) return printJson(found);
    const { memory, source_title, source_text, supersedes, use_count, uses } = found;
    const place = (runId: number | null, conversationId: number | null) =>
      runId ? `run ${runId}` : `conversation ${conversationId}`;
    const source = place(memory.source_run_id, memory.source_conversation_id);
    const phase = memory.source_phase_id ? `, phase ${memory.source_phase_id}` : "";
    const facts: [string, string | null][] = [
      [`Memory ${id}`, memory.text],
      ["Status", memory.superseded_by ? `superseded by memory ${memory.superseded_by}` : memory.status],
      ["Kind", memory.kind],
      ["For", reachOf(memory)],
      ["From", `${memory.user_id ?? ORIGINS[memory.origin]}, ${localTime(memory.created_at)}`],
      ["In", source_title === null ? null : `${source}${phase}: ${source_title}`],
      ["Said", source_text && oneLine(source_text)],
      ...supersedes.map(({ id, text }): [string, string] => ["Supersedes", `memory ${id}: ${text}`]),
      ["Used", counted(use_count, "time")],
    ];
    const used = uses.map((use) => [
      "",
      `${localTime(use.at)}  ${place(use.run_id, use.conversation_id)}: ${use.title}`,
    ]);
    print(plain(columns([...facts.flatMap(([name, value]) => (value ? [[name, value]] : [])), ...used]).join("\n")));
  },
});

const add = command({
  name: "memory add",
  summary: "Remember something for this project",
  parameters: {
    text: words,
    kind: option("KIND", oneOf("convention", "preference", "fact"), "convention (the default), preference or fact"),
    everywhere: flag("For every project"),
    in: inFolder,
    pin: flag("Put it before all others"),
    json,
  },
  async run({ text, kind = "convention", everywhere, in: cwd, pin, json }) {
    const params = { text, kind, pinned: pin, project_path: everywhere ? undefined : projectIf(true, cwd) };
    const memory = await (await connectDaemon()).memory.add(params);
    if (json) printJson(memory);
    else report(`Remembered as memory ${memory.id}, for ${memory.project_path ?? "every project"}.`);
  },
});

const correct = command({
  name: "memory correct",
  summary: "Replace a memory with a better one",
  parameters: { id, text: words },
  async run(params) {
    report(`It is now memory ${(await (await connectDaemon()).memory.correct(params)).id}.`);
  },
});

const setting = (word: string, status: MemoryStatus, summary: string) =>
  command({
    name: `memory ${word}`,
    summary,
    parameters: { id },
    async run({ id }) {
      await (await connectDaemon()).memory.update_status({ id, status });
      report(`Memory ${id} is ${status}.`);
    },
  });

const forget = command({
  name: "memory forget",
  summary: "Erase a memory",
  parameters: { id },
  async run({ id }) {
    await (await connectDaemon()).memory.forget({ id });
    report(`Erased memory ${id}.`);
  },
});

const people = command({
  name: "memory people",
  summary: "List who has written, and say who is you",
  parameters: {
    owner: option("USER_ID", text, "Treat this person as you"),
    guest: option("USER_ID", text, "Treat this person as someone else"),
    json,
  },
  async run({ owner, guest, json }) {
    const client = await connectDaemon();
    if (owner) await client.memory.set_owner({ user_id: owner, is_owner: true });
    if (guest) await client.memory.set_owner({ user_id: guest, is_owner: false });
    printList(await collect("people", (page) => client.memory.people(page)), {
      json,
      name: "people",
      empty: "Nobody has written on a channel yet.",
      cells: { USER_ID: (p) => p.user_id, IS: (p) => (p.is_owner ? "owner" : "guest"), MEMORIES: (p) => p.memories },
    });
  },
});

export const commands = [
  ...[list, search, show, add, correct],
  setting("confirm", "active", "Put a candidate, or any other memory, in force"),
  setting("pin", "pinned", "Put a memory before all others"),
  setting("archive", "archived", "Keep a memory, but stop using it"),
  setting("reject", "rejected", "Mark a memory as wrong, so that it is never learned again"),
  ...[forget, people],
];
