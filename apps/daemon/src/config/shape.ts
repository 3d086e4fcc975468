// Walks the settings schema, so that no list of keys has to be kept beside it.
import { Settings } from "@shrimp/types";
import * as z from "zod";

type Schema = z.core.$ZodType;

function unwrap(schema: Schema): Schema {
  // Its `unwrap` would build the schema again each time.
  if (schema instanceof z.ZodLazy) return unwrap(schema._zod.innerType);
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

/** `Day-USD` means `day_usd`. */
export const plainKey = (key: string) => key.trim().toLowerCase().replaceAll("-", "_");

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads values as people write them: any letter case, quoted numbers, one item for a list, and empty for unset. */
export function normalise(value: unknown, wrapped: Schema = Settings): unknown {
  const schema = unwrap(wrapped);
  if (value === null || value === "") return undefined;
  if (schema instanceof z.ZodObject && isMapping(value)) {
    const entries = Object.entries(value).map(([written, inner]) => {
      const key = plainKey(written);
      return Object.hasOwn(schema.shape, key) ? [key, normalise(inner, schema.shape[key])] : [written, inner];
    });
    return Object.fromEntries(entries);
  }
  if (schema instanceof z.ZodRecord && isMapping(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, normalise(inner, schema.valueType)]));
  }
  if (typeof value !== "string") return value;
  if (schema instanceof z.ZodArray) return [value];
  if (schema instanceof z.ZodEnum) return value.trim().toLowerCase();
  return schema instanceof z.ZodNumber && /^\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value.trim();
}

/** Splits a dotted key by the schema, since a model's name in `prices` may itself hold dots. Undefined if there is no such setting. */
export function pathOf(key: string, wrapped: Schema = Settings): string[] | undefined {
  const schema = unwrap(wrapped);
  const [head = "", ...rest] = key.split(".");
  if (schema instanceof z.ZodRecord) {
    const cut = key.lastIndexOf(".");
    const field = cut > 0 ? pathOf(key.slice(cut + 1), schema.valueType) : undefined;
    return field ? [key.slice(0, cut), ...field] : [key];
  }
  if (!(schema instanceof z.ZodObject) || !Object.hasOwn(schema.shape, plainKey(head))) return undefined;
  const tail = rest.length > 0 ? pathOf(rest.join("."), schema.shape[plainKey(head)]) : [];
  return tail && [plainKey(head), ...tail];
}

/** The keys that a mapping at this path may have. */
export function keysAt(path: readonly PropertyKey[], wrapped: Schema = Settings): string[] {
  const schema = unwrap(wrapped);
  const [head, ...rest] = path;
  if (schema instanceof z.ZodRecord) return keysAt(rest, schema.valueType);
  if (!(schema instanceof z.ZodObject)) return [];
  return head === undefined ? Object.keys(schema.shape) : keysAt(rest, schema.shape[String(head)]);
}

/** Every single setting, by its path, unset ones included. */
export function leavesOf(value: unknown, wrapped: Schema = Settings, path: string[] = []): [string[], unknown][] {
  const schema = unwrap(wrapped);
  if (!isMapping(value)) return [[path, value]];
  const inner = (key: string) =>
    schema instanceof z.ZodRecord ? schema.valueType : (schema as z.ZodObject).shape[key];
  const keys = schema instanceof z.ZodObject ? Object.keys(schema.shape) : Object.keys(value);
  if (keys.length === 0) return [[path, value]];
  return keys.flatMap((key) => leavesOf(value[key], inner(key), [...path, key]));
}
