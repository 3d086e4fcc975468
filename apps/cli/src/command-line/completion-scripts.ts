import { type Command, optionName } from "./command.ts";

/** The words that may follow each unfinished command, where "" stands for `shrimp` alone. */
function choicesOf(commands: Command[]): [typed: string, words: string][] {
  const choices = new Map<string, Set<string>>();
  const add = (typed: string, word: string) => choices.set(typed, (choices.get(typed) ?? new Set<string>()).add(word));
  for (const { name } of commands) {
    const [first = "", second] = name.split(" ");
    add("", first);
    if (second) add(first, second);
  }
  return [...choices].map(([typed, words]) => [typed, [...words].join(" ")]);
}

function optionsOf({ parameters }: Command): string {
  const names = Object.entries(parameters).flatMap(([key, { kind }]) => (kind === "operand" ? [] : optionName(key)));
  return [...names, "help"].map((name) => `--${name}`).join(" ");
}

function bash(commands: Command[]): string {
  const cases = [
    ...choicesOf(commands).map(([typed, words]) => `"${typed} ") words="${words}" ;;`),
    ...commands.map((command) => `"${command.name} "*) [[ $current == -* ]] && words="${optionsOf(command)}" ;;`),
  ];
  return `_shrimp() {
  local words="" current="\${COMP_WORDS[COMP_CWORD]}"
  case "\${COMP_WORDS[*]:1:$((COMP_CWORD - 1))} " in
    ${cases.join("\n    ")}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _shrimp shrimp`;
}

function fish(commands: Command[]): string {
  const after = (pattern: string) => `complete -c shrimp -n "__shrimp_typed '${pattern}'"`;
  return [
    'function __shrimp_typed; set -l typed (commandline -opc); string match -q -- $argv "$typed[2..-1] "; end',
    ...choicesOf(commands).map(([typed, words]) => `${after(`${typed} `)} -f -a "${words}"`),
    ...commands.map((command) => `${after(`${command.name} *`)} ${optionsOf(command).replaceAll("--", "-l ")}`),
  ].join("\n");
}

/** Scripts that know every command and option, so that pressing Tab starts no program. Other words complete as files. */
export const COMPLETION_SCRIPTS = {
  bash,
  zsh: (commands: Command[]) => `autoload -Uz bashcompinit && bashcompinit\n${bash(commands)}`,
  fish,
};
