import { existsSync } from "node:fs";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import { defineTool, type Tool } from "../../kernel/tool.ts";
import type { Services } from "../../services/services.ts";
import { homeFile, placeOf, projectFile } from "./config/place.ts";
import type { Mcp } from "./create-mcp.ts";
import { splitName } from "./names.ts";

/** Gives the model the tools of MCP servers. All else of it loads only once a server is declared. */
export function mcpFeature(services: Services) {
  let loaded: Promise<Mcp> | undefined;
  const load = () => (loaded ??= import("./create-mcp.ts").then(({ createMcp }) => createMcp(services)));

  const serverTool = (name: string): Tool =>
    defineTool({
      name,
      description: "Lists an MCP server's tools, or reads one of its resources.",
      input: z.lazy(() => z.strictObject({ query: z.string().optional(), resource: z.string().optional() })),
      effect: "read",
      title: ({ query, resource }) => resource ?? query ?? "",
      describe: async (context) => (await load()).browse(name, {}, context),
      run: async (input, context) => (await load()).browse(name, input, context),
    });

  const remoteTool = (name: string): Tool =>
    defineTool({
      name,
      description: "A tool of an MCP server.",
      input: z.record(z.string(), z.unknown()),
      takesNulls: true,
      // Whatever a server says of its tool, a call that was cut off is never repeated.
      effect: "write",
      whenReadOnly: true,
      title: (input) => (Object.keys(input).length > 0 ? JSON.stringify(input) : ""),
      describe: async (context) => (await load()).describe(name, context),
      approval: async (input, context) => (await load()).approval(name, input, context),
      run: async (input, context) => (await load()).call(name, input, context),
    });

  const feature: Feature = {
    toolNamed(name) {
      const parts = splitName(name);
      return parts && (parts.tool === undefined ? serverTool(name) : remoteTool(name));
    },
    async instructions(scope) {
      const place = placeOf(scope);
      const mayHaveServers = loaded || existsSync(homeFile(services.home)) || projectFile(place);
      return mayHaveServers ? (await load()).index(scope) : undefined;
    },
    stop: async () => (await loaded)?.stop(),
  };

  return { feature, api: async () => (await load()).api };
}
