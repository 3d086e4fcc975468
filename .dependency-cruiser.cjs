/** The workspace packages that each one may import, besides itself. Tests may import any. */
const MAY_IMPORT = {
  "packages/types": [],
  "packages/store": ["packages/types"],
  "packages/llm": ["packages/types"],
  "packages/host": ["packages/types"],
  "packages/channels": ["packages/types"],
  "packages/engine": ["packages/(types|store|llm|host)"],
  "packages/server": ["packages/(types|store|llm|host|engine)"],
  "packages/sdk": ["packages/types"],
  "packages/fleet": ["packages/(types|llm|host|engine|server|sdk)"],
  "apps/daemon": ["packages/(types|store|llm|host|engine|server|channels|sdk|fleet)"],
  // `shrimp demo` serves the testkit's scripted model.
  "apps/cli": ["packages/(types|sdk)", "tooling/testkit/src/model-server\\.ts"],
  "apps/ui": ["packages/sdk"],
  // One of them embeds the engine.
  "apps/examples": ["packages/(types|sdk|engine)"],
  // It takes the user's stored keys from the store, and clears up with the host's removeTree.
  "tooling/eval": ["packages/(types|sdk|store|host)"],
  "tooling/agent-trial": [],
  "tooling/channel-campaign": ["packages/(types|sdk)", "tooling/testkit/src/(model|telegram|whatsapp)-server\\.ts"],
  "tooling/fleet-campaign": ["packages/(types|sdk)", "tooling/testkit/src/model-server\\.ts"],
  "tooling/crash-campaign": ["packages/(types|sdk)", "tooling/testkit/src/model-server\\.ts"],
};

const WORKSPACE = "^(packages|apps|tooling)/";
const TESTS = ["\\.(test|bench)\\.ts$", "^[^/]+/[^/]+/test/"];
const ENGINE = "^packages/engine/src";

const forbid = (name, from, to) => ({ name, severity: "error", from: { pathNot: TESTS, ...from }, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("imports-resolve", {}, { couldNotResolve: true }),
    forbid("source-imports-no-tests", {}, { path: TESTS }),

    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder.split("/")[1]}-imports-run-one-way`,
        { path: `^${folder}/src/` },
        { path: WORKSPACE, pathNot: [folder, ...allowed].map((path) => `^${path}(/|$)`) },
      ),
    ),
    forbid(
      "new-packages-declare-their-imports",
      { path: "^((?:packages|apps)/[^/]+)/src/", pathNot: Object.keys(MAY_IMPORT).map((folder) => `^${folder}/`) },
      { path: WORKSPACE, pathNot: "^$1/" },
    ),
    // The crash campaign checks the database without trusting the store, and the bare agent times SQLite alone.
    forbid(
      "only-the-store-has-sql",
      { pathNot: [...TESTS, "^packages/store/", "^tooling/crash-campaign/", "^tooling/bench/bare-agent"] },
      { path: "/better-sqlite3/" },
    ),

    forbid("kernel-stands-alone", { path: `${ENGINE}/kernel/` }, { path: `${ENGINE}/(services|features)/` }),
    forbid("services-know-no-feature", { path: `${ENGINE}/services/` }, { path: `${ENGINE}/features/` }),
    forbid(
      "no-feature-imports-another",
      { path: `${ENGINE}/features/([^/]+)/` },
      { path: `${ENGINE}/features/`, pathNot: `${ENGINE}/features/$1/` },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^[^/]+/[^/]+/dist/|^packages/fleet/temporal/|^tooling/eval/tasks/|^tooling/release/consumer" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["shrimp-source", "import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
