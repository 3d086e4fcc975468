import { existsSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import {
  DEFAULT_SETTINGS,
  type Environment,
  messageOf,
  SETTING_VARIABLES,
  type Settings,
  type SettingValue,
  ShrimpError,
  VariableSettings,
} from "@shrimp/types";
import { parseSettings, type SettingsDocument, withSetting } from "./document.ts";
import { leavesOf, normalise, pathOf } from "./shape.ts";

const MAX_FILE_BYTES = 1024 * 1024;

/** The settings: the environment over shrimp.yml over the defaults. The file is read again whenever it changes. */
export function createConfig(file: string) {
  const withoutFile: SettingsDocument = { settings: DEFAULT_SETTINGS, has: () => false };
  let loaded: { stamp: string; document: SettingsDocument } | undefined;
  /** Callers cache by identity, so the same inputs give the same object. */
  let merged: { base: Settings; variables: string; settings: Settings } | undefined;

  // The parser takes a lone carriage return for no line end, so one comment would swallow the whole file.
  const readSource = () =>
    existsSync(file) ? new TextDecoder().decode(readFileSync(file)).replace(/\r(?!\n)/g, "\n") : "";

  function current(): SettingsDocument {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return withoutFile;
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
      throw new ShrimpError("bad_config", `${file} must be a file of at most 1 MiB.`);
    const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    if (loaded?.stamp !== stamp) {
      const document = parseSettings(
        readSource(),
        (line, cause) => `${file}, line ${line}: ${cause}. Mend the file; Shrimp has not changed it.`,
      );
      loaded = { stamp, document };
    }
    return loaded.document;
  }

  function settings(environment: Environment): Settings {
    const base = current().settings;
    const overrides = overridesIn(environment);
    const variables = JSON.stringify(overrides);
    if (merged?.base !== base || merged.variables !== variables) {
      const values = overrides.map(({ variable, key, value }) => {
        const parsed = VariableSettings.safeParse(normalise({ [key]: value }, VariableSettings), { jitless: true });
        if (!parsed.success)
          throw new ShrimpError("bad_config", `${variable} is "${value}": ${parsed.error.issues[0]?.message}.`);
        return [key, parsed.data[key]];
      });
      merged = { base, variables, settings: { ...base, ...Object.fromEntries(values) } };
    }
    return merged.settings;
  }

  return {
    settings,

    /** The last settings that could be read, for what must go on while the file is broken. */
    lastGood(): Settings {
      try {
        return current().settings;
      } catch {
        return (loaded?.document ?? withoutFile).settings;
      }
    },

    /** The settings at or below a key, each with where it comes from. */
    describe(environment: Environment, key?: string): SettingValue[] {
      const prefix = key === undefined ? [] : requirePath(key);
      const overrides = overridesIn(environment);
      const found = leavesOf(settings(environment))
        .filter(([path]) => prefix.every((part, index) => path[index] === part))
        .map(([path, value]) => ({
          key: path.join("."),
          value: value === undefined ? null : typeof value === "string" ? value : JSON.stringify(value),
          source:
            overrides.find((override) => override.key === path[0])?.variable ??
            (current().has(path) ? "shrimp.yml" : "default"),
        }));
      return found.length > 0 ? found : [{ key: prefix.join("."), value: null, source: "default" }];
    },

    set(key: string, value: string | null): void {
      const path = requirePath(key);
      current();
      const source = withSetting(readSource(), path, value);
      if (Buffer.byteLength(source) > MAX_FILE_BYTES)
        throw new ShrimpError("limit_exceeded", "That would take shrimp.yml past 1 MiB. Nothing was changed.");
      parseSettings(source, (_line, cause) => `${cause}. Nothing was changed.`);
      const target = existsSync(file) ? realpathSync(file) : file;
      try {
        writeFileSync(`${target}.new`, source, { mode: 0o600, flush: true });
        renameSync(`${target}.new`, target);
      } catch (cause) {
        throw new ShrimpError("failed", `${file} was not changed: ${messageOf(cause)}`, { cause });
      }
    },
  };
}

function overridesIn(environment: Environment) {
  return Object.entries(SETTING_VARIABLES).flatMap(([variable, key]) => {
    const value = environment[variable];
    return value ? { variable, key, value } : [];
  });
}

function requirePath(key: string): string[] {
  const path = pathOf(key);
  if (path) return path;
  throw new ShrimpError("invalid_params", `There is no setting ${key}. See them with: shrimp config get`);
}
