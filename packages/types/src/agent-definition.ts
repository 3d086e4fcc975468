import * as z from "zod";

function isPattern(source: string): boolean {
  try {
    return new RegExp(`${source}|`).exec("")?.length === 2;
  } catch {
    return false;
  }
}

/** How another coding agent is started, left and resumed. docs/agents.md explains each field. */
export const AgentDefinition = z.lazy(() => {
  const words = z.array(z.string().regex(/^[^\0]+$/, "must be text"));
  const variable = z.string().regex(/^[a-z_]\w*$/i, "must be the name of a variable");
  const pathBelow = z.string().regex(/^(?![/~])(?!(.*\/)?\.\.(\/|$))./, "must be a relative path with no `..`");

  return z
    .strictObject({
      command: words.min(1),
      start: words,
      resume: words.refine((list) => list.join().includes("{id}"), "must hold {id}"),
      headless: words,
      leave: words,
      ready: z.string(),
      pause_ms: z.int().min(1).max(10_000),
      id_pattern: z.string().refine(isPattern, "must be a regular expression with one group"),
      folder: pathBelow,
      folder_variable: variable,
      transcript: pathBelow.regex(/\{(short_)?id\}[^/]*$/, "must end in a name that holds {id} or {short_id}"),
      purge: words.refine((list) => list.join().includes("{id}"), "must hold {id}"),
      variables: z.array(variable),
      environment: z.array(z.string().regex(/^[a-z_]\w*=[^\0]*$/i, "must be NAME=value")),
      files: z.array(pathBelow),
      hosts: words,
    })
    .partial();
});
export type AgentDefinition = z.output<typeof AgentDefinition>;
