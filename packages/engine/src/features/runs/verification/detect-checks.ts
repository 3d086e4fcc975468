import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

const Manifest = z.lazy(() =>
  z.object({
    scripts: z.object({ test: z.string(), pretest: z.string().optional(), posttest: z.string().optional() }),
  }),
);
const PYTHON_TEST = /^(test_.*|.*_test|conftest)\.py$/;

/** The commands that a project's own files name as its tests. */
export function detectChecks(folder: string): string[] {
  const has = (name: string) => existsSync(join(folder, name));
  const text = (name: string) => (has(name) ? new TextDecoder().decode(readFileSync(join(folder, name))) : "");
  const holdsPythonTests = (name: string) =>
    has(join(name, "/")) && readdirSync(join(folder, name)).some((file) => PYTHON_TEST.test(file));

  function node(): string | undefined {
    const scripts = Manifest.safeParse(parseJson(text("package.json"))).data?.scripts;
    if (!scripts?.test.trim() || scripts.test.includes("no test specified")) return undefined;
    if (has(".pnp.cjs")) return "yarn test";
    // These name every test only when asked.
    const runner = /^(jest|vitest)\b(?!.*(?:[&|;]|--reporter|--verbose))/.exec(scripts.test)?.[1];
    const naming = runner ? ` -- ${runner === "jest" ? "--verbose" : "--reporter=verbose"}` : "";
    // An audit after the tests needs the network, and says nothing about the code.
    if (!/\baud(it)?\b/.test(scripts.posttest ?? "")) return `npm test${naming}`;
    return `${scripts.pretest ? "npm run pretest && " : ""}npm test --ignore-scripts${naming}`;
  }

  function python(): string | undefined {
    const isConfigured =
      has("pytest.ini") ||
      ["pyproject.toml", "setup.cfg", "tox.ini"].some((name) => /^\[(tool[.:])?pytest/m.test(text(name)));
    if (!isConfigured && ![".", "tests", "test"].some(holdsPythonTests)) return undefined;
    return `${[".venv/bin/python", "venv/bin/python"].find(has) ?? "python3"} -m pytest`;
  }

  function make(): string | undefined {
    const makefile = ["GNUmakefile", "makefile", "Makefile"].map(text).join("\n");
    const target = ["test", "check"].find((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(makefile));
    return target && `make ${target}`;
  }

  const found = [
    node(),
    python(),
    has("Cargo.toml") && "cargo test --offline --no-fail-fast",
    has("go.mod") && "go test ./...",
  ].flatMap((command) => command || []);
  // A Makefile's target mostly wraps one of the others.
  return found.length > 0 ? found : [make() ?? []].flat();
}

/** A manifest that does not parse may be the very thing to fix; `npm test` then shows it. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return { scripts: { test: "unreadable" } };
  }
}
