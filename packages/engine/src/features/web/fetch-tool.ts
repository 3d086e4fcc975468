import { ShrimpError } from "@shrimp/types";
import * as z from "zod";
import { headline } from "../../kernel/clip.ts";
import { defineTool, type ToolResult } from "../../kernel/tool.ts";
import type { Interactions } from "../../services/interactions.ts";
import { hostGate } from "../../services/network.ts";
import { untrusted } from "../../services/untrusted.ts";
import { type Page, pageFetcher, type WebDependencies } from "./fetch-page.ts";

/** An error page is rarely worth more. */
const ERROR_BYTES = 2000;

function excerptOf({ url, status, text }: Page, offset: number, outputLimit: number): ToolResult {
  const ok = status >= 200 && status < 300;
  if (ok && offset > 0 && offset >= text.length)
    throw new ShrimpError("invalid_params", `The page has only ${text.length} characters.`);
  const from = ok ? offset : 0;
  const room = new Uint8Array(ok ? outputLimit : Math.min(outputLimit, ERROR_BYTES));
  const to = from + new TextEncoder().encodeInto(text.slice(from), room).read;
  const lines = [
    `${headline(url.href, 500)}${ok ? "" : ` answered with status ${status}.`}`,
    untrusted(text.slice(from, to).toWellFormed()),
    ok && to < text.length && `[Characters ${from} to ${to} of ${text.length}. Go on with offset ${to}.]`,
  ];
  return { ok, output: lines.filter(Boolean).join("\n") };
}

export function fetchTool(dependencies: WebDependencies & { interactions: Interactions }) {
  const fetchPage = pageFetcher(dependencies);
  return defineTool({
    name: "web_fetch",
    description:
      "Read a web page as Markdown: {url, offset?}. The user is asked about each new host. A long page is cut, with a note on how to go on.",
    input: z.lazy(() =>
      z.strictObject({
        url: z.string().trim().min(1).max(8000),
        offset: z.int().min(0).default(0).describe("First character, from 0"),
      }),
    ),
    effect: "read",
    title: ({ url }) => url,
    async run({ url, offset }, context) {
      const gate = hostGate(dependencies.interactions, context, `Fetch ${url}`);
      return excerptOf(await fetchPage(url, gate, context), offset, context.outputLimit);
    },
  });
}
