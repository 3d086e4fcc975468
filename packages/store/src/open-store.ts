import { rmSync } from "node:fs";
import type { Clock } from "@shrimp/types";
import type { Database } from "better-sqlite3";
import { inspectDatabase } from "./inspect-database.ts";
import { migrate } from "./migrate.ts";
import { openDatabase } from "./open-database.ts";
import { keepSealed, SEAL_SUFFIX } from "./seal.ts";
import { createSql } from "./sql.ts";
import { agentSessionTable } from "./tables/agent-sessions.ts";
import { auditTable } from "./tables/audit.ts";
import { briefingTable } from "./tables/briefings.ts";
import { budgetTable } from "./tables/budgets.ts";
import { chatTable } from "./tables/channel-chats.ts";
import { channelInboxTable } from "./tables/channel-inbox.ts";
import { channelOutboxTable } from "./tables/channel-outbox.ts";
import { compactionTable } from "./tables/compactions.ts";
import { conversationTable } from "./tables/conversations.ts";
import { delegationTables } from "./tables/delegation.ts";
import { dreamTables } from "./tables/dreams.ts";
import { embeddingTable } from "./tables/embeddings.ts";
import { entryTable } from "./tables/entries.ts";
import { episodeTable } from "./tables/episodes.ts";
import { evidenceTables } from "./tables/evidence.ts";
import { grantTable } from "./tables/grants.ts";
import { graphQueries } from "./tables/graph.ts";
import { interactionTable } from "./tables/interactions.ts";
import { invocationTable } from "./tables/invocations.ts";
import { jobTable } from "./tables/jobs.ts";
import { secretTable, stateTable, toolCacheTable } from "./tables/key-values.ts";
import { lessonTable } from "./tables/lessons.ts";
import { mcpLoginTable } from "./tables/mcp-logins.ts";
import { memoryTable } from "./tables/memories.ts";
import { memoryOutboxTable } from "./tables/memory-outbox.ts";
import { memoryRecallTable } from "./tables/memory-recalls.ts";
import { messageTable } from "./tables/messages.ts";
import { peopleTable } from "./tables/people.ts";
import { playbookTable } from "./tables/playbooks.ts";
import { projectTable } from "./tables/projects.ts";
import { queueTable } from "./tables/queue.ts";
import { recallTable } from "./tables/recall.ts";
import { remoteEntryTable, remoteTable } from "./tables/remotes.ts";
import { retentionQueries } from "./tables/retention.ts";
import { artifactTable, requirementTable } from "./tables/run-records.ts";
import { runTable } from "./tables/runs.ts";
import { firingTable } from "./tables/schedule-firings.ts";
import { scheduleTable } from "./tables/schedules.ts";
import { sessionTable } from "./tables/sessions.ts";
import { skillTables } from "./tables/skills.ts";
import { todoTable } from "./tables/todos.ts";
import { tokenTable } from "./tables/tokens.ts";
import { turnTable } from "./tables/turns.ts";
import { usageTable } from "./tables/usage.ts";
import { workHistoryTable } from "./tables/work-history.ts";
import { createTransactions } from "./transactions.ts";
import { explainingWrites, NoRoomError } from "./write-failure.ts";

const BUSY_TIMEOUT_MS = 10_000;
const ROOM_BYTES = 1024 * 1024;

export type Store = ReturnType<typeof openStore>;

/** Opens or creates a database. One that this release cannot use is refused untouched, with a `bad_database` error. */
export function openStore(path: string, clock: Clock) {
  inspectDatabase(path);
  const sealing = keepSealed(path);
  const database = sealing(() => connect(path, clock), true);
  const sql = createSql(database, sealing);
  const transactions = createTransactions(database, sealing);
  return {
    ...transactions,
    agentSessions: agentSessionTable(sql, clock),
    audit: auditTable(sql, clock),
    budgets: budgetTable(sql),
    chats: chatTable(sql),
    channelInbox: channelInboxTable(sql, clock),
    channelOutbox: channelOutboxTable(sql, clock),
    compactions: compactionTable(sql),
    conversations: conversationTable(sql, clock, transactions),
    entries: entryTable(sql),
    evidence: evidenceTables(sql),
    grants: grantTable(sql, clock),
    projects: projectTable(sql),
    ...delegationTables(sql, clock),
    requirements: requirementTable(sql),
    artifacts: artifactTable(sql, clock),
    lessons: lessonTable(sql),
    episodes: episodeTable(sql, clock),
    playbooks: playbookTable(sql, clock),
    workHistory: workHistoryTable(sql),
    graph: graphQueries(sql),
    interactions: interactionTable(sql, clock),
    invocations: invocationTable(sql),
    jobs: jobTable(sql, clock),
    memories: memoryTable(sql, clock),
    memoryOutbox: memoryOutboxTable(sql),
    memoryRecalls: memoryRecallTable(sql, clock),
    people: peopleTable(sql),
    embeddings: embeddingTable(sql, database),
    dreams: dreamTables(sql, clock),
    briefings: briefingTable(sql),
    mcpLogins: mcpLoginTable(sql),
    messages: messageTable(sql, clock),
    queue: queueTable(sql, clock),
    recall: recallTable(sql),
    remotes: remoteTable(sql, clock),
    remoteEntries: remoteEntryTable(sql),
    retention: retentionQueries(sql),
    runs: runTable(sql, clock),
    schedules: scheduleTable(sql),
    firings: firingTable(sql, clock),
    secrets: secretTable(sql),
    sessions: sessionTable(sql, clock),
    skills: skillTables(sql, clock),
    state: stateTable(sql),
    todos: todoTable(sql),
    tokens: tokenTable(sql, clock),
    toolCache: toolCacheTable(sql, clock),
    turns: turnTable(sql),
    usage: usageTable(sql),
    /** Describes the first damaged page, if there is one. */
    findDamage: async (signal: AbortSignal) => (await import("./check-apart.ts")).findDamageApart(path, signal),
    /** Whether a large write would succeed now. It finds out by making one. */
    hasRoom(): boolean {
      try {
        for (const bytes of [ROOM_BYTES, 0]) stateTable(sql).set("room", " ".repeat(bytes));
        return true;
      } catch (error) {
        if (error instanceof NoRoomError) return false;
        throw error;
      }
    },
    close: () => void sealing(() => database.close(), true),
  };
}

function connect(path: string, clock: Clock): Database {
  const database = openDatabase(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    explainingWrites(database, () => prepare(database, clock));
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function prepare(database: Database, clock: Clock): void {
  database.pragma("journal_mode = WAL");
  // With anything less, a commit that a client was told of could be lost with the power.
  database.pragma("synchronous = FULL");
  database.pragma("fullfsync = ON");
  database.pragma("foreign_keys = ON");
  database.pragma("cache_size = -2000");
  migrate(database, clock);
}

/** Deletes a database and its side files. */
export function clearStore(path: string): void {
  for (const suffix of [SEAL_SUFFIX, "-wal", "-shm", "-journal", ""]) rmSync(path + suffix, { force: true });
}
