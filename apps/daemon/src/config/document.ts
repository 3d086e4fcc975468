import { Settings, ShrimpError } from "@shrimp/types";
import type { Document, Pair } from "yaml";
import type * as z from "zod";
import { keysAt, normalise, plainKey } from "./shape.ts";

/** Loaded on first use, since most homes have no settings file. */
const loadYaml = (): typeof import("yaml") => require("yaml");

const sameKey = (a: unknown, b: unknown) => plainKey(String(a)) === plainKey(String(b));

/** The pairs along a path, as far as the document has them, however it spells their keys. */
function pairsAlong(document: Document, path: readonly PropertyKey[]): Pair[] {
  const pairs: Pair[] = [];
  for (const key of path) {
    const parent = pairs.length > 0 ? pairs.at(-1)?.value : document.contents;
    const pair = loadYaml().isMap(parent) ? parent.items.find((item) => sameKey(item.key, key)) : undefined;
    if (!pair) break;
    pairs.push(pair);
  }
  return pairs;
}

function describeIssue(issue: z.core.$ZodIssue): { path: PropertyKey[]; cause: string } {
  if (issue.code !== "unrecognized_keys") {
    return {
      path: issue.path,
      cause: `${issue.path.join(".") || "The file must hold lines like `model: provider/name`"}: ${issue.message}`,
    };
  }
  const path = [...issue.path, ...issue.keys.slice(0, 1)];
  return {
    path,
    cause: `There is no setting ${path.join(".")}. The settings there are: ${keysAt(issue.path).join(", ")}`,
  };
}

export interface SettingsDocument {
  settings: Settings;
  /** Whether the file itself sets this path. */
  has(path: readonly string[]): boolean;
}

/** Parses shrimp.yml. `explain` words the error from its line and cause. */
export function parseSettings(source: string, explain: (line: number, cause: string) => string): SettingsDocument {
  const { parseDocument, LineCounter, isNode } = loadYaml();
  const lineCounter = new LineCounter();
  const uniqueKeys = (a: unknown, b: unknown) => sameKey(a, b);
  const document = parseDocument(source, { lineCounter, prettyErrors: false, uniqueKeys });
  const refuse = (offset: number, cause: string) =>
    new ShrimpError("bad_config", explain(lineCounter.linePos(offset).line, cause));

  const [error] = document.errors;
  if (error) throw refuse(error.pos[0], error.message);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    throw refuse(Math.max(0, source.indexOf("*")), String(cause));
  }
  // Compiling a parser would take longer than it saves.
  const parsed = Settings.safeParse(normalise(value) ?? {}, { jitless: true });
  if (parsed.success)
    return { settings: parsed.data, has: (path) => pairsAlong(document, path).length === path.length };

  const { path, cause } = describeIssue(parsed.error.issues[0] as z.core.$ZodIssue);
  const key = pairsAlong(document, path).at(-1)?.key;
  throw refuse(isNode(key) ? (key.range?.[0] ?? 0) : 0, cause);
}

/** Changes one setting in the source text, keeping comments, order and line ends. Null removes it. */
export function withSetting(source: string, path: readonly string[], value: string | null): string {
  const { parseDocument, isMap, isScalar } = loadYaml();
  const document = parseDocument(source);
  const pairs = pairsAlong(document, path);
  const spelt = path.map((key, index) => (pairs[index] ? String(pairs[index].key) : key));

  if (value === null) {
    if (pairs.length === path.length) document.deleteIn(spelt);
  } else {
    const given = parseDocument(value);
    const parent = pairs.length < path.length ? pairs.at(-1) : undefined;
    if (parent && !isMap(parent.value)) parent.value = document.createNode({});
    if (isScalar(document.contents)) document.contents = null;
    document.setIn(spelt, given.errors.length > 0 || given.contents === null ? value : given.toJS());
  }
  const isEmpty = document.contents === null || (isMap(document.contents) && document.contents.items.length === 0);
  const text = isEmpty ? document.toString().replace(/^(\{\}|null)\n/m, "") : document.toString({ lineWidth: 0 });
  return source.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}
