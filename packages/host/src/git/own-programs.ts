import { ShrimpError } from "@shrimp/types";
import { readSettings } from "./repository.ts";
import { settingsAsVariables } from "./run-git.ts";

// A command can make a repository and write its settings, and nothing tells that one from the user's.

/** What `git add` starts, and what Git LFS then starts in turn. */
const FILTER_PROGRAM = /^(filter\..*\.(clean|process)|lfs\.extension\..*\.clean)$/s;

/** Refuses if a filter's program is named by the repository, and not by the user's global settings. */
export async function refuseOwnFilters(settings: Map<string, string>, root: string): Promise<void> {
  const global = await readSettings(undefined);
  const own = [...settings].filter(([name, value]) => FILTER_PROGRAM.test(name) && global.get(name) !== value);
  if (own.length === 0) return;
  const programs = own.map(([name, value]) => `${name} = ${JSON.stringify(value)}`).join(", ");
  throw new ShrimpError(
    "conflict",
    `The commit would run a filter from the git settings of ${root}, outside the sandbox: ${programs}. ` +
      `If you set that up yourself, commit again with --trust-filters, or in the dashboard with "Trust its git filters".`,
  );
}

/** Variables that switch off the hooks which newer gits take from settings, whatever `core.hooksPath` says. */
export function withoutNamedHooks(settings: Map<string, string>): Record<string, string> {
  const hooks = [...settings.keys()].flatMap((name) => /^(hook\..*)\.event$/s.exec(name)?.[1] ?? []);
  if (hooks.some((hook) => hook.includes("\ufffd"))) {
    throw new ShrimpError(
      "conflict",
      "A hook in the git settings has a name that is not UTF-8, so it cannot be switched off. Remove it, and commit again.",
    );
  }
  return settingsAsVariables(hooks.map((hook) => [`${hook}.enabled`, "false"]));
}
