import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import { defineTool } from "../../kernel/tool.ts";
import type { Interactions } from "../../services/interactions.ts";

/** Lets the model ask the user something in the middle of its work. */
export function questionFeature({ interactions }: { interactions: Interactions }): Feature {
  const askUser = defineTool({
    name: "ask_user",
    description:
      "Ask the user and wait for the answer: {question, options?: string[]}. They may be away for hours, so ask only what blocks you.",
    input: z.lazy(() =>
      z.strictObject({
        question: z.string().min(1).max(4000),
        options: z.array(z.string().min(1).max(200)).max(10).default([]),
      }),
    ),
    effect: "idempotent",
    title: ({ question }) => question,
    run: async ({ question, options }, context) =>
      `The user answered: ${await interactions.question(context, context.callKey, question, options)}`,
  });
  return { tools: [askUser] };
}
