import { type Memory, type Params, type Result, ShrimpError } from "@shrimp/types";
import { clipMiddle } from "../../kernel/clip.ts";
import { requireFolder } from "../../services/lookups.ts";
import { pageById, pageByOffset } from "../../services/paging.ts";
import type { Services } from "../../services/services.ts";
import type { Keeper } from "./keeper.ts";
import type { Search } from "./recall/search.ts";

const SHOWN_USES = 100;
const MAX_SOURCE_LENGTH = 2000;

/** Lets the owner see, correct and erase what Shrimp believes. */
export function memoryApi(
  { store, scopes, projects, workspaces }: Services,
  { keeper, search }: { keeper: Keeper; search: Search },
) {
  /** For the secrets that became known after they were remembered. */
  const redacted = <T>(value: T) => scopes.redactorFor().deep(value);
  const inForce = ({ status }: Memory) => (status === "pinned" ? status : "active");

  return {
    search: async ({ project_path, ...query }: Params<"memory.search">) => ({
      hits: await search({ ...query, projectId: projects.named(project_path) }),
    }),

    list({ statuses, project_path, ...page }: Params<"memory.list">, isReadOnly = false) {
      const filter = { statuses, projectId: projects.named(project_path, isReadOnly) };
      const { rows, next_cursor } = pageById(page, (range) => store.memories.list(filter, range));
      return { memories: redacted(rows), next_cursor };
    },

    add: ({ text, kind, project_path, pinned }: Params<"memory.add">) =>
      store.transaction(() => {
        if (project_path && !workspaces.mayWrite(requireFolder(project_path))) {
          const way = "Give a project's folder, or make the memory hold everywhere.";
          throw new ShrimpError("invalid_params", `Shrimp never works in ${project_path}, so it is no project. ${way}`);
        }
        const memory = keeper.keep({
          text,
          kind,
          origin: "owner",
          userId: null,
          projectId: projects.named(project_path) ?? null,
        });
        return keeper.review(memory.id, pinned ? "pinned" : inForce(memory));
      }),

    correct: ({ id, text }: Params<"memory.correct">) =>
      store.transaction(() => {
        const old = keeper.require(id);
        const memory = keeper.keep({ text, kind: old.kind, origin: "owner", ...keeper.placeOf(old) });
        if (memory.id === id) keeper.reword(id, text);
        else if (old.status !== "rejected") keeper.review(id, "superseded", memory.id);
        return keeper.review(memory.id, old.status === "pinned" ? "pinned" : inForce(memory));
      }),

    updateStatus: ({ id, status }: Params<"memory.update_status">) => redacted(keeper.review(id, status)),

    forget({ id }: Params<"memory.forget">) {
      keeper.forget(id);
      return {};
    },

    drilldown({ id }: Params<"memory.drilldown">): Result<"memory.drilldown"> {
      const memory = keeper.require(id);
      const { source_conversation_id: conversationId, source_message_id: messageId } = memory;
      const message = messageId && store.messages.get(messageId);
      return redacted({
        memory,
        source_title: (conversationId && store.conversations.get(conversationId)?.title) ?? null,
        source_text: message ? clipMiddle(message.text, MAX_SOURCE_LENGTH) : null,
        supersedes: store.memories.supersededBy(id),
        use_count: store.memoryRecalls.count(id),
        uses: store.memoryRecalls.latest(id, SHOWN_USES),
      });
    },

    people(page: Params<"memory.people">) {
      const { rows, next_cursor } = pageByOffset(page, store.people.list);
      return { people: rows, next_cursor };
    },

    setOwner({ user_id, is_owner }: Params<"memory.set_owner">) {
      if (store.people.isOwner(user_id) === undefined)
        throw new ShrimpError("not_found", `Nobody has written as ${user_id}. See who has with: shrimp memory people`);
      store.people.set(user_id, is_owner);
      return {};
    },
  };
}
