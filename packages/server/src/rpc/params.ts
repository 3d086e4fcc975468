import { isObject, type MethodName, ShrimpError } from "@shrimp/types";
import type * as z from "zod";

const SHOWN_ISSUES = 5;
/** One more than any array in the contract is bounded by. */
const SAMPLE_ITEMS = 1001;

export function shorten(text: string): string {
  return text.length > 100 ? `${text.slice(0, 100).toWellFormed()}…` : text;
}

interface Method {
  params: z.ZodObject;
  lacks: Record<string, string>;
}

function describe(issue: z.core.$ZodIssue, { params, lacks }: Method): string {
  if (issue.code === "unrecognized_keys" && issue.path.length === 0) {
    const known = `it takes ${Object.keys(params.shape).join(", ") || "none"}`;
    const why = Object.entries(lacks).find(([name]) => issue.keys.includes(name))?.[1] ?? known;
    return `${shorten(issue.keys.join(", "))}: no such parameter (${why})`;
  }
  const field = shorten(issue.path.join("."));
  if (issue.input === undefined) return `${field}: is required`;
  return `${field}: ${issue.message.replace(/^Invalid input: /, "")}`;
}

function validate(name: MethodName, method: Method, params: unknown): unknown {
  // Compiling a parser for each method would take longer than it saves.
  const { data, error } = method.params.safeParse(params, { reportInput: true, jitless: true });
  if (!error) return data;
  const causes = error.issues.slice(0, SHOWN_ISSUES).map((issue) => describe(issue, method));
  if (error.issues.length > SHOWN_ISSUES) causes.push("and more");
  throw new ShrimpError("invalid_params", `Invalid parameters for ${name}. ${causes.join("; ")}.`);
}

/** Validates a call's parameters and fills in their defaults. The error names each field at fault, never its value. */
export function parseParams(name: MethodName, method: Method, params: unknown = {}): unknown {
  // Clients that pass parameters by position send `[]` when there are none.
  if (Array.isArray(params) && params.length === 0) return validate(name, method, {});
  if (!isObject(params)) {
    throw new ShrimpError("invalid_params", `${name} takes its parameters by name. Pass an object, not an array.`);
  }

  // zod reports on every item before it looks at an array's length, which for millions of items takes gigabytes.
  const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > SAMPLE_ITEMS;
  if (Object.values(params).some(isLong)) {
    const sample = Object.entries(params).map(([key, value]) => [
      key,
      isLong(value) ? value.slice(0, SAMPLE_ITEMS) : value,
    ]);
    validate(name, method, Object.fromEntries(sample));
  }
  return validate(name, method, params);
}
