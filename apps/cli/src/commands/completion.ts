import { command } from "../command-line/command.ts";
import { COMPLETION_SCRIPTS } from "../command-line/completion-scripts.ts";
import { operand } from "../command-line/parameters.ts";
import { oneOf } from "../command-line/values.ts";
import { print } from "../terminal/output.ts";

const completion = command({
  name: "completion",
  summary: "Print the script that completes commands and options in bash, zsh or fish",
  parameters: { shell: operand("SHELL", oneOf("bash", "zsh", "fish")) },
  async run({ shell }, loadAll) {
    print(COMPLETION_SCRIPTS[shell](await loadAll()));
  },
});

export const commands = [completion];
