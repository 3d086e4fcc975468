// The replies of a run that is well under way: its history is long, and the model streams.
import { call, type Reply } from "@shrimp/testkit/model-server";
import { PROJECT } from "./workload.ts";

const [FILES, READ_FIRST, LINES] = [40, 24, 90];
const [WORDS, WORD_MS] = [300, 10];

export const REPLY_MS = WORDS * WORD_MS;

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const pathOf = (file: number) => `src/part-${file}.js`;
const sourceOf = (file: number) =>
  times(LINES, (line) => `export const part${file}Rule${line} = (order) => order.total * ${line} + ${file};\n`).join(
    "",
  );

export const LONG_PROJECT = {
  ...PROJECT,
  ...Object.fromEntries(times(FILES, (file) => [pathOf(file), sourceOf(file)])),
};

/** One reply reads many files at once, and is not streamed. It has a place for each result, since those count the steps. */
export const OPENING: Reply[] = Array(READ_FIRST).fill({
  calls: times(READ_FIRST, (file) => ({ name: "read", arguments: { path: pathOf(file) } })),
});

/** Of five steps, three read, one writes and one runs a command. */
function callOf(step: number) {
  if (step % 5 === 1) return call("write", { path: "answer.txt", content: sourceOf(step) });
  if (step % 5 === 3) return call("bash", { command: `head -n 40 ${pathOf(step)}` });
  return call("read", { path: pathOf(READ_FIRST + step) });
}

export const streamedSteps = (count: number): Reply[] =>
  times(count, (step) => ({ ...callOf(step), text: times(WORDS, (at) => `w${step + at}`).join(" "), wordMs: WORD_MS }));
