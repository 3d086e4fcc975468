import { dirname } from "node:path";
import type { Store } from "@shrimp/store";
import { ShrimpError } from "@shrimp/types";
import * as z from "zod";
import { headline } from "../../kernel/clip.ts";
import type { Feature } from "../../kernel/feature.ts";
import type { Feed } from "../../kernel/feed.ts";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool } from "../../kernel/tool.ts";
import { OUTPUT_LIMIT } from "../../kernel/tool-pipeline.ts";
import { type CatalogDependencies, createCatalog, type Listed, named } from "./catalog.ts";
import { createSkillsApi } from "./skills-api.ts";

/** What all descriptions may take in the system text together. */
const INDEX_LENGTH = 12_000;
const MAX_PINNED_LENGTH = 60_000;
const MAX_NOTICES = 5;
const MENTION = /(?:^\/|(?<!\S)\$)([a-z][\w-]*)/g;

/** Long descriptions share what the short ones leave. */
function formatIndex(skills: Listed[]): string {
  const lengths = skills.map(({ description }) => description.length).sort((a, b) => a - b);
  let left = INDEX_LENGTH;
  let longest = 0;
  for (const [at, length] of lengths.entries()) {
    longest = Math.min(length, Math.floor(left / (lengths.length - at)));
    left -= longest;
  }
  const lines = skills.map(({ name, description }) => `- ${name}: ${headline(description, longest)}`);
  return `Skills. Before a task that one fits, load it with the skill tool and follow it:\n${lines.join("\n")}`;
}

/** Offers skills by name, and gives the model a skill's instructions when it or the user asks. */
export function skillsFeature(dependencies: CatalogDependencies & { store: Store; feed: Feed }) {
  const { store, feed, files } = dependencies;
  const catalog = createCatalog(dependencies);

  /** `position` is the place in the history that the text belongs to, if it joins the history. */
  async function load({ name, path, file, problem }: Listed, scope: Scope, maxBytes: number, position?: number) {
    if (!file) throw new ShrimpError("conflict", `The skill ${name} (${path}) cannot load. ${problem}`);
    const { readBody, otherFiles } = await import("./skill-file.ts");
    const others = otherFiles(file).join(", ");
    const about = others && `\nIts paths start in ${dirname(path)}, which has these files to read or run: ${others}`;
    const body = await readBody(files, file, maxBytes);
    const text = scope.redact(`<skill name="${name}" file="${path}">\n${body}\n</skill>${about}`);
    store.transaction(() => {
      store.skills.logUse(path, scope.conversationId, scope.runId);
      if (position !== undefined) store.skills.keep(scope.conversationId, position, name, text);
    });
    return text;
  }

  const skill = defineTool({
    name: "skill",
    description: "Load a skill's instructions: {name}. They are kept when the conversation is summarised.",
    input: z.lazy(() => z.strictObject({ name: z.string().min(1) })),
    effect: "read",
    available: catalog.hasAny,
    title: ({ name }) => name,
    async run({ name }, context) {
      const skills = (await catalog.list(context)).filter(({ status }) => status !== "manual" && status !== "shadowed");
      const found = named(skills, name);
      const position = context.turnId === null ? undefined : store.messages.lastPosition(context.conversationId);
      if (found) return load(found, context, context.outputLimit, position);
      const names = skills.flatMap(({ name, file }) => (file ? name : [])).join(", ");
      return {
        ok: false,
        output: `There is no skill "${headline(name, 80)}" for you. The skills are: ${names || "none"}.`,
      };
    },
  });

  const feature: Feature = {
    tools: [skill],
    readable: catalog.homeFolders,

    async instructions(scope) {
      const skills = await catalog.list(scope);
      const broken = skills.filter(({ status }) => status === "broken");
      if (broken.length > 0 && scope.depth === 0 && store.conversations.system(scope.conversationId) === undefined) {
        const lines = broken
          .slice(0, MAX_NOTICES)
          .map(({ path, problem }) => `The skill ${path} was skipped. ${problem}`);
        if (broken.length > MAX_NOTICES) lines.push("See the others with: shrimp skill list");
        feed.notify(scope.conversationId, "warning", lines.join("\n"));
      }
      const ready = skills.filter(({ status }) => status === "ready");
      return ready.length > 0 ? formatIndex(ready) : undefined;
    },

    async noteFor(scope, { text }) {
      const mentions = new Set(scope.depth === 0 ? [...text.matchAll(MENTION)].map(([, name]) => name) : []);
      if (mentions.size === 0) return undefined;
      const asked = (await catalog.list(scope)).filter(({ name, file }) => file && mentions.has(name.toLowerCase()));
      const position = store.messages.lastPosition(scope.conversationId) + 1;
      const texts = await Promise.all(asked.map((each) => load(each, scope, OUTPUT_LIMIT, position)));
      return texts.length > 0
        ? `The user's message names these skills. Follow them.\n${texts.join("\n\n")}`
        : undefined;
    },

    pinnedContext({ conversationId }) {
      // Half a byte for each token of the window is about an eighth of it.
      let room = Math.min(MAX_PINNED_LENGTH, (store.conversations.get(conversationId)?.contextWindow ?? Infinity) / 2);
      const kept = store.skills.kept(conversationId, store.compactions.lastReset(conversationId));
      const texts = kept.map(({ name, text }) => {
        if (text.length > room) return `You had loaded the skill ${name}. Load it again if you still need it.`;
        room -= text.length;
        return text;
      });
      return texts.join("\n\n");
    },
  };

  return { feature, api: createSkillsApi(dependencies, catalog) };
}
