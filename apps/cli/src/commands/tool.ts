import { type Client, liveSession, ShrimpError } from "@shrimp/sdk/node";
import type { Interaction, InteractionId, Params } from "@shrimp/types";
import { clientEnvironment } from "@shrimp/types/core";
import { command } from "../command-line/command.ts";
import { readJson } from "../command-line/json-text.ts";
import { json, operand, option, optional } from "../command-line/parameters.ts";
import { folder, text } from "../command-line/values.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { EXIT } from "../exit.ts";
import { answer } from "../progress/follow.ts";
import { describeWaiting, terminalAnswerer } from "../progress/interactions.ts";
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
function attend(client: Client, call: Params<"tool.status">) {
  const live = liveSession(client, call.session_id);
  const answerer = terminalAnswerer();
  let shown: InteractionId | undefined;
  let seen: Interaction[] | undefined;

  return new Promise<"waiting">((resolve, reject) => {
    /** The session's other calls and its background jobs may be waiting too. */
    async function takeUp(ofSession: Interaction[]): Promise<void> {
      const { interactions } = await client.tool.status(call);
      const waiting = ofSession.find(({ id }) => interactions.some((own) => own.id === id));
      if (!waiting || waiting.id === shown) return;
      shown = waiting.id;
      if (answerer) return answer(client, live, answerer, waiting);
      report(describeWaiting(paintErr, waiting));
      resolve("waiting");
    }

    live.subscribe(({ view }) => {
      if (!view || view.interactions === seen) return;
      seen = view.interactions;
      if (seen.length > 0) takeUp(seen).catch(reject);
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
    const { session_id } = await sessionIn(client, cwd);
    const call = { session_id, idempotency_key: resume ?? `${Date.now().toString(36)}-${process.pid}` };
    if (resume && !(await client.tool.status(call)).known) {
      throw new ShrimpError(
        "not_found",
        `No call in ${cwd} has the key ${resume}. A restart of the daemon drops one that waits. To make it anew, leave out --resume.`,
      );
    }
    const environment = clientEnvironment(process.env);
    const result = await Promise.race([
      new Promise<"interrupted">((resolve) => process.on("SIGINT", () => resolve("interrupted"))),
      client.tool.call({ ...call, name, arguments: given, environment }),
      attend(client, call),
    ]);
    if (result === "waiting") {
      report(
        `The call goes on once it is answered. For its result, repeat this command with: --resume ${call.idempotency_key}`,
      );
      return EXIT.needsUser;
    }
    if (result === "interrupted") {
      await client.tool.cancel(call);
      report("Cancelled.");
      return EXIT.interrupted;
    }
    if (json) printJson(result);
    else printDocument(result.output.replace(/(?<=[^\n])$/, "\n"));
    return result.ok ? EXIT.done : EXIT.failed;
  },
});

export const commands = [tool];
