import manifest from "../../package.json" with { type: "json" };
import { chosenRemote, isLocalOnly } from "../daemon/chosen-remote.ts";
import { EXIT, type ExitCode, UsageError } from "../exit.ts";
import { print, printError, report } from "../terminal/output.ts";
import { GROUPS, loadAll } from "./table.ts";

const loadHelp = () => import("./help.ts");
const isHelp = (word: string) => word === "--help" || word === "-h";

function asksForHelp(words: string[]): boolean {
  return (words.includes("--") ? words.slice(0, words.indexOf("--")) : words).some(isHelp);
}

function show(text: string): ExitCode {
  print(text);
  return EXIT.done;
}

function refuse(cause: string, usage: string): ExitCode {
  printError(cause);
  report(usage);
  return EXIT.usage;
}

/** Finds the command that the words name, and runs it or prints its help. */
export async function dispatch([first = "--help", ...words]: string[]): Promise<ExitCode> {
  if (first === "--version" || first === "-v") return show(manifest.version);
  if (first === "--start") return dispatch(["start", ...words]);
  if (first === "help") return dispatch([...words, "--help"]);
  if (isHelp(first)) return show(await (await loadHelp()).overview());

  const load = GROUPS.get(first);
  if (!load) return refuse(`Unknown command "${first}".`, "Usage: shrimp COMMAND. See them all with: shrimp --help");

  const { commands } = await load();
  const command = commands.find(({ name }) => name === first || name === `${first} ${words[0]}`);
  if (!command) {
    const help = (await loadHelp()).groupHelp(first, commands);
    if (asksForHelp(words)) return show(help);
    return refuse(words[0] ? `Unknown command "${first} ${words[0]}".` : `"${first}" needs a command.`, help);
  }

  if (asksForHelp(words)) return show((await loadHelp()).commandHelp(command));
  try {
    const remote = chosenRemote();
    if (remote && isLocalOnly(first)) {
      throw new UsageError(
        `"${first}" acts only on the machine where it is run. Run it on ${remote} itself, or leave out --remote.`,
      );
    }
    return (await command.execute(command.name === first ? words : words.slice(1), loadAll)) ?? EXIT.done;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return refuse(error.message, (await loadHelp()).usageLine(command));
  }
}
