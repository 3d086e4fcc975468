import { hash } from "node:crypto";
import type { CallRequest } from "./tool.ts";

export const WARN_AT_REPEATS = 4;
export const BLOCK_AT_REPEATS = 8;

/** Notices a model that goes round in circles, whether its calls succeed or fail. */
export function createRepetitionWatch() {
  const seen = new Set<string>();
  const sinceNews = new Map<string, number>();

  return {
    observe({ name, arguments: given }: CallRequest, output: string): void {
      const signature = hash("sha1", JSON.stringify([name, given, output]), "base64");
      if (!seen.has(signature)) sinceNews.clear();
      seen.add(signature);
      sinceNews.set(signature, (sinceNews.get(signature) ?? 0) + 1);
    },

    /** How often one call has given one result since anything new last happened. */
    repeats: () => Math.max(0, ...sinceNews.values()),

    /** The user has spoken, which is news. */
    reset: () => sinceNews.clear(),
  };
}
