import type { Store } from "@shrimp/store";
import type { ConversationId, Interaction, Params, Result, SessionId } from "@shrimp/types";
import type { Feature } from "../kernel/feature.ts";
import { Interruption } from "../kernel/scope.ts";
import type { ToolPipeline } from "../kernel/tool-pipeline.ts";
import { requireChatSession, requireSession } from "./lookups.ts";
import type { Scopes } from "./scopes.ts";
import { createWorkUnderWay } from "./work-under-way.ts";

interface Dependencies {
  store: Store;
  scopes: Scopes;
  toolPipeline: ToolPipeline;
  uniqueKey(): string;
}

const callKey = (sessionId: SessionId, name: string) => `session:${sessionId}:call:${name}`;

/** The keys of a call's questions, and of the calls that its script makes, are built around its own. */
const stemsFrom = (key: string, origin: string) => `:${key}:`.includes(`:${origin}:`);

/** Tool calls that a client makes itself. They go on if it disconnects, and end with `tool.cancel` or `session.cancel`. */
export function createClientCalls({ store, scopes, toolPipeline, uniqueKey }: Dependencies) {
  const ongoing = createWorkUnderWay<string>();
  /** A repeat that arrives while the first call still runs shares its result. */
  const underWay = new Map<string, { conversationId: ConversationId; result: Promise<Result<"tool.call">> }>();
  const interrupt = (key: string) => ongoing.interrupt(key, new Interruption("cancelled"));

  const lifecycle: Feature = {
    async cancel(id) {
      const keys = [...underWay].flatMap(([key, { conversationId }]) => (conversationId === id ? key : []));
      return (await Promise.all(keys.map(interrupt))).includes(true);
    },
    isBusy: ongoing.isBusy,
    stop: ongoing.stop,
  };

  async function call({ session_id, idempotency_key, environment, ...request }: Params<"tool.call">) {
    const { conversationId } = requireChatSession(store, session_id);
    scopes.touch(session_id, { environment });
    const key = callKey(session_id, idempotency_key ?? uniqueKey());
    const result =
      underWay.get(key)?.result ??
      ongoing
        .run(key, async (signal) => {
          const invocation = { ...request, key, actor: "client" as const, remember: idempotency_key !== undefined };
          const { ok, output } = await toolPipeline(invocation, scopes.open(session_id, signal));
          return { ok, output };
        })
        .finally(() => underWay.delete(key));
    underWay.set(key, { conversationId, result });
    return result;
  }

  function status({ session_id, idempotency_key }: Params<"tool.status">): Result<"tool.status"> {
    const { conversationId } = requireSession(store, session_id);
    const key = callKey(session_id, idempotency_key);
    if (!underWay.has(key)) return { known: store.invocations.get(key) !== undefined, interactions: [] };

    const isOwn = ({ id, conversation_id }: Interaction) =>
      [
        store.interactions.get(id)?.key,
        ...store.conversations.lineage(conversation_id).map((each) => store.subagents.ofConversation(each)?.callKey),
      ].some((other) => other && stemsFrom(other, key));
    return { known: true, interactions: store.interactions.pending(conversationId).filter(isOwn) };
  }

  async function cancel({ session_id, idempotency_key }: Params<"tool.cancel">) {
    requireSession(store, session_id);
    return { cancelled: await interrupt(callKey(session_id, idempotency_key)) };
  }

  return { lifecycle, api: { call, status, cancel } };
}
