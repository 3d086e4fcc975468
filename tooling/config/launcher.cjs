// The first file of a built program. It loads the others, and keeps V8's compiled code for them beside dist, since
// compiling is half of a start. Node 20 has no `module.enableCompileCache`, and that caches no function that has run.

// V8 refuses cached code, Node's own too, while a flag differs from its default. This one has done its work by now.
if (process.execArgv.some((flag) => flag.startsWith("--max-semi-space-size")))
  require("node:v8").setFlagsFromString("--max-semi-space-size=0");

const { mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** By then a file's start-up code has run, and V8 has not yet dropped it. */
const SAVE_AFTER_MS = 3000;

const variant = PROGRAM.variants.includes(process.argv[2]) ? process.argv[2] : "any";
const cacheFolder = `${__dirname}/../.cache/${PROGRAM.build}-${process.version}-${process.arch}-${variant}`;
const modules = new Map();
const unsaved = new Map();

function cachedCode(name) {
  try {
    return readFileSync(`${cacheFolder}/${name}`);
  } catch {
    return undefined;
  }
}

function save() {
  try {
    for (const [name, script] of unsaved) {
      const draft = `${cacheFolder}/${name}.${process.pid}`;
      mkdirSync(cacheFolder, { recursive: true });
      // V8 trusts these bytes, so no crash may leave half of them.
      writeFileSync(draft, script.createCachedData(), { flush: true, mode: 0o644 });
      renameSync(draft, `${cacheFolder}/${name}`);
    }
  } catch {
    // As in an installation that belongs to root. Each start then compiles afresh.
  }
  unsaved.clear();
}

function load(request) {
  if (!request.startsWith("./")) return require(request);
  const name = request.slice(2);
  if (modules.has(name)) return modules.get(name).exports;

  const filename = `${__dirname}/${name}`;
  const source = `(function(module,exports,require,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: cachedCode(name) });
  if (script.cachedDataRejected !== false) {
    if (unsaved.size === 0) setTimeout(save, SAVE_AFTER_MS).unref();
    unsaved.set(name, script);
  }
  const loaded = { exports: {} };
  modules.set(name, loaded);
  script.runInThisContext()(loaded, loaded.exports, load, filename, __dirname);
  return loaded.exports;
}

process.on("exit", save);
load(`./${PROGRAM.main}`);
