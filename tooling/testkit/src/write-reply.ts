import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { argumentsJson, type HttpReply, type Reply, type StreamedReply } from "./reply.ts";
import { responseStream } from "./responses-api.ts";

interface Exchange {
  index: number;
  model: string;
  requestLength: number;
}

const estimateTokens = (characters: number) => Math.ceil(characters / 4);

/** Two pieces, so that a reader has to join deltas. */
function halves(text = ""): string[] {
  const characters = [...text];
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(""), characters.slice(middle).join("")].filter(Boolean);
}

function deltasOf({ text, thinking, calls = [], wordMs }: StreamedReply, requestIndex: number): object[] {
  return [
    { role: "assistant" },
    ...halves(thinking).map((piece) => ({ reasoning_content: piece })),
    ...(wordMs ? (text?.split(/(?= )/) ?? []) : halves(text)).map((piece) => ({ content: piece })),
    ...calls.map((call, index) => {
      const json = argumentsJson(call);
      const id = `call_${requestIndex}_${index}`;
      return { tool_calls: [{ index, id, type: "function", function: { name: call.name, arguments: json } }] };
    }),
  ];
}

async function writeStream(response: ServerResponse, reply: StreamedReply, exchange: Exchange): Promise<void> {
  const send = (fields: object) => {
    const chunk = { id: `reply_${exchange.index}`, object: "chat.completion.chunk", model: exchange.model, ...fields };
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  };

  response.writeHead(200, { "content-type": "text/event-stream" });
  if (response.req.url?.endsWith("/responses"))
    return void response.end(responseStream(reply, exchange.index, estimateTokens(exchange.requestLength)));
  for (const delta of deltasOf(reply, exchange.index)) {
    send({ choices: [{ index: 0, delta, finish_reason: null }] });
    if (reply.wordMs) await sleep(reply.wordMs);
  }
  await reply.hold;
  if (reply.cut) return void response.socket?.end();

  const finish = reply.finish ?? (reply.calls?.length ? "tool_calls" : "stop");
  send({ choices: [{ index: 0, delta: {}, finish_reason: finish }] });
  if (reply.usage !== null) {
    const input = reply.usage?.input ?? estimateTokens(exchange.requestLength);
    const output = reply.usage?.output ?? estimateTokens(JSON.stringify(reply).length);
    send({ choices: [], usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output } });
  }
  response.end("data: [DONE]\n\n");
}

export function writeHttp(response: ServerResponse, { status, body, headers }: HttpReply): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

export async function writeReply(response: ServerResponse, reply: Reply, exchange: Exchange): Promise<void> {
  if (typeof reply === "string") await writeStream(response, { text: reply }, exchange);
  else if ("status" in reply) writeHttp(response, reply);
  else await writeStream(response, reply, exchange);
}
