import { type ChannelAddress, type ConversationId, type SessionId, ShrimpError } from "@shrimp/types";
import { createCore } from "./create-core.ts";
import type { EngineOptions } from "./engine-options.ts";
import { accessFeature } from "./features/access/access-feature.ts";
import { outsideAgentsFeature } from "./features/agents/outside-agents-feature.ts";
import { createBriefings } from "./features/briefing/briefing-feature.ts";
import { channelsFeature } from "./features/channels/channels-feature.ts";
import { compactOnRequest } from "./features/compaction/compact-on-request.ts";
import { createCompactor } from "./features/compaction/compactor.ts";
import { delegationFeature } from "./features/delegation/delegation-feature.ts";
import { createEntries } from "./features/entries/entries-feature.ts";
import { experienceFeature } from "./features/experience/experience-feature.ts";
import { filesFeature } from "./features/files/files-feature.ts";
import { instructionsFeature } from "./features/instructions/instructions-feature.ts";
import { maintenanceFeature } from "./features/maintenance/maintenance-feature.ts";
import { redactForLog } from "./features/maintenance/redact-for-log.ts";
import { mcpFeature } from "./features/mcp/mcp-feature.ts";
import { memoryFeature } from "./features/memory/memory-feature.ts";
import { questionFeature } from "./features/questions/question-feature.ts";
import { remotesFeature } from "./features/remotes/remotes-feature.ts";
import { stateOf } from "./features/runs/run-keys.ts";
import { runsFeature } from "./features/runs/runs-feature.ts";
import { schedulesFeature } from "./features/schedules/schedules-feature.ts";
import { scriptFeature } from "./features/script/script-feature.ts";
import { shellFeature } from "./features/shell/shell-feature.ts";
import { skillsFeature } from "./features/skills/skills-feature.ts";
import { todoFeature } from "./features/todos/todo-feature.ts";
import { createTokens } from "./features/tokens/tokens-feature.ts";
import { createUndo } from "./features/undo/undo-feature.ts";
import { webFeature } from "./features/web/web-feature.ts";
import { createCallAnswerer } from "./kernel/answer-calls.ts";
import type { Feature } from "./kernel/feature.ts";
import { createLoop } from "./kernel/loop.ts";
import { createStepper } from "./kernel/step.ts";
import { createChildAgents } from "./services/child-agents.ts";
import { createClientCalls } from "./services/client-calls.ts";
import { createConversations } from "./services/conversations.ts";
import { createMessages } from "./services/messages.ts";
import { createReports } from "./services/reports.ts";
import { createSessions } from "./services/sessions.ts";
import { createTurns } from "./services/turns.ts";
import { createWorkers } from "./services/workers.ts";

export type Engine = ReturnType<typeof createEngine>;

