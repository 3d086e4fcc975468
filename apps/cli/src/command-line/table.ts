import type { Command } from "./command.ts";

type Load = () => Promise<{ commands: Command[] }>;

/** Every command, by its first word, under its heading in the help. A module loads only when it is used. */
export const SECTIONS: Record<string, Record<string, Load>> = {
  "Set up": {
    demo: () => import("../commands/demo.ts"),
    init: () => import("../commands/init.ts"),
    doctor: () => import("../commands/doctor.ts"),
    completion: () => import("../commands/completion.ts"),
    config: () => import("../commands/config.ts"),
    secret: () => import("../commands/secret.ts"),
    skill: () => import("../commands/skill.ts"),
    mcp: () => import("../commands/mcp.ts"),
    acp: () => import("../commands/acp.ts"),
    channel: () => import("../commands/channel.ts"),
  },
  Runs: {
    do: () => import("../commands/do.ts"),
    run: () => import("../commands/run.ts"),
    schedule: () => import("../commands/schedule.ts"),
    agent: () => import("../commands/agent.ts"),
    task: () => import("../commands/task.ts"),
    flow: () => import("../commands/flow.ts"),
    council: () => import("../commands/council.ts"),
  },
  "What runs have left": {
    episode: () => import("../commands/episode.ts"),
    lesson: () => import("../commands/lesson.ts"),
    playbook: () => import("../commands/playbook.ts"),
    history: () => import("../commands/history.ts"),
    links: () => import("../commands/links.ts"),
  },
  Conversations: {
    send: () => import("../commands/send.ts"),
    cancel: () => import("../commands/cancel.ts"),
    undo: () => import("../commands/undo.ts"),
    queue: () => import("../commands/queue.ts"),
    conversation: () => import("../commands/conversation.ts"),
    session: () => import("../commands/session.ts"),
    tool: () => import("../commands/tool.ts"),
  },
  Learning: {
    memory: () => import("../commands/memory.ts"),
    dream: () => import("../commands/dream.ts"),
    briefing: () => import("../commands/briefing.ts"),
  },
  Oversight: {
    ui: () => import("../commands/ui.ts"),
    ls: () => import("../commands/ls.ts"),
    approve: () => import("../commands/approve.ts"),
    grant: () => import("../commands/grant.ts"),
    budget: () => import("../commands/budget.ts"),
    usage: () => import("../commands/usage.ts"),
    audit: () => import("../commands/audit.ts"),
  },
  "Other machines": {
    remote: () => import("../commands/remote.ts"),
    token: () => import("../commands/token.ts"),
  },
  Daemon: {
    start: () => import("../commands/start.ts"),
    stop: () => import("../commands/stop.ts"),
    status: () => import("../commands/status.ts"),
    service: () => import("../commands/service.ts"),
    worker: () => import("../commands/worker.ts"),
    backup: () => import("../commands/backup.ts"),
    restore: () => import("../commands/restore.ts"),
    rpc: () => import("../commands/rpc.ts"),
  },
};

export const GROUPS = new Map(Object.values(SECTIONS).flatMap((section) => Object.entries(section)));

export async function loadAll(): Promise<Command[]> {
  return (await Promise.all([...GROUPS.values()].map((load) => load()))).flatMap(({ commands }) => commands);
}
