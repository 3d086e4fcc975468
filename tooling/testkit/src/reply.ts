export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it may be broken JSON. */
  arguments: object | string;
}

export interface StreamedReply {
  text?: string;
  thinking?: string;
  calls?: ScriptedCall[];
  /** Estimated from the sizes of the request and the reply by default. Null reports none. */
  usage?: { input: number; output: number } | null;
  /** The finish reason: `tool_calls` or `stop` by default. */
  finish?: string;
  /** Streams the text a word at a time, with this long between them, as a real model does. */
  wordMs?: number;
  /** Streams the content, then waits for this before finishing. */
  hold?: Promise<unknown>;
  /** Drops the connection instead of finishing. */
  cut?: boolean;
}

export interface HttpReply {
  status: number;
  /** An object is sent as JSON. */
  body: object | string;
  headers?: Record<string, string>;
}

export type Reply = string | StreamedReply | HttpReply;

/** A reply that makes one tool call. */
export function call(name: string, args: ScriptedCall["arguments"] = {}): StreamedReply {
  return { calls: [{ name, arguments: args }] };
}

export const argumentsJson = ({ arguments: given }: ScriptedCall) =>
  typeof given === "string" ? given : JSON.stringify(given);