/** Builds the engine. Its methods take the validated parameters of the RPC methods, and give their results. */
export function createEngine(options: EngineOptions) {
  const features: Feature[] = [];
  const core = createCore(options, features);
  const compactor = createCompactor(core);
  const outsideAgents = outsideAgentsFeature(core, (id) => stateOf(core.store, id).options.agent);
  const askModel = createStepper({ ...core, compactor });
  const loop = createLoop({
    ...core,
    stepper: (turn, context) => outsideAgents.stepper(turn, context) ?? askModel(turn, context),
    answerCalls: createCallAnswerer(core),
  });
  const workers = createWorkers({ ...core, turns: createTurns({ ...core, loop }) });

  /** Ends what features have running for a conversation, and the conversations that work for it. */
  async function stopHelpers(id: ConversationId, spared?: Feature): Promise<boolean> {
    const stopped = await Promise.all([
      ...features.filter((feature) => feature !== spared).map((feature) => feature.cancel?.(id)),
      ...core.store.conversations.childrenOf(id).map((child) => cancel(child)),
    ]);
    return stopped.includes(true);
  }

  async function cancel(id: ConversationId, onlyQueueOf?: SessionId): Promise<boolean> {
    return (await Promise.all([workers.cancel(id, onlyQueueOf), stopHelpers(id)])).includes(true);
  }

  const messages = createMessages({ ...core, workers });
  const services = { ...core, workers, cancel, messages, agents: createChildAgents({ ...core, messages, cancel }) };
  const sessions = createSessions(services);
  const clientCalls = createClientCalls(services);
  const runs: ReturnType<typeof runsFeature> = runsFeature(
    { ...services, admitAgent: outsideAgents.admit, lent: outsideAgents.lent },
    (id) => stopHelpers(id, runs.feature),
  );
  const skills = skillsFeature(services);
  const experience = experienceFeature(services);
  const delegation = delegationFeature(services);
  const briefing = createBriefings(services);
  const remotes = remotesFeature(services);
  const scheduleAudience = (id: ConversationId): ChannelAddress[] | undefined => schedules.audienceOf(id);
  const channels = channelsFeature(services, { runs: runs.api, sessions, budgets: core.budgets, scheduleAudience });
  const memory = memoryFeature(services, {
    admitted: channels.api.targets,
    scheduleAudience,
    searchEpisodes: experience.searchEpisodes,
    phaseOf: (run_id) => runs.api.summary({ run_id }).phase_id,
  });
  const schedules = schedulesFeature(services, { runs: runs.api, sessions, channels: channels.api, briefing });
  const mcp = mcpFeature(services);

  features.push(
    filesFeature(services),
    shellFeature(services),
    todoFeature(services),
    questionFeature(services),
    accessFeature(services),
    webFeature(services),
    scriptFeature(services),
    delegation.feature,
    runs.feature,
    outsideAgents.feature,
    experience.feature,
    memory.feature,
    channels.feature,
    remotes.feature,
    schedules.feature,
    mcp.feature,
    ...(options.features ?? []),
    skills.feature,
    instructionsFeature(services),
    clientCalls.lifecycle,
    maintenanceFeature({ ...services, sessions }, features),
  );

  return {
    sessions,
    messages: { ...services.messages, wait: core.outcomes.wait },
    conversations: {
      ...createConversations(services),
      compact: compactOnRequest({ ...services, compactor }),
      undo: createUndo(services),
    },
    tools: clientCalls.api,
    entries: createEntries(services, remotes),
    remotes: remotes.api,
    memory: memory.api,
    dreams: memory.dreams,
    briefing,
    runs: runs.api,
    outsideAgents: outsideAgents.api,
    channels: channels.api,
    schedules: schedules.api,
    mcp: mcp.api,
    delegation: delegation.api,
    skills: skills.api,
    experience: experience.api,
    interactions: core.interactions,
    grants: core.grants,
    budgets: core.budgets,
    reports: createReports(core.store, core.clock),
    secrets: core.vault,
    tokens: createTokens(services),
    redactorFor: core.scopes.redactorFor,
    redactForLog: (text: string) => redactForLog(core, text),
    configurationFor: core.scopes.configurationFor,

    /** Carries on with whatever the last engine on this store left unfinished. */
    start(): void {
      workers.start();
      for (const feature of features) feature.start?.();
      core.interactions.withdrawWhere(
        ({ conversation_id: id }) => !workers.isBusy(id) && core.store.runs.ofConversation(id)?.finishedAt !== null,
      );
    },

    isBusy: () => workers.isBusy() || features.some((feature) => feature.isBusy?.()),

    /** Suspends all work, to go on at the next `start`, and fails every wait. */
    async stop(): Promise<void> {
      await Promise.all([workers.stop(), ...features.map((feature) => feature.stop?.())]);
      core.feed.flushAll();
      core.changes.close(
        new ShrimpError("unavailable", "The daemon was stopped. Unfinished work goes on after: shrimp start"),
      );
    },
  };
}
