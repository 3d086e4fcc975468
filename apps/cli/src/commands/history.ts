import { relative } from "node:path";
import { command } from "../command-line/command.ts";
import { json, option, optional } from "../command-line/parameters.ts";
import { count, text } from "../command-line/values.ts";
import { chosenRemote, localFolder } from "../daemon/chosen-remote.ts";
import { connectDaemon } from "../daemon/connection.ts";
import { collect } from "../daemon/pages.ts";
import { realPath } from "../experience/real-path.ts";
import { verdictOf } from "../runs/verdict.ts";
import { printList } from "../terminal/columns.ts";
import { localTime } from "../terminal/format.ts";

const history = command({
  name: "history",
  summary: "List the runs and chats that changed a file or folder, and why",
  parameters: { path: optional("PATH", text), limit: option("N", count, "How many; 50 by default"), json },
  async run({ path: given = localFolder(), limit = 50, json }) {
    const path = given && realPath(given);
    const client = await connectDaemon();
    printList(await collect("entries", (page) => client.work.history({ ...page, path }), limit), {
      json,
      name: "entries",
      empty: `No run or chat has changed ${path ?? "a file"}.`,
      cells: {
        WHEN: (entry) => localTime(entry.created_at),
        BY: ({ run, conversation_id }) => (run ? `run ${run.run_id}` : `conversation ${conversation_id}`),
        RESULT: ({ run }) => run && `${verdictOf(run).label}${run.is_taken ? ", taken" : ""}`,
        CHANGE: (entry) => entry.change,
        FILE: (entry) => (chosenRemote() ? entry.path : relative(".", entry.path)),
        WHY: (entry) => entry.why,
      },
    });
  },
});

export const commands = [history];
