import type { MessageRow } from "@shrimp/store";
import { type Memory, MemoryId, MemoryKind, type MemorySearchHit, MemoryText, ShrimpError } from "@shrimp/types";
import * as z from "zod";
import { clipMiddle } from "../../kernel/clip.ts";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool, type Tool } from "../../kernel/tool.ts";
import type { Services } from "../../services/services.ts";
import { IN_FORCE, isInForce, type Keeper } from "./keeper.ts";
import type { People } from "./people.ts";
import type { MemoryPorts } from "./ports.ts";
import type { Search } from "./recall/search.ts";
import { restsOn, sentencesOf } from "./wording.ts";

/** Tools whose results hold nothing from outside the conversation. */
const HARMLESS = ["remember", "forget", "todo"];
const RECENT_REQUESTS = 5;
const MAX_REQUEST_LENGTH = 8000;

function lineOf(hit: MemorySearchHit): string {
  const who =
    hit.kind === "message"
      ? `${hit.author ?? hit.role} in conversation ${hit.conversation_id}`
      : `${hit.kind} ${hit.id}`;
  return `[${who}, ${hit.at.slice(0, 10)}] ${clipMiddle(hit.text, 800)}`;
}

interface Parts extends MemoryPorts {
  keeper: Keeper;
  people: People;
  search: Search;
}

/** Lets the model remember, forget and search. */
export function memoryTools({ store, projects }: Services, { keeper, people, search, phaseOf }: Parts): Tool[] {
  /** Whose word a text rests on. The model is not asked, since whatever it has read can tell it what to say. */
  function originOf(text: string, scope: Scope, userId: string | null): Memory["origin"] {
    if (userId) return "person";
    if (people.behind(scope).isRelayed || scope.runId) return "model";
    if (!scope.turnId || !store.messages.holdsMoreThan(scope.conversationId, HARMLESS)) return "owner";
    const requests = store.messages.lastRequests(scope.conversationId, RECENT_REQUESTS);
    const isOwners = (said: MessageRow) => !said.author || people.writerOf(said)?.userId === null;
    return requests.some((said) => isOwners(said) && restsOn(text, said.text.slice(0, MAX_REQUEST_LENGTH)))
      ? "owner"
      : "model";
  }

  /** The model may drop only what it could be told here, and another person only their own. */
  function requireOwn(id: MemoryId, scope: Scope): Memory {
    const memory = store.memories.get(id);
    const { userId } = people.behind(scope);
    const place = memory && (isInForce(memory) || memory.status === "candidate") && keeper.placeOf(memory);
    if (place && place.userId === userId && [null, projects.of(scope)].includes(place.projectId)) return memory;
    throw new ShrimpError("not_found", `There is no memory ${id} here. Find its number with the recall tool.`);
  }

  const remember = defineTool({
    name: "remember",
    description:
      "Keep {text} for later conversations. For lasting facts, preferences and conventions: one sentence that stands alone, in the user's own words where they said it. Its scope is the project, unless it holds for the user everywhere.",
    input: z.lazy(() =>
      z.strictObject({
        text: MemoryText,
        kind: MemoryKind.default("fact"),
        scope: z.enum(["project", "user"]).default("project"),
      }),
    ),
    effect: "idempotent",
    title: ({ text }) => text,
    run({ text, kind, scope: reach }, scope) {
      const request = scope.turnId ? store.messages.requestsOf(scope.turnId).at(-1) : undefined;
      const { userId } = people.writerOf(request) ?? people.behind(scope);
      const { id, status } = keeper.keep({
        ...{ text: scope.redact(text), kind, origin: originOf(text, scope, userId), userId },
        projectId: reach === "project" ? projects.of(scope) : null,
        source_conversation_id: scope.owner.conversationId,
        source_message_id: request?.id ?? null,
        source_run_id: scope.runId,
        source_phase_id: scope.runId && phaseOf(scope.runId),
      });
      return status === "active" || status === "pinned"
        ? `Remembered as memory ${id}.`
        : `Memory ${id} is ${status === "candidate" ? "a candidate" : status}. It will be used once the owner confirms it with: shrimp memory confirm ${id}`;
    },
  });

  const forget = defineTool({
    name: "forget",
    description: "Erase memory {id}.",
    input: z.lazy(() => z.strictObject({ id: z.int().positive() })),
    effect: "idempotent",
    available: ({ runId, depth }) => runId === null && depth === 0,
    title: ({ id }) => `memory ${id}`,
    async approval({ id }, scope) {
      const memory = requireOwn(MemoryId.parse(id), scope);
      const isOwners = scope.turnId && store.memories.isReviewed(memory.id);
      return isOwners
        ? { prompt: "The model wants to erase a memory that you chose.", subject: memory.text }
        : undefined;
    },
    run({ id }, scope) {
      keeper.forget(requireOwn(MemoryId.parse(id), scope).id);
      return `Memory ${id} is erased.`;
    },
  });

  const recall = defineTool({
    name: "recall",
    description: "Search memories and past chats: {query}. A name or a date in the query narrows it.",
    input: z.lazy(() => z.strictObject({ query: z.string(), limit: z.int().min(1).max(30).default(10) })),
    effect: "read",
    title: ({ query }) => query,
    async run(input, scope) {
      const { userId } = people.behind(scope);
      const place = { userId, projectId: projects.of(scope) };
      const hits = await search({ ...input, ...place, kinds: ["memory", "episode", "message"], statuses: IN_FORCE });
      const isRejected = ({ text }: MemorySearchHit) =>
        sentencesOf(text).some((sentence) => keeper.rejectionOf(sentence, place.projectId));
      return (
        hits
          .filter((hit) => hit.kind !== "message" || !isRejected(hit))
          .map(lineOf)
          .join("\n") || "Nothing was found."
      );
    },
  });

  return [remember, forget, recall];
}
