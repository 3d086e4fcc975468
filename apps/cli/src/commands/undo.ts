import { command } from "../command-line/command.ts";
import { json, option } from "../command-line/parameters.ts";
import { sessionId } from "../command-line/values.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { sessionOrLatest } from "../daemon/sessions.ts";
import { undoneLines } from "../terminal/format.ts";
import { print, printJson } from "../terminal/output.ts";

const undo = command({
  name: "undo",
  summary: "Take back the last turn: its messages and its file changes",
  parameters: { session: option("ID", sessionId, "The session. This folder's latest by default"), json },
  async run({ session, json }) {
    const client = await connectDaemon();
    const { conversation_id } = await sessionOrLatest(client, session);
    const undone = await client.conversation.undo({ conversation_id });
    if (json) return printJson(undone);
    print(undoneLines(undone));
  },
});

export const commands = [undo];
