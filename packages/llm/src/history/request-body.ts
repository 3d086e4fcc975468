import type { ModelMessage } from "@shrimp/types";
import type { Format, Target } from "../formats/format.ts";
import type { ModelRequest } from "../model.ts";
import { createSplitter, type Span, toRound } from "./rounds.ts";

/** A format may mark the last rounds for the provider's cache, so they are encoded anew each time. */
const RECENT_ROUNDS = 2;

/** What the last request on a history left for the next. */
interface Progress {
  target: Target;
  request: ModelRequest;
  splitter: ReturnType<typeof createSplitter>;
  head: string;
  /** The JSON of each round that is no longer recent. */
  settled: string[];
}

/** Keyed by a history's first message, so that an entry goes when its conversation does. */
const histories = new WeakMap<ModelMessage, Progress>();

/** Turns any history into the JSON of a valid request, in pieces. If it has only grown, only its end is encoded. */
export function requestBody(format: Format, request: ModelRequest, target: Target): string[] {
  const messages = [...request.messages];
  const [first] = messages;
  const known = first && histories.get(first);
  const last = known?.target === target && beginsWith(messages, known.request.messages) ? known : undefined;
  const splitter = last?.splitter ?? createSplitter(target.dialect.legalId);
  const head = last && hasSameHead(last.request, request) ? last.head : encodeHead(format, request, target);
  const settled = last?.settled ?? [];
  messages.slice(last?.request.messages.length).forEach(splitter.add);
  if (first) histories.set(first, { target, request: { ...request, messages }, splitter, head, settled });

  const open = splitter.spans.slice(settled.length);
  for (const span of open.slice(0, -RECENT_ROUNDS)) settled.push(encodeSpan(format, span, target, false));
  const recent = open.slice(-RECENT_ROUNDS).map((span) => encodeSpan(format, span, target, true));
  const changing = toJson(format.changingFields?.(request, target) ?? {});
  return [head, ...settled, ...recent, changing === "{}" ? "]}" : `],${changing.slice(1)}`];
}

const beginsWith = (messages: readonly ModelMessage[], start: readonly ModelMessage[]) =>
  start.every((message, at) => messages[at] === message);

const hasSameHead = (last: ModelRequest, next: ModelRequest) =>
  last.system === next.system &&
  last.tools === next.tools &&
  last.thinking === next.thinking &&
  last.maxOutputTokens === next.maxOutputTokens;

function encodeHead(format: Format, request: ModelRequest, target: Target): string {
  const fields = toJson(format.fields(request, target)).slice(0, -1);
  const opening = format.opening?.(request);
  return `${fields},"${format.historyField}":[${opening ? `${toJson(opening)},` : ""}`;
}

function encodeSpan(format: Format, span: Span, target: Target, recent: boolean): string {
  const items = toJson(format.encode(toRound(span, target.name), target, recent)).slice(1, -1);
  // Only the first span has no reply.
  return span.reply ? `,${items}` : items;
}

/** Text that was cut inside an emoji holds half a surrogate pair, for which providers refuse the whole request. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(\\|ud[89a-f]\w\w)/g, (match, code) => (code === "\\" ? match : "\ufffd"));
}
