import * as z from "zod";
import { AgentDefinition } from "./agent-definition.ts";

export const ThinkingLevel = z.enum(["default", "off", "low", "medium", "high"]).meta({ id: "ThinkingLevel" });
export type ThinkingLevel = z.output<typeof ThinkingLevel>;

export const ChannelName = z.enum(["telegram", "whatsapp"]);
export type ChannelName = z.output<typeof ChannelName>;

export type ModelRole = "main" | "planner" | "reviewer" | "cheap";

const anyHttpUrl = () => z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" });

/** The settings that a variable can override. They come apart, so that checking one does not build all the others. */
export const VariableSettings = z.lazy(() => z.strictObject(variableShape()));

const variableShape = () => ({
  model: z.string().min(1).optional().describe("`provider/model`, or the model's own name at `base_url`."),
  base_url: anyHttpUrl().optional().describe("An OpenAI-compatible Chat Completions endpoint."),
  context_window: z.int().min(2000).optional().describe("The main model's window, in tokens."),
});

/** The contents of shrimp.yml. It is built on first use, which a home without that file is spared by `DEFAULT_SETTINGS`. */
export const Settings = z.lazy(() => {
  const httpUrl = anyHttpUrl();
  const [positiveInt, positive] = [z.int().positive(), z.number().positive()];
  const count = (fallback: number, description: string) => positiveInt.default(fallback).describe(description);
  const amount = (fallback: number, description: string) => positive.default(fallback).describe(description);
  const chain = (description: string) => z.array(z.string().min(1)).default([]).describe(description);
  const hostName = z.union([z.ipv6(), z.hostname()], "must be an IP address or a host name, with no scheme or port");
  const price = z.number().nonnegative();
  const platformId = z.union([z.string(), z.int()], "must be an id; put a long one in quotes");
  const platformIds = (description: string) =>
    z
      .union([platformId, z.array(platformId)], "must be an id or a list of ids")
      .default([])
      .describe(description);

  return z.strictObject({
    ...variableShape(),
    thinking: ThinkingLevel.default("default").describe("How long the model reasons before it answers."),
    fallback: chain("Models to try, in order, when `model` fails."),
    roles: z
      .strictObject({
        planner: chain("Models that plan, in failover order. Empty means the main ones."),
        reviewer: chain("Models that review, in failover order. Empty means the main ones."),
        attempts: chain("Models that the attempts of a race take in turn. Empty means the main ones."),
        cheap: chain("Models that summarise, in failover order. Empty means the main ones."),
      })
      .prefault({}),
    providers: z
      .record(
        z.string(),
        z.strictObject({
          api: z.enum(["chat", "responses", "anthropic", "gemini"]).optional(),
          base_url: httpUrl.optional(),
          key_variable: z.string().optional(),
        }),
      )
      .default({})
      .describe("Changes to a built-in provider, or providers of your own, by name."),
    prices: z
      .record(
        z.string(),
        z.strictObject({ input: price, output: price, cache_read: price.optional(), cache_write: price.optional() }),
      )
      .default({})
      .describe("USD per million tokens, by model name. These replace the built-in prices."),
    agents: z
      .record(z.string(), AgentDefinition)
      .default({})
      .describe("Changes to a built-in [outside agent](agents.md), or agents of your own, by name."),
    review: z.boolean().default(true).describe("Whether a reviewer reads a run's result before it ends."),
    host: hostName
      .default("127.0.0.1")
      .describe("The address to listen on. Any but loopback, such as `0.0.0.0`, needs `tls` or `allow_http`."),
    port: z.int().min(0).max(65535).default(7477).describe("The port. A free one is used if it is taken."),
    allowed_hosts: z
      .array(hostName)
      .default([])
      .describe("Further names by which the port may be called, such as that of a proxy in front of it."),
    allow_http: z
      .boolean()
      .default(false)
      .describe("Lets the port be on the network without TLS, where tokens cross it in the clear. Only for a VPN."),
    tls: z
      .strictObject({
        cert: z.string().min(1).optional().describe("A PEM file with the port's certificate and its chain, for HTTPS."),
        key: z.string().min(1).optional().describe("A PEM file with its private key. Both paths start at SHRIMP_HOME."),
      })
      .prefault({}),
    budget: z
      .strictObject({
        turn_usd: amount(5, "The most that one turn or run may spend."),
        day_usd: amount(20, "The most that all work may spend in one local day."),
        turn_tokens: count(20_000_000, "The most tokens that one turn or run may use on models with no known price."),
      })
      .prefault({}),
    limits: z
      .strictObject({
        steps: count(400, "Model calls in one turn or run attempt."),
        repairs: z.int().nonnegative().default(3).describe("How often a run's failed checks go back for repair."),
        concurrent_runs: count(4, "Runs that work at once. Others wait in a queue."),
        concurrent_firings: count(4, "Schedules' prompts and guards that work at once. Others wait in a queue."),
        subagent_depth: count(2, "How deep subagents may nest."),
        concurrent_subagents: count(4, "Subagents and tasks that work at once for one conversation."),
        council_seconds: amount(300, "How long a council may take."),
        council_usd: amount(1, "The most that one council may spend, within its turn's or run's budget."),
        command_seconds: amount(120, "A command's time when the model names none."),
        check_seconds: amount(1800, "A check's time."),
        agent_seconds: amount(3600, "The time that an outside agent has for one attempt at a run."),
        script_seconds: amount(10, "How long a script may compute. Waiting for its tool calls does not count."),
        script_memory_mb: z.int().min(16).max(2048).default(64).describe("A script's memory."),
        script_calls: count(200, "Tool calls in one script."),
        output_tokens: count(32_000, "The length of one model reply, where the model allows that much."),
        first_token_seconds: amount(300, "How long a model may take to begin its reply."),
        stall_seconds: amount(120, "How long a reply may stand still once it has begun."),
        model_retries: z.int().nonnegative().default(4).describe("Retries of a failed call, for each model."),
        session_idle_hours: amount(24, "When an unused session is closed. Its conversation stays."),
        request_bytes: count(32 * 1024 * 1024, "The size of an RPC request."),
        request_depth: count(64, "The nesting of an RPC request."),
        batch_size: count(1000, "The calls in an RPC batch."),
        requests_per_minute: count(30_000, "Requests and WebSocket messages on the port, from one address."),
        wrong_tokens_per_minute: count(
          20,
          "Wrong tokens on the port, before their address is shut out for the minute.",
        ),
      })
      .prefault({}),
    retention: z
      .strictObject({
        runs_days: amount(
          14,
          "How long an ended run's folder stays. One with work that you have not taken always does.",
        ),
        undo_days: amount(30, "How long a turn can be undone."),
        caches_days: amount(30, "How long an unused folder's private caches, temporary files and spools stay."),
        scratch_days: z
          .number()
          .positive()
          .optional()
          .describe("How long an unchanged scratch folder stays. Unset keeps every one that holds a file."),
        downloads_days: amount(1, "How long a file in `downloads` stays."),
        journal_days: amount(7, "How long a repeated `idempotency_key` of `tool.call` gives the first result."),
        log_bytes: count(5 * 1024 * 1024, "The size at which the log is rotated."),
        log_files: count(3, "Rotated logs to keep."),
      })
      .prefault({}),
    channels: z
      .strictObject({
        project: z
          .string()
          .regex(/^~?\//, "must be an absolute path")
          .optional()
          .describe("The folder that chats and their runs work in. Unset gives each a scratch folder."),
        plan: z.boolean().default(false).describe("Whether `/doai` in a chat always has its plan approved first."),
        notify: ChannelName.optional().describe("Where runs that came from no chat report, and ask."),
        telegram: z
          .strictObject({
            allow: platformIds("Ids of the users who are let in."),
            api: httpUrl.default("https://api.telegram.org").describe("The Bot API's root."),
          })
          .prefault({}),
        whatsapp: z
          .strictObject({
            allow: platformIds("Phone numbers, with the country code, or user ids of those who are let in."),
            phone_number_id: platformId.optional().describe("Meta's id of the number that Shrimp answers on."),
            api: httpUrl.default("https://graph.facebook.com").describe("The Graph API's root."),
            host: hostName.default("127.0.0.1").describe("The address of the webhook's listener."),
            port: z.int().min(0).max(65535).default(7478).describe("Its port."),
            template: z.string().optional().describe("An approved template with one variable, for after 24 hours."),
            template_language: z.string().default("en_US").describe("That template's language code."),
          })
          .prefault({}),
      })
      .prefault({}),
    memory: z
      .strictObject({
        learn: z.boolean().default(true).describe("Whether what you write is read for memories."),
        quiet_seconds: amount(300, "How long a conversation must be quiet before it is read."),
        recall_tokens: z.int().nonnegative().default(600).describe("The most that memories add to one message."),
        dream: z.boolean().default(true).describe("Whether new memories are tidied when Shrimp is idle."),
        dream_usd: amount(0.25, "The most that one dream may spend."),
        embedding_url: httpUrl.optional().describe("An OpenAI-compatible API root. Unset searches by words alone."),
        embedding_model: z.string().min(1).optional().describe("The embedding model's name there."),
      })
      .prefault({}),
    mcp: z
      .strictObject({
        start_seconds: amount(60, "How long an MCP server may take to start, or to list its tools."),
        call_seconds: amount(300, "How long a call of its tool may go with no result and no report of progress."),
        idle_minutes: amount(10, "When an unused server is stopped."),
      })
      .prefault({}),
    fleet: z
      .strictObject({
        temporal: z
          .string()
          .regex(/^(\[[\da-f:]+\]|[\w.-]+):\d+$/i, "must be a host and a port, such as 127.0.0.1:7233")
          .optional()
          .describe(
            "Temporal's `host:port`. With it, runs work on [a fleet](scaling.md) from the daemon's next start.",
          ),
        namespace: z.string().min(1).default("default").describe("The Temporal namespace."),
        tls: z.boolean().default(false).describe("Whether Temporal is reached over TLS."),
        heartbeat_seconds: z.number().min(1).default(30).describe("How long a worker may be silent before it is lost."),
        hold_seconds: z
          .number()
          .min(0)
          .default(120)
          .describe("How long a run that waits for an answer keeps an unused slot from a queued run."),
        setup: z
          .record(z.string().regex(/^~?\//, "must be an absolute path"), z.string().min(1))
          .default({})
          .describe("By a project's top folder: the command that installs its dependencies on a worker."),
      })
      .prefault({}),
    web: z
      .strictObject({
        search: z.enum(["searxng", "brave"]).optional().describe("The service behind web search. Unset means none."),
        search_url: httpUrl.optional().describe("Its address. SearXNG needs one."),
        allow_private: z
          .array(z.string().min(1))
          .default([])
          .describe("Hosts, as `name` or `name:port`, that web fetch may reach although their address is private."),
      })
      .prefault({}),
  });
});
export type Settings = z.output<typeof Settings>;
