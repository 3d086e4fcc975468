import type {
  AssistantPart,
  Environment,
  ModelMessage,
  ModelRole,
  Settings,
  ThinkingLevel,
  TokenCounts,
} from "@shrimp/types";

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema of the arguments. */
  parameters: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  tools: readonly ToolSpec[];
  /** Message objects are never changed, so work on them may be cached by identity. */
  messages: readonly ModelMessage[];
  thinking: ThinkingLevel;
  maxOutputTokens: number;
}

export interface ModelReply {
  /** Never empty: an empty reply is a `ModelError`. */
  content: AssistantPart[];
  finish: "stop" | "length" | "refusal";
  /** Undefined if the provider reported none. */
  usage: TokenCounts | undefined;
}

export interface CallOptions {
  signal: AbortSignal;
  onDelta?(field: "text" | "thinking", text: string): void;
}

/** The port to one language model. */
export interface Model {
  /** As configured, such as `anthropic/claude-sonnet-4-5`. */
  readonly name: string;
  readonly contextWindow: number;
  /** The longest reply to ask for. */
  readonly maxOutputTokens: number;
  /** In USD; undefined if the price is unknown. */
  cost(tokens: TokenCounts): number | undefined;
  /** One attempt. Rejects with a `ModelError`, or with the signal's reason. */
  call(request: ModelRequest, options: CallOptions): Promise<ModelReply>;
}

/** The settings and the environment are never changed, so work on them may be cached by identity. */
export interface ModelChoice {
  role: ModelRole;
  settings: Settings;
  /** Holds the keys and proxy variables. */
  environment: Environment;
  /** Takes the place of `settings.model`. */
  model?: string | undefined;
}

export interface Models {
  /** The role's models in failover order. Rejects with a `bad_config` error that says exactly what to set. */
  chain(choice: ModelChoice): Promise<[Model, ...Model[]]>;
  /** Closes idle connections. */
  close(): void;
}
