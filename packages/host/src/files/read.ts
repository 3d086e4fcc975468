import { closeSync, read, readFileSync, readlinkSync, readSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { ShrimpError } from "@shrimp/types";
import { imageType } from "./image-type.ts";
import { openFile } from "./open-place.ts";
import { type PageOptions, readPage } from "./page.ts";
import { utf16Kind } from "./text-codec.ts";
import { type Place, realPath, type View } from "./view.ts";

export type ReadResult = { kind: "text" | "binary"; text: string } | { kind: "image"; mediaType: string; data: string };

const IMAGE_LIMIT = 5_000_000;
const FIRST_CHUNK = 64 * 1024;
const LATER_CHUNK = 1024 * 1024;
/** As far as git looks for a zero byte. */
const BINARY_PROBE = 8000;

export async function readPath(view: View, path: string, options: PageOptions): Promise<ReadResult> {
  const place = view.resolve(path);
  if (place.kind === "folder") {
    const listing = view.list(place).map(describeEntry).join("");
    return { kind: "text", text: listing ? await readPage([Buffer.from(listing)], options) : "[The folder is empty.]" };
  }
  const fd = openFile(view, place);
  try {
    const size = place.stats?.size ?? 0;
    const buffer = Buffer.allocUnsafe(Math.min(size + 1, FIRST_CHUNK));
    const head = buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, 0));
    const mediaType = imageType(head);
    if (mediaType && size > IMAGE_LIMIT) {
      throw new ShrimpError("limit_exceeded", `${path} is an image of ${size} bytes. Scale a copy down to under 5 MB.`);
    }
    if (mediaType) return { kind: "image", mediaType, data: readFileSync(fd).toString("base64") };

    const utf16 = utf16Kind(head);
    if (!utf16 && head.subarray(0, BINARY_PROBE).includes(0)) {
      const start = head.toString("hex", 0, 16);
      return {
        kind: "binary",
        text: `[A binary file of ${size} bytes that starts with ${start}. Use a command on it.]`,
      };
    }
    if (head.length === 0) return { kind: "text", text: "[The file is empty.]" };
    const chunks = head.length < buffer.length ? [head] : chunksOf(fd, head);
    return { kind: "text", text: await readPage(utf16 ? toUtf8(chunks, utf16) : chunks, options) };
  } finally {
    closeSync(fd);
  }
}

function describeEntry(place: Place): string {
  const mark = place.kind === "folder" ? "/" : place.kind === "link" ? ` -> ${readlinkSync(realPath(place))}` : "";
  return `${(basename(place.visible) + mark).replaceAll("\n", "\\n")}\n`;
}

async function* chunksOf(fd: number, head: Buffer): AsyncIterable<Buffer> {
  let position = 0;
  for (let chunk = head; chunk.length > 0; ) {
    yield chunk;
    position += chunk.length;
    const { buffer, bytesRead } = await promisify(read)(fd, Buffer.allocUnsafe(LATER_CHUNK), 0, LATER_CHUNK, position);
    chunk = buffer.subarray(0, bytesRead);
  }
}

async function* toUtf8(chunks: Iterable<Buffer> | AsyncIterable<Buffer>, encoding: string): AsyncIterable<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
