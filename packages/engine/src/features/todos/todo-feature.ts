import type { Store } from "@shrimp/store";
import { Todo } from "@shrimp/types";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import type { Feed } from "../../kernel/feed.ts";
import { defineTool } from "../../kernel/tool.ts";

const MARKS = { open: "[ ]", doing: "[>]", done: "[x]" };

const formatChecklist = (items: Todo[]) => items.map(({ text, status }) => `${MARKS[status]} ${text}`).join("\n");

/** Lets the model keep a checklist that survives compaction. */
export function todoFeature({ store, feed }: { store: Store; feed: Feed }): Feature {
  const todo = defineTool({
    name: "todo",
    description:
      'Replace your checklist for a long task: {items: [{text, status: "open" | "doing" | "done"}]}. The user sees it, and it is kept when the conversation is summarised.',
    input: z.lazy(() => z.strictObject({ items: z.array(z.object(Todo.shape)).min(1).max(50) })),
    effect: "idempotent",
    title: ({ items }) => items.find(({ status }) => status === "doing")?.text ?? `${items.length} items`,
    run({ items }, { conversationId }) {
      store.transaction(() => {
        store.todos.replace(conversationId, store.messages.lastPosition(conversationId), items);
        feed.changed(conversationId);
      });
      return formatChecklist(items);
    },
  });

  return {
    tools: [todo],
    pinnedContext({ conversationId }) {
      const items = store.todos.list(conversationId);
      return items.length > 0 ? `Your checklist:\n${formatChecklist(items)}` : undefined;
    },
  };
}
