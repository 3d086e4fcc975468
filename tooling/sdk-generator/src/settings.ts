import { Settings } from "@shrimp/types";
import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

function rows(schema: Schema, path: string[]): string[] {
  if (schema.properties) {
    return Object.entries(schema.properties).flatMap(([key, inner]) => rows(inner as Schema, [...path, key]));
  }
  const fallback = schema.default === undefined ? "" : `\`${JSON.stringify(schema.default).replaceAll('"', "")}\``;
  const choices = schema.enum ? ` One of ${schema.enum.map((value) => `\`${value}\``).join(", ")}.` : "";
  return [`| \`${path.join(".")}\` | ${fallback} | ${schema.description}${choices} |`];
}

export function renderSettings(): string {
  return [
    "# Settings",
    "",
    "Set these with `shrimp config set KEY VALUE`, or in `shrimp.yml`. See [Configuration](configuration.md).",
    "",
    "| Key | Default | Meaning |",
    "|---|---|---|",
    ...rows(z.toJSONSchema(Settings, { io: "input" }), []),
  ].join("\n");
}

export function renderDefaults(): string {
  return `import type { Settings } from "../settings.ts";

/** What \`Settings.parse({})\` gives. */
export const DEFAULT_SETTINGS: Settings = ${JSON.stringify(Settings.parse({}), null, 2)};
`;
}
