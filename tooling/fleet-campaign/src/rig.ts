import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Client, connect, type RunId } from "@shrimp/sdk/node";
import { type Script, startModelServer } from "@shrimp/testkit/model-server";
import { CHECKOUT, freePort, type Program, startProgram } from "./processes.ts";
import { startTemporal } from "./temporal-server.ts";

const CLI = [process.execPath, join(CHECKOUT, "apps/cli/bin/shrimp.js")];
const DAEMON = [process.execPath, join(CHECKOUT, "apps/daemon/dist/shrimpd.cjs")];

export type Rig = Awaited<ReturnType<typeof startRig>>;

export interface Report {
  figures: Record<string, number>;
  faults: string[];
}

/**
 * Real Temporal, the built daemon and built workers, each with a home of its own. Only the model is played. `asServices`
 * gives the daemon and each worker a session of its own, since Linux shares a busy CPU out by session.
 */
export async function startRig(script: Script, { heartbeatSeconds = 30, asServices = false } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "shrimp-fleet-")));
  const temporal = await startTemporal(root);
  const model = await startModelServer(script);
  const programs = [temporal.server];
  const workers = new Map<string, Program>();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;

  function machine(name: string) {
    const [HOME, SHRIMP_HOME] = [join(root, name, "user"), join(root, name, "shrimp")];
    for (const folder of [HOME, SHRIMP_HOME]) mkdirSync(folder, { recursive: true });
    return { PATH: process.env.PATH, HOME, SHRIMP_HOME };
  }

  function start(command: string[], env: NodeJS.ProcessEnv): Program {
    const program = startProgram(command, env, asServices);
    programs.unshift(program);
    return program;
  }

  const env = { ...machine("daemon"), ...model.environment };
  const fleet = { temporal: temporal.address, heartbeat_seconds: heartbeatSeconds };
  writeFileSync(join(env.SHRIMP_HOME, "shrimp.yml"), JSON.stringify({ port, fleet }));

  async function startDaemon(): Promise<{ daemon: Program; client: Client }> {
    const daemon = start(DAEMON, env);
    await daemon.prints("Listening on");
    return { daemon, client: await connect({ home: env.SHRIMP_HOME }) };
  }

  async function cleanUp(): Promise<void> {
    await Promise.all(programs.map((program) => program.end(program === temporal.server ? "SIGKILL" : "SIGTERM")));
    await model.close();
    // Overlay mounts leave folders with no permissions.
    spawnSync("chmod", ["-R", "u+rwX", root]);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }

  let now = await startDaemon().catch(async (error) => {
    await cleanUp();
    throw error;
  });

  return {
    ...{ root, env, url, temporal, model, workers },
    client: () => now.client,
    daemon: () => now.daemon,
    shrimp: (...args: string[]) => start([...CLI, ...args], env),

    async restartDaemon(signal: NodeJS.Signals): Promise<void> {
      await now.daemon.end(signal);
      now.client.close();
      now = await startDaemon();
    },

    async addWorker(name: string, slots = 1): Promise<Program> {
      const own = machine(name);
      const file = join(own.HOME, "token");
      writeFileSync(file, (await now.client.token.create({ name, worker: true })).token);
      const worker = start([...CLI, "worker", url, "--token-file", file, "--name", name, "--slots", `${slots}`], own);
      workers.set(name, worker);
      await worker.prints("is ready");
      return worker;
    },

    /** A repository with these files in one commit. */
    project(files: Record<string, string | Uint8Array>): string {
      const folder = mkdtempSync(join(root, "project-"));
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.test", "-c", "maintenance.auto=false"];
      for (const args of [["init"], ["add", "--all"], ["commit", "--message=Start"]]) {
        execFileSync("git", [...settings, ...args], { cwd: folder, env, stdio: "ignore" });
      }
      return folder;
    },

    async startRun(params: Omit<Parameters<Client["doai"]["start"]>[0], "session_id">): Promise<RunId> {
      const { session_id } = await now.client.session.create({});
      return (await now.client.doai.start({ ...params, session_id })).run_id;
    },

    async close(): Promise<void> {
      now.client.close();
      await Promise.all([...workers.values()].map((worker) => worker.end("SIGTERM")));
      await cleanUp();
    },
  };
}
