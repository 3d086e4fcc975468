import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { ShrimpError } from "@shrimp/types/core";
import { thousands, undoneLines } from "../../terminal/format.ts";
import { oneLine, plain } from "../../terminal/plain-text.ts";
import { say, takeBack } from "../actions.ts";
import type { App } from "../app.ts";
import { among } from "../input/picker.ts";
import { environment } from "../work/models.ts";
import type { SlashCommand } from "./slash-command.ts";

const here = (app: App) => ({ conversation_id: app.requireWork().view().conversation_id });

export const conversationCommands: SlashCommand[] = [
  {
    name: "compact",
    argument: "[FOCUS]",
    summary: "Summarise older messages to make room",
    async run({ app, client, argument }) {
      const request = { ...here(app), focus: argument || undefined, environment: environment() };
      const { tokens_before, tokens_after } = await client.conversation.compact(request);
      app.note("success", `The context went from ${thousands(tokens_before)} to ${thousands(tokens_after)} tokens.`);
    },
  },
  {
    name: "undo",
    summary: "Take back the last turn and its file changes",
    async run({ app, client }) {
      const undone = await client.conversation.undo(here(app));
      await app.requireWork().live.resync();
      app.note("success", undoneLines(undone));
      app.composer.restore(undone.text);
    },
  },
  {
    name: "fork",
    summary: "Go on in a copy, from any reply",
    async run({ app, client }) {
      if (app.requireWork().place.remote) {
        await app.open(await client.conversation.fork(here(app)));
        return;
      }
      const replies = app
        .requireWork()
        .view()
        .nodes.flatMap((node) =>
          node.kind === "message" && node.role === "assistant" && node.source_entry_id && node.text.trim()
            ? { value: node.source_entry_id, label: oneLine(node.text, 200) }
            : [],
        );
      const message_id = await app.pick({ title: "Fork after which reply?", search: among(replies.reverse()) });
      if (!message_id) return;
      await app.open(await client.conversation.fork({ ...here(app), message_id }));
      app.note("success", "This is the copy. /back returns to the original.");
    },
  },
  {
    name: "rename",
    argument: "TITLE",
    summary: "Set the title",
    async run({ app, client, argument }) {
      await client.conversation.rename({ ...here(app), title: argument });
      app.note("success", `Renamed to "${argument}".`);
    },
  },
  {
    name: "export",
    argument: "[FILE]",
    summary: "Write it to a new file, as Markdown or .json",
    async run({ app, client, argument }) {
      const path = resolve(argument.replace(/^~(?=\/)/, homedir) || `conversation-${here(app).conversation_id}.md`);
      if (existsSync(path)) throw new ShrimpError("conflict", `${path} exists already. Give another name.`);
      const format = /\.json$/i.test(path) ? "json" : "markdown";
      writeFileSync(path, (await client.conversation.export({ ...here(app), format })).content, { flag: "wx" });
      app.note("success", `Wrote ${path}`);
    },
  },
  {
    name: "copy",
    summary: "Copy the last reply",
    async run({ app }) {
      const messages = app
        .requireWork()
        .view()
        .nodes.filter((node) => node.kind === "message");
      const reply = messages.findLast(({ role, text }) => role === "assistant" && text.trim());
      if (!reply) throw new ShrimpError("not_found", "There is no reply to copy yet.");
      app.screen.terminal.write(`\x1b]52;c;${Buffer.from(plain(reply.text)).toString("base64")}\x07`);
      app.note("success", "Asked the terminal to copy the last reply.");
    },
  },
  {
    name: "queue",
    argument: "[TEXT]",
    summary: "Send TEXT after this turn, or edit a queued message",
    async run({ app, argument }) {
      if (argument) return say(app, argument, "follow_up");
      const queue = app.work?.view().queue ?? [];
      if (queue.length === 0) return app.note("info", "Nothing is queued.");
      const options = queue.map((value) => ({ value, label: oneLine(value.text, 200) }));
      const message = await app.pick({ title: "Take a message back into the editor", search: among(options) });
      if (message) await takeBack(app, [message]);
    },
  },
];
