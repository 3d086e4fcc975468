import { ShrimpError } from "@shrimp/types";
import * as z from "zod";
import { headline } from "../../kernel/clip.ts";
import { defineTool } from "../../kernel/tool.ts";
import { untrusted } from "../../services/untrusted.ts";
import { refuseSecrets } from "./address-rules.ts";
import type { WebDependencies } from "./fetch-page.ts";
import { lifetimeOf } from "./freshness.ts";
import { MAX_RESULTS, SEARCH_SERVICES, type SearchService } from "./search-services.ts";

function resultsIn(body: Buffer, service: SearchService) {
  try {
    return service.results(JSON.parse(body.toString()));
  } catch {
    throw new ShrimpError("failed", `The answer is not that of ${service.name}. Check web.search and web.search_url.`);
  }
}

function formatResults(body: Buffer, service: SearchService): string {
  const entries = resultsIn(body, service)
    .slice(0, MAX_RESULTS)
    .map(({ title, url, snippet }) => [headline(title, 200), headline(url, 1000), headline(snippet, 500)]);
  return entries.length > 0 ? untrusted(entries.map((lines) => lines.join("\n").trim()).join("\n\n")) : "No results.";
}

/** The user chose the service, so it needs no grant and may be on a private address. Its redirects are not followed. */
export function searchTool({ store, clock, download }: WebDependencies) {
  return defineTool({
    name: "web_search",
    description: "Search the web: {query}. Gives titles, addresses and snippets.",
    input: z.lazy(() => z.strictObject({ query: z.string().trim().min(1).max(400) })),
    effect: "read",
    available: ({ settings }) => settings().web.search !== undefined,
    title: ({ query }) => query,
    async run({ query }, { settings, environment, redact, signal }) {
      refuseSecrets(query, redact);
      const { search, search_url } = settings().web;
      if (!search) throw new ShrimpError("bad_config", "Web search has been switched off.");
      const service = SEARCH_SERVICES[search];
      const { url, headers } = service.request(query, search_url, environment);
      const key = `web_search:${url.host}${url.pathname}:${query}`;
      const cached = store.toolCache.get(key);
      if (cached !== undefined) return cached;

      const request = { url, headers: { accept: "application/json", ...headers }, environment, signal };
      const response = await download(request, ({ status }) => status === 200);
      if (!response.body) {
        const advice = service.advice[response.status] ?? "";
        throw new ShrimpError("failed", `${service.name} answered with status ${response.status}. ${advice}`.trim());
      }
      const output = redact(formatResults(response.body, service));
      const lifetime = lifetimeOf(response, clock.now());
      if (lifetime > 0) store.toolCache.set(key, output, lifetime);
      return output;
    },
  });
}
