// Every method of the contract has a place here, or this does not compile.
import type { MethodParams } from "@shrimp/sdk/node";
import type { Subjects } from "./subjects.ts";
import { DAY_MS, times } from "./year.ts";

export type Method = keyof MethodParams;

/** Gives a call's parameters. What it does to get them is not timed. */
type Case<Name extends Method> = (subjects: Subjects) => MethodParams[Name] | Promise<MethodParams[Name]>;

/** For each method, one case or several by name. */
export type Cases = { [Name in Method]?: Case<Name> | Record<string, Case<Name>> };

const none = () => ({});
const aConversation = ({ conversation }: Subjects) => ({ conversation_id: conversation() });
const theLongest = ({ longest }: Subjects) => ({ conversation_id: longest.conversation_id });
const conversations = { any: aConversation, longest: theLongest };
const aSession = ({ session }: Subjects) => ({ session_id: session() });
const aRun = ({ run }: Subjects) => ({ run_id: run() });
const byOrigin = { all: none, conversation: aConversation, run: aRun };
const byProject = { all: none, project: ({ cwd }: Subjects) => ({ project_path: cwd }) };
const aPlaybook = ({ playbook }: Subjects) => ({ id: playbook().id });
const aSchedule = ({ schedule }: Subjects) => ({ schedule_id: schedule().id });
const audited = (filter: (subjects: Subjects) => MethodParams["audit.list"]) => (subjects: Subjects) => ({
  order: "newest" as const,
  ...filter(subjects),
});

export const READS = {
  "session.get": aSession,
  "session.list": {
    open: none,
    folder: ({ cwd }) => ({ cwd, status: "all" }),
    "open in a folder": ({ cwd }) => ({ cwd }),
    "no match": ({ absent }) => ({ channel: absent(), status: "all" }),
  },
  "session.subscribe": { any: aSession, longest: ({ longest }) => ({ session_id: longest.id }) },
  "message.list": conversations,
  "message.images": ({ message }) => ({ message_id: message().id }),
  "conversation.list": none,
  "conversation.get": conversations,
  "conversation.nodes": conversations,
  "conversation.history": conversations,
  "conversation.export": aConversation,
  "audit.list": {
    all: audited(none),
    session: audited(aSession),
    run: audited(aRun),
    tool: audited(() => ({ tool: "web_fetch", outcome: "denied" })),
    "no such outcome": audited(() => ({ outcome: "interrupted" })),
    "no such tool": audited(({ absent }) => ({ tool: absent() })),
    word: audited(({ write }) => ({ text: write.word() })),
    phrase: audited(({ write }) => ({ text: write.prose(3) })),
    code: audited(({ write }) => ({ text: write.code(24) })),
    "no match": audited(({ absent }) => ({ text: absent() })),
  },
  "interaction.list": none,
  "grant.list": byProject,
  "usage.report": {
    month: none,
    year: () => ({ days: 365 }),
    "year by model": () => ({ days: 365, by: "model" }),
    "year by run": () => ({ days: 365, by: "run" }),
  },
  "entry.list": {
    all: none,
    "needs you": () => ({ status: "needs_you" }),
    failed: () => ({ status: "failed" }),
    "no such source": ({ absent }) => ({ source: absent() }),
    "no such project": ({ absent }) => ({ project: `/${absent()}` }),
    words: ({ write }) => ({ text: write.prose(2) }),
    "no match": ({ absent }) => ({ text: absent(), status: "done" }),
    "not ASCII": ({ write }) => ({ text: write.pick(["étoile", "Запуск", "失敗", "schön"]) }),
  },
  "entry.get": ({ entry }) => ({ id: entry().id }),
  "entry.origin": none,
  "entry.changes": () => ({ limit: 100 }),
  "memory.search": {
    word: ({ write }) => ({ query: write.word() }),
    question: ({ write }) => ({ query: `${write.prose(8)}?` }),
    "in a project": ({ write, cwd }) => ({ query: write.prose(4), project_path: cwd }),
    paragraph: ({ write }) => ({ query: write.prose(60) }),
  },
  "memory.list": byProject,
  "memory.drilldown": { any: ({ memory }) => ({ id: memory() }), pinned: ({ pinned }) => ({ id: pinned }) },
  "memory.status": none,
  "memory.people": none,
  "dream.list": none,
  "briefing.get": {
    today: none,
    earlier: ({ write }) => ({
      date: new Date(Date.now() - DAY_MS * (2 + write.below(360))).toISOString().slice(0, 10),
    }),
  },
  "doai.status": aRun,
  "run.status": aRun,
  "run.list": none,
  "subagent.list": byOrigin,
  "subagent.get": ({ subagent }) => ({ subagent_id: subagent().id }),
  "task.list": byOrigin,
  "task.get": ({ task }) => ({ task_id: task().id }),
  "flow.list": byOrigin,
  "flow.get": ({ flow }) => ({ flow_id: flow().id }),
  "council.list": byOrigin,
  "council.get": ({ council }) => ({ council_id: council().id }),
  "skill.list": ({ cwd }) => ({ cwd }),
  "agent.kinds": none,
  "agent.list": none,
  "episode.list": byProject,
  "episode.drilldown": ({ episode }) => ({ id: episode() }),
  "lesson.list": byProject,
  "playbook.list": byProject,
  "playbook.get": aPlaybook,
  "playbook.export": aPlaybook,
  "work.history": { all: none, project: ({ cwd }) => ({ path: cwd }) },
  "graph.links": {
    run: ({ run }) => ({ tag: `run:${run()}` }),
    longest: ({ longest }) => ({ tag: `conversation:${longest.conversation_id}` }),
    pinned: ({ pinned }) => ({ tag: `memory:${pinned}` }),
  },
  "channel.list": none,
  "channel.outbox": none,
  "token.list": none,
  "remote.list": none,
  "schedule.preview": () => ({ cron: "0 9 * * 1-5" }),
  "schedule.get": aSchedule,
  "schedule.list": none,
  "schedule.history": aSchedule,
  "mcp.list": ({ cwd }) => ({ cwd }),
  "rpc.discover": none,
  "daemon.status": none,
  "config.get": none,
  "config.providers": none,
  "secret.list": none,
} satisfies Cases;

