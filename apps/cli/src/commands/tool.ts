import { type Client, type LiveSession, liveSession } from "@shrimp/sdk/node";
import type { Interaction, InteractionId } from "@shrimp/types";
import { clientEnvironment } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { readJson } from "../command-line/json-text.ts";
import { json, operand, option, optional } from "../command-line/parameters.ts";
import { folder, text } from "../command-line/values.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { EXIT } from "../exit.ts";
import { answer } from "../progress/follow.ts";
import { type Answerer, describeWaiting, terminalAnswerer } from "../progress/interactions.ts";
import { printDocument, printJson, report } from "../terminal/output.ts";
import { paintErr } from "../terminal/style.ts";

const CHANNEL = "tool";

/** A folder's calls share a session, so that one can follow the background job of another. */
async function sessionIn(client: Client, cwd: string) {
  const { sessions } = await client.session.list({ channel: CHANNEL, cwd, limit: 1 });
  const open = sessions.find((session) => session.cwd === cwd);
  return open ? { ...open, session_id: open.id } : client.session.create({ channel: CHANNEL, cwd });
}

/** Asks on the terminal for what the call needs. Without one it says how to answer from elsewhere, and resolves. */
function attend(client: Client, live: LiveSession, answerer: Answerer | undefined, ofOthers: Interaction[]) {
  let shown: InteractionId | undefined;
  return new Promise<"waiting">((resolve, reject) => {
    live.subscribe(({ view }) => {
      const waiting = view?.interactions.find(({ id }) => !ofOthers.some((other) => other.id === id));
      if (!waiting || waiting.id === shown) return;
      shown = waiting.id;
      if (answerer) return void answer(client, live, answerer, waiting).catch(reject);
      report(describeWaiting(paintErr, waiting));
      resolve("waiting");
    });
  });
}

const tool = command({
  name: "tool",
  summary: "Call one of the model's tools yourself, under the same rules",
  parameters: {
    name: operand("NAME", text),
    input: optional("JSON | -", text),
    in: option("DIR", folder, "The folder to work in. The current one by default"),
    resume: option("KEY", text, "Take up the call that was left waiting under this key, and do not make it again"),
    json,
  },
  async run({ name, input = "{}", in: cwd = process.cwd(), resume, json }) {
    const given = await readJson<Record<string, unknown>>(input, "The arguments are");
    const client = await connectDaemon();
    const { session_id, conversation_id } = await sessionIn(client, cwd);
    const answerer = terminalAnswerer();
    const ofOthers = resume ? [] : (await client.interaction.list({ conversation_id })).interactions;
    // The daemon keeps the result of a call that has a key.
    const idempotency_key = resume ?? (answerer ? undefined : `${Date.now().toString(36)}-${process.pid}`);
    const environment = clientEnvironment(process.env);
    const result = await Promise.race([
      new Promise<"interrupted">((resolve) => process.on("SIGINT", () => resolve("interrupted"))),
      client.tool.call({ session_id, name, arguments: given, idempotency_key, environment }),
      attend(client, liveSession(client, session_id), answerer, ofOthers),
    ]);
    if (result === "waiting") {
      report(
        `The call goes on once it is answered. For its result, repeat this command with: --resume ${idempotency_key}`,
      );
      return EXIT.needsUser;
    }
    if (result === "interrupted") {
      await client.session.cancel({ session_id });
      report("Cancelled.");
      return EXIT.interrupted;
    }
    if (json) printJson(result);
    else printDocument(result.output.replace(/(?<=[^\n])$/, "\n"));
    return result.ok ? EXIT.done : EXIT.failed;
  },
});

export const commands = [tool];
