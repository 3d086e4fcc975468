import { type RunCopy, remoteCredentials } from "@shrimp/host";
import type { SessionRow, Store } from "@shrimp/store";
import { type Environment, isChannelSecret, type SessionId, type Settings } from "@shrimp/types";
import { liveRedactor, redactor } from "../kernel/redaction.ts";
import type { Scope } from "../kernel/scope.ts";
import { ownerOf } from "./lineage.ts";
import { requireConversation, requireSession } from "./lookups.ts";
import type { Vault } from "./vault.ts";
import type { Workspaces } from "./workspaces.ts";

/** Shorter ones are the dummy keys of local servers, such as "ollama", and would match ordinary words. */
const MIN_KEY_LENGTH = 8;

interface Dependencies {
  store: Store;
  vault: Vault;
  workspaces: Workspaces;
  /** The daemon's own, for sessions whose client sends none. */
  environment: Environment;
  settings(environment: Environment): Settings;
}

export type Scopes = ReturnType<typeof createScopes>;

/** Gathers what work in a session needs: its folder, environment, settings and secrets. */
export function createScopes({ store, vault, workspaces, environment: own, settings }: Dependencies) {
  function sentBy({ sealedEnvironment }: Pick<SessionRow, "sealedEnvironment">): Environment | undefined {
    return sealedEnvironment ? JSON.parse(vault.unseal(sealedEnvironment, "start a new session.")) : undefined;
  }

  /** A client's variables replace the daemon's. One that sends no toolchain at all still needs to find programs. */
  const environmentOf = (sent: Environment = own): Environment => ({
    PATH: own.PATH,
    HOME: own.HOME,
    ...vault.values(),
    ...sent,
  });

  const keysIn = (sent: Environment) =>
    [sent, own]
      .flatMap(Object.entries)
      .filter(
        ([name, value]) => (name.endsWith("_API_KEY") || isChannelSecret(name)) && value?.length >= MIN_KEY_LENGTH,
      );

  const redactorFor = (sent: Environment = {}, more: readonly (readonly [name: string, value: string])[] = []) =>
    redactor([...keysIn(sent), ...Object.entries(vault.values()), ...more]);

  /** A secret can be stored, and granted, in the middle of a turn. One that is replaced may still be in use. */
  function redactorOfWork(environment: Environment, project: string) {
    const logins = remoteCredentials(project).map((value): [string, string] => ["GIT_LOGIN", value]);
    const known = [...logins, ...keysIn(environment), ...Object.entries(vault.values())];
    let seen = vault.version();
    let redact = redactor(known);
    return liveRedactor(() => {
      if (vault.version() === seen) return redact;
      known.push(...Object.entries(vault.values()));
      seen = vault.version();
      redact = redactor(known);
      return redact;
    });
  }

  return {
    redactorFor,
    sentBy,
    settingsOf: (sessionId: SessionId) => settings(environmentOf(sentBy(requireSession(store, sessionId)))),

    /** What work would run with, if its client sent these variables. */
    configurationFor(sent?: Environment) {
      const environment = environmentOf(sent);
      return { environment, settings: settings(environment) };
    },

    /** Notes that a client is using the session, and keeps what it sent for this and later work. */
    touch(
      sessionId: SessionId,
      { cwd, environment }: { cwd?: string | undefined; environment?: Environment | undefined },
    ) {
      store.sessions.touch(sessionId, { cwd, sealed: environment && vault.seal(JSON.stringify(environment)) });
    },

    open(sessionId: SessionId, signal: AbortSignal): Scope {
      const session = requireSession(store, sessionId);
      const { role, readOnly } = requireConversation(store, session.conversationId);
      const { run, depth, conversationId: ownerId } = ownerOf(store, session.conversationId);
      const ownerTurn = store.turns.latest(ownerId);
      const copy: RunCopy | undefined = run?.copy ? JSON.parse(run.copy) : undefined;
      const environment = environmentOf(sentBy(session));
      const place = copy ? { workspace: copy.workspace, scratch: false } : workspaces.of(session.cwd, ownerId);
      const project = copy?.projectRoot ?? place.workspace.root;
      return {
        sessionId,
        conversationId: session.conversationId,
        runId: run?.id ?? null,
        turnId: null,
        owner: { conversationId: ownerId, turnId: depth > 0 && ownerTurn?.status === "running" ? ownerTurn.id : null },
        depth,
        role,
        readOnly: readOnly === 1,
        ...place,
        project,
        environment,
        settings: () => settings(environment),
        redact: redactorOfWork(environment, project),
        signal,
      };
    },
  };
}