const transcript = ({ write }: Subjects) => ({
  title: write.prose(5),
  messages: times(10, () => ({ role: "user" as const, text: write.prose(40) })),
});
const imported = async (subjects: Subjects) => ({
  conversation_id: (await subjects.client.conversation.import(transcript(subjects))).conversation_id,
});
const aNote = ({ write, cwd }: Subjects) => ({ text: `${write.prose(12)} ${write.hex()}`, project_path: cwd });
const noted = async (subjects: Subjects) => ({ id: (await subjects.client.memory.add(aNote(subjects))).id });
const aJob = ({ write }: Subjects) => ({ text: write.prose(10), every: "30d" });
const scheduled = async (subjects: Subjects) => ({
  schedule_id: (await subjects.client.schedule.create(aJob(subjects))).id,
});

export const WRITES = {
  "session.create": ({ cwd }) => ({ cwd }),
  "session.close": async ({ client, cwd }) => ({ session_id: (await client.session.create({ cwd })).session_id }),
  "conversation.rename": (subjects) => ({ ...aConversation(subjects), title: subjects.write.prose(5) }),
  "conversation.fork": aConversation,
  "conversation.import": transcript,
  "conversation.delete": imported,
  "memory.add": aNote,
  "memory.correct": async (subjects) => ({ ...(await noted(subjects)), text: aNote(subjects).text }),
  "memory.update_status": async (subjects) => ({ ...(await noted(subjects)), status: "rejected" }),
  "memory.forget": noted,
  "grant.add": ({ cwd, write }) => ({ project_path: cwd, kind: "host", subject: `${write.hex()}.example.test` }),
  "schedule.create": aJob,
  "schedule.pause": scheduled,
  "schedule.delete": scheduled,
  "config.set": ({ write }) => ({ key: "retention.downloads_days", value: String(1 + write.below(9)) }),
} satisfies Cases;

/** @public Only the compiler reads it, and so finds a method that is in none of these lists. */
export const WITHOUT_A_CASE: Record<Exclude<Method, keyof typeof READS | keyof typeof WRITES>, string> = {
  // Timed by repository-work.ts and upkeep.ts.
  ...because("timed as a whole job", "message.send", "message.wait", "conversation.undo", "tool.call", "daemon.doctor"),
  ...because("timed as a whole job", "doai.start", "run.wait", "run.files", "run.file", "run.diff", "daemon.stop"),
  ...because("waits for something else", "entry.wait", "schedule.wait", "schedule.run_now", "conversation.compact"),
  ...because("waits for something else", "dream.run", "doai.follow_up", "run.verify", "run.execution_control"),
  ...because("reads files or another program", "skill.get", "agent.status", "mcp.tools", "remote.sync"),
  ...because("needs another program", "agent.create", "agent.send", "agent.press", "agent.stop", "agent.resume"),
  ...because("needs another program", "agent.reconcile", "mcp.add", "mcp.remove", "mcp.login", "mcp.finish_login"),
  ...because("needs another program", "mcp.logout", "mcp.attach", "remote.add", "remote.remove", "remote.endpoint"),
  ...because("needs another program", "channel.pair", "channel.revoke", "channel.send", "channel.retry"),
  ...because("a rare write", "session.unsubscribe", "session.cancel", "message.edit", "message.withdraw"),
  ...because("a rare write", "conversation.configure", "interaction.answer", "grant.revoke", "budget.set"),
  ...because("a rare write", "memory.set_owner", "dream.revert", "dream.answer", "run.cancel", "run.rollback_file"),
  ...because("a rare write", "run.apply", "run.commit", "run.bundle", "run.workspace_bundle", "task.cancel"),
  ...because("a rare write", "flow.cancel", "episode.forget", "lesson.update", "lesson.forget", "playbook.update"),
  ...because("a rare write", "playbook.forget", "token.create", "token.revoke", "schedule.update", "schedule.resume"),
  ...because("needs a call that waits", "tool.status", "tool.cancel"),
  ...because("a rare write", "secret.set", "secret.remove", "daemon.sign_in_link"),
};

function because<Name extends Method>(reason: string, ...names: Name[]) {
  return Object.fromEntries(names.map((name) => [name, reason])) as Record<Name, string>;
}
