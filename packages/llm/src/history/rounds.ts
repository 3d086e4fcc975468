import {
  type AssistantMessage,
  type AssistantPart,
  type ContentPart,
  callsOf,
  type ModelMessage,
  type ToolCall,
} from "@shrimp/types";

const INTERRUPTED = "The call was interrupted, outcome unknown. Check what it did before you run it again.";
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

/** A reply and all that follows it until the next reply. The first span of a history has no reply. */
export interface Span {
  reply: AssistantMessage | undefined;
  following: ModelMessage[];
  /** For each call of the reply, an id that is legal and unique in the request. */
  callIds: string[];
}

export interface Result {
  call: ToolCall;
  ok: boolean;
  /** Never empty. */
  content: ContentPart[];
}

/** A span made fit to send: every call has one result, nothing is blank, and the user's side has the last word. */
export interface Round {
  /** A call's `key` is its id on the wire. */
  reply: AssistantPart[];
  /** In the order of the calls. */
  results: Result[];
  /** The content of each user message. */
  inputs: ContentPart[][];
}

/** Splits a history a message at a time. Ids depend only on earlier messages, so they stay the same as it grows. */
export function createSplitter(legalId: RegExp) {
  const taken = new Set<string>();
  const idFor = ({ key }: ToolCall) => {
    let id = key;
    // Nine letters and digits suit every provider.
    for (let n = taken.size; !legalId.test(id) || taken.has(id); n++) id = `call${n.toString(36).padStart(5, "0")}`;
    taken.add(id);
    return id;
  };

  let span: Span = { reply: undefined, following: [], callIds: [] };
  const spans = [span];
  let afterBlankReply = false;
  function add(message: ModelMessage): void {
    if (message.role === "assistant") {
      afterBlankReply = !message.content.some(isOutput);
      if (afterBlankReply) return;
      span = { reply: message, following: [], callIds: callsOf(message).map(idFor) };
      spans.push(span);
    } else if (message.role === "user" || !afterBlankReply) span.following.push(message);
  }
  return { spans, add };
}

/** Reasoning and signatures are kept only if `model` wrote them. */
export function toRound({ reply: message, following, callIds }: Span, model: string): Round {
  const ids = callIds.values();
  const reply = (message ? replayable(message, model) : []).map((part) =>
    part.type === "tool_call" ? { ...part, key: ids.next().value ?? part.key, name: legalName(part.name) } : part,
  );
  // Reversed, so that the first of two results for one call counts.
  const answers = new Map(
    following.flatMap((later) => (later.role === "tool" ? [[later.callIndex, later] as const] : [])).reverse(),
  );
  const results = reply
    .filter((part) => part.type === "tool_call")
    .map((call, index): Result => {
      const result = answers.get(index);
      if (!result) return { call, ok: false, content: [text(INTERRUPTED)] };
      const content = sendable(result.content);
      return { call, ok: result.ok, content: content.length > 0 ? content : [text("(no output)")] };
    });
  const inputs = following
    .flatMap((later) => (later.role === "user" ? [sendable(later.content)] : []))
    .filter((content) => content.length > 0);
  if (results.length === 0 && inputs.length === 0) inputs.push([text("Continue.")]);
  return { reply, results, inputs };
}

/** The images of a round's results as user content, for formats whose results hold only text. */
export function resultImages(results: readonly Result[]): ContentPart[] {
  return results.flatMap(({ call, content }) => {
    const images = content.filter((part) => part.type === "image");
    return images.length > 0 ? [text(`From the result of ${call.name} (${call.key}):`), ...images] : [];
  });
}

/** The text of a result whose images travel separately. */
export function resultText({ content }: Result): string {
  return content.map((part) => (part.type === "text" ? part.text : "[image in the next message]")).join("\n");
}

function replayable({ content, model: author }: AssistantMessage, model: string): AssistantPart[] {
  if (author !== model) return content.filter(isOutput).map(({ providerData: _, ...part }) => part);
  // Providers refuse reasoning that nothing follows.
  const end = content.findLastIndex(isOutput);
  return content.slice(0, end + 1).filter((part) => part.type === "thinking" || isOutput(part));
}

export function isOutput(part: AssistantPart): boolean {
  return part.type === "tool_call" || (part.type === "text" && /\S/.test(part.text));
}

function sendable(content: readonly ContentPart[]): ContentPart[] {
  return content.flatMap((part) => {
    if (part.type === "text") return /\S/.test(part.text) ? part : [];
    return IMAGE_TYPES.has(part.mediaType) && part.data ? part : text(`[unreadable image: ${part.mediaType}]`);
  });
}

/** A model may have called a tool by a name that no provider accepts. */
function legalName(name: string): string {
  const legal = name.replace(/[^\w-]/g, "_");
  return (/^[a-z_]/i.test(legal) ? legal : `_${legal}`).slice(0, 64);
}

function text(text: string): ContentPart {
  return { type: "text", text };
}
