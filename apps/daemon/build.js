// Bundles the daemon into dist. What is imported lazily gets a file of its own, so that it is not even read until it is
// used. Rolldown does this: esbuild cannot split CommonJS, and would load more at a start, from some 40 files.
// Files of earlier builds stay, since a busy daemon may still need to load one.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeLauncher } from "@shrimp/config/write-launcher";
import { build } from "rolldown";

/** All that a start needs, in one file. The entry stays apart, since some files also run as programs of their own. */
const START = { name: "start", tags: ["$initial"], test: (id) => id !== resolve("src/main.ts") };

const RAW = /\?raw$/;

const textImports = {
  name: "text-imports",
  load: {
    filter: { id: RAW },
    handler: (id) => ({ code: readFileSync(id.replace(RAW, ""), "utf8"), moduleType: "text" }),
  },
};

/** better-sqlite3 has `bindings` search for its addon, which fails from within a bundle. */
const sqliteAddon = {
  name: "sqlite-addon",
  load: {
    filter: { id: /\/bindings\/bindings\.js$/ },
    handler: () => 'module.exports = () => require("better-sqlite3/build/Release/better_sqlite3.node");',
  },
};

async function bundle(input, { external = [], ...output } = {}) {
  const built = await build({
    input,
    platform: "node",
    preserveEntrySignatures: "strict",
    external: [/\.node$/, "sqlite-vec", "@vscode/ripgrep", "@jitl/quickjs-wasmfile-release-sync", ...external],
    resolve: {
      conditionNames: ["shrimp-source", "node"],
      alias: {
        // Its main file is a UMD module, whose own imports a bundler cannot follow.
        "jsonc-parser": "jsonc-parser/lib/esm/main.js",
      },
    },
    plugins: [textImports, sqliteAddon],
    transform: { target: "node20.19" },
    output: {
      dir: "dist",
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      // One wider character would make V8 keep the whole file at two bytes a character.
      charset: "ascii",
      comments: { legal: true, annotation: false, jsdoc: false },
      // Names stay, for the stacks in the log.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
      ...output,
    },
  });
  return built.output.map(({ code }) => code);
}

const texts = await Promise.all([
  bundle(
    { main: "src/main.ts" },
    { codeSplitting: { groups: [START] }, external: ["yaml"], paths: { yaml: "./yaml.cjs" } },
  ),
  // The settings need it at once or not at all, so they cannot wait for an import().
  bundle({ yaml: "yaml" }),
  // What `shrimp worker` loads. It shares no file with the daemon.
  bundle({ worker: "src/worker.ts" }, { codeSplitting: false }),
]);
writeFileSync("dist/build-id", `${writeLauncher("shrimpd.cjs", { main: "main.cjs", texts: texts.flat() })}\n`);
