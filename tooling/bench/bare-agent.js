// The least that an agent on Node can do in a step, for the `step-floor` benchmark. It has no sandbox, checks nothing and
// tells nobody. Arguments: the model's URL, a prompt and, for the commits that Shrimp waits for, a database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import Sqlite from "better-sqlite3";

const [url, prompt, path] = process.argv.slice(2);
const database = path && new Sqlite(path).exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
const insert = database?.exec("CREATE TABLE IF NOT EXISTS log (entry)").prepare("INSERT INTO log VALUES (?)");
const commit = (entry) => insert?.run(JSON.stringify(entry));

// Node forks slowly, so a resident shell starts each command's own.
const starter = spawn("bash", ["-c", 'while read -r line; do echo "$(bash -c "$line")"; done']);
const tools = {
  read: ({ path }) => readFileSync(path, "utf8"),
  async bash({ command }) {
    commit(command);
    starter.stdin.write(`${command}\n`);
    return String(await once(starter.stdout, "data"));
  },
};

const messages = [{ role: "user", content: prompt }];
for (;;) {
  commit(messages.slice(-2));
  const asked = request(`${url}/chat/completions`, { method: "POST" }).end(JSON.stringify({ stream: true, messages }));
  const events = (await text((await once(asked, "response"))[0])).match(/(?<=^data: )\{.*/gm);
  const deltas = events.flatMap((event) => JSON.parse(event).choices?.[0]?.delta ?? []);
  const pieces = deltas.flatMap((delta) => delta.tool_calls ?? []);
  const [call] = pieces;
  if (!call) {
    console.log(deltas.map(({ content }) => content).join(""));
    break;
  }
  call.function.arguments = pieces.map((piece) => piece.function.arguments).join("");
  const content = await tools[call.function.name](JSON.parse(call.function.arguments));
  messages.push({ role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: call.id, content });
}
starter.stdin.end();
