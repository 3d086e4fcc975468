import { parseArgs } from "node:util";
import { type ExitCode, UsageError } from "../exit.ts";
import type { Parameter } from "./parameters.ts";

type Parameters = Record<string, Parameter<unknown>>;
export type Input<Declared extends Parameters> = { [Key in keyof Declared]: ReturnType<Declared[Key]["read"]> };

/** Gives every command, to one that describes the others. */
type LoadAll = () => Promise<Command[]>;

export interface Command {
  /** One word, or a group's word and a second one: `run show`. */
  name: string;
  summary: string;
  parameters: Parameters;
  execute(words: string[], loadAll: LoadAll): Promise<ExitCode | undefined>;
}

export const optionName = (key: string) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function split(parameters: Parameters, args: string[]) {
  const options = Object.entries(parameters)
    .filter(([, { kind }]) => kind !== "operand")
    .map(
      ([key, { kind, short }]) =>
        [
          optionName(key),
          { type: kind === "flag" ? "boolean" : "string", multiple: true, ...(short && { short }) },
        ] as const,
    );
  try {
    return parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    // Node follows the cause with several sentences of advice about `--`.
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${cause}.`);
  }
}

function parse<Declared extends Parameters>(parameters: Declared, args: string[]): Input<Declared> {
  const { values, positionals } = split(parameters, args);
  const entries = Object.entries(parameters).map(([key, { kind, label, many, read }]) => {
    if (kind === "operand") return [key, read(positionals.splice(0, many ? Infinity : 1), label)];
    const name = optionName(key);
    const words = values[name]?.map(String) ?? [];
    if (kind === "option" && !many && words.length > 1) throw new UsageError(`--${name} can be given only once.`);
    return [key, read(words, `--${name}`)];
  });
  if (positionals.length > 0) throw new UsageError(`Unexpected argument ${JSON.stringify(positionals[0])}.`);
  return Object.fromEntries(entries);
}

/** Declares a command. Its help and its parsing both come from `parameters`. Returning no exit code means done. */
export function command<Declared extends Parameters>({
  run,
  ...described
}: {
  name: string;
  summary: string;
  parameters: Declared;
  run(input: Input<Declared>, loadAll: LoadAll): Promise<ExitCode | undefined> | Promise<void>;
}): Command {
  return {
    ...described,
    execute: async (words, loadAll) => (await run(parse(described.parameters, words), loadAll)) ?? undefined,
  };
}
