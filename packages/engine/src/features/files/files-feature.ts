import type { Files } from "@shrimp/host";
import { ShrimpError } from "@shrimp/types";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import type { Redact } from "../../kernel/redaction.ts";
import { defineTool } from "../../kernel/tool.ts";

const path = z.string().min(1);

/** The model has only seen a marker where the secret is, and writing that back would destroy the secret. */
function refuseMarker(text: string, redact: Redact): void {
  const name = redact.markerIn(text);
  if (name)
    throw new ShrimpError(
      "invalid_params",
      `The text holds the marker that stands for ${name}, not its value. Use edit on the lines around it.`,
    );
}

/** Lets the model read, search and change files. */
export function filesFeature({ files }: { files: Files }): Feature {
  const read = defineTool({
    name: "read",
    description: "Read a text file or image, or list a folder. A long file is cut, with a note on how to go on.",
    input: z.strictObject({
      path,
      offset: z.int().min(0).optional().describe("First line, from 1"),
      limit: z.int().min(1).optional().describe("Number of lines"),
    }),
    effect: "read",
    offer: "core",
    title: ({ path, offset }) => (offset ? `${path}:${offset}` : path),
    async run({ path, offset, limit }, { workspace, outputLimit }) {
      const content = await files.read(workspace, path, { offset: offset || undefined, limit, maxBytes: outputLimit });
      if (content.kind !== "image") return content.text;
      const { mediaType, data } = content;
      return { ok: true, output: `The image ${path} (${mediaType}).`, images: [{ type: "image", mediaType, data }] };
    },
  });

  const write = defineTool({
    name: "write",
    description: "Create a file or replace all of it. Missing folders are made. To change part of a file, use edit.",
    input: z.strictObject({ path, content: z.string() }),
    effect: "write",
    offer: "core",
    title: ({ path }) => path,
    target: ({ path }) => path,
    async run({ path, content }, { workspace, redact }) {
      refuseMarker(content, redact);
      const written = await files.write(workspace, path, content);
      return `${written.created ? "Created" : "Replaced"} ${path}.`;
    },
  });

  const edit = defineTool({
    name: "edit",
    description:
      "Replace exact text in a file. `old` must occur once, so include enough lines around it, unless `all` is set.",
    input: z.strictObject({ path, old: z.string().min(1), new: z.string(), all: z.boolean().optional() }),
    effect: "write",
    offer: "core",
    title: ({ path }) => path,
    target: ({ path }) => path,
    async run({ path, all = false, ...change }, { workspace, redact }) {
      refuseMarker(change.new, redact);
      const { count, line, loose } = await files.edit(workspace, path, { ...change, all });
      const where = count === 1 ? `at line ${line}` : `in ${count} places, from line ${line}`;
      return `Edited ${path} ${where}.${loose ? " The white space in `old` differed from the file's; check the result." : ""}`;
    },
  });

  const search = defineTool({
    name: "search",
    description:
      "Find lines by regular expression (ripgrep), or, with no pattern, file names by glob. Ignored files are skipped.",
    input: z.strictObject({
      pattern: z.string().optional(),
      glob: z.string().optional().describe("Such as *.ts or src/**"),
      path: z.string().optional().describe("A folder or file to search in"),
      ignore_case: z.boolean().optional(),
      context: z.int().min(0).max(20).optional().describe("Lines around each match"),
    }),
    effect: "read",
    offer: "core",
    title: ({ pattern, glob, path }) => [pattern, glob, path].filter(Boolean).join(" "),
    run: ({ pattern, glob, path, ignore_case, context }, { workspace, outputLimit, signal }) =>
      files.search(workspace, {
        pattern: pattern || undefined,
        glob: glob || (pattern ? undefined : "*"),
        path: path || undefined,
        ignoreCase: ignore_case,
        context,
        maxBytes: outputLimit,
        signal,
      }),
  });

  return {
    tools: [read, write, edit, search],
    instructions: ({ workspace, scratch }) =>
      scratch
        ? `You work in ${workspace.cwd}, a scratch folder, because the user did not start you in a project. You can write only there.`
        : `You work in ${workspace.cwd}; relative paths start there. You can write only inside ${workspace.root}.`,
  };
}
