import type { ImagePart } from "@shrimp/types";
import type { Draft } from "../call/draft.ts";
import type { Round } from "../history/rounds.ts";
import type { ModelRequest } from "../model.ts";
import type { Dialect } from "../providers/dialect.ts";

/** The model that a request is for. */
export interface Target {
  /** As configured, and as its replies are recorded in the history. */
  name: string;
  /** As the provider knows it. */
  id: string;
  dialect: Dialect;
}

export type RequestHead = Omit<ModelRequest, "messages">;

/** How one API's requests are written. Fields whose value is undefined are left out. */
export interface Format {
  /** Appended to the base URL. */
  path(modelId: string): string;
  headers(key: string | undefined): Record<string, string>;
  /** Everything in the body but the history. It is encoded once for many requests, so it cannot see the messages. */
  fields(request: RequestHead, target: Target): object;
  /** Further fields, which depend on the messages. */
  changingFields?(request: ModelRequest, target: Target): object;
  historyField: string;
  /** An item that goes before the history. */
  opening?(request: RequestHead): object | undefined;
  /** The history items of one round. The last two rounds are `recent`. */
  encode(round: Round, target: Target, recent: boolean): object[];
}

/** Makes the function that adds each event of one stream to its draft. Events it does not know are ignored. */
export type Reader<Event> = (draft: Draft) => (event: Event) => void;

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

export function dataUrl({ mediaType, data }: ImagePart): string {
  return `data:${mediaType};base64,${data}`;
}

/** Providers refuse an empty list where they accept none. */
export function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Tokens of reasoning, for models that take a number in place of a level. A fifth of the reply is left to answer in. */
export function thinkingBudget(level: "low" | "medium" | "high", maxOutputTokens: number): number {
  return Math.min({ low: 2048, medium: 8192, high: 24_576 }[level], Math.floor(maxOutputTokens * 0.8));
}
