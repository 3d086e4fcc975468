import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { MAX_ATTACHMENT_BYTES, ShrimpError } from "@shrimp/types";
import * as z from "zod";
import { defineTool } from "../../kernel/tool.ts";
import type { Parts } from "./link.ts";
import { addressOf } from "./routes.ts";

const refusal = (message: string) => new ShrimpError("invalid_params", message);

async function readWithin(folder: string, name: string): Promise<Buffer> {
  const path = join(await realpath(folder), name);
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(() => {
    throw refusal(`There is no file ${name} that can be read.`);
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile() || (await realpath(path)) !== path) throw refusal(`${name} is not a plain file.`);
    if (stats.size === 0) throw refusal(`${name} is empty.`);
    if (stats.size > MAX_ATTACHMENT_BYTES) throw new ShrimpError("limit_exceeded", `${name} is larger than 20 MB.`);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

/** Exists only in a channel's chats, so that it costs other conversations nothing. */
export function sendFileTool({ store, files, post, setup }: Parts) {
  const isInUse = () => Boolean(setup()?.telegram.config ?? setup()?.whatsapp.config);
  return defineTool({
    name: "send_file",
    description: "Send a picture or another file of the workspace to the user's phone: {path}.",
    input: z.lazy(() => z.strictObject({ path: z.string().min(1) })),
    effect: "idempotent",
    available: ({ conversationId, runId, depth }) =>
      isInUse() && runId === null && depth === 0 && addressOf(store, conversationId) !== undefined,
    title: ({ path }) => path,
    async run({ path }, { conversationId, workspace, redact, effectKey }) {
      const [to, name] = [addressOf(store, conversationId), files.locate(workspace, path)];
      if (!to || !name) throw refusal(`${path} is hidden, or outside the workspace. Only its own files can be sent.`);
      const bytes = await readWithin(workspace.storage, name);
      const content = bytes.toString();
      if (redact(content) !== content) throw refusal(`${path} holds a secret, so it was not sent.`);
      post(to, `file:${effectKey}`, { text: "", file: { name: basename(name), bytes } });
      return `${path} is on its way to the user.`;
    },
  });
}
