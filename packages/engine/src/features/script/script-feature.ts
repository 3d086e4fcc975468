import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import { defineTool } from "../../kernel/tool.ts";
import type { ScriptDependencies } from "./run-script.ts";

const DESCRIPTION = `Many calls in one step: {code}, JavaScript with await tools.NAME({…}).
The code is the body of an async function. You get back only what it logs with console.log and what it returns.
A call gives the text that you would get, with any note on what was cut, so change files with edit. A failed call, such as a command with a non-zero status, throws an error that has \`output\`. Reads in a Promise.all run side by side.
There are also crypto.uuid_v4(), crypto.sha256(text), base64.encode(text) and base64.decode(text), but no imports, timers, fetch or Node.`;

/** Lets the model run JavaScript that calls the other tools, so that many steps cost one model call. */
export function scriptFeature(dependencies: ScriptDependencies): Feature {
  const script = defineTool({
    name: "script",
    description: DESCRIPTION,
    input: z.lazy(() => z.strictObject({ code: z.string().min(1).max(1_000_000) })),
    // It changes nothing itself. Its calls are checked, checkpointed and journalled one by one.
    effect: "idempotent",
    whenReadOnly: true,
    title: ({ code }) => code,
    run: async ({ code }, context) => (await import("./run-script.ts")).runScript(dependencies, code, context),
  });
  return { tools: [script] };
}
