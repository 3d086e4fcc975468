import type { CommandResult, CommandSpec, RunningCommand, Shell, Workspace } from "@shrimp/host";
import { commandEnvironment, messageOf } from "@shrimp/types";
import type { Lease } from "./lease.ts";
import { type Leases, leaseOf, requireLease } from "./leases.ts";
import type { Link } from "./link.ts";
import { folderOf } from "./remote-workbench.ts";

/** The toolchain variables that name no path. For the others, a worker has its own. */
const PORTABLE = new Set(["NODE_ENV", "TZ", "GOFLAGS", "RUSTFLAGS"]);

const LOST: CommandResult = {
  ending: "lost",
  exitCode: null,
  output: "The machine that ran this was lost, and the files are back at their last checkpoint.",
};

const MOVED =
  "[The run has moved to a fresh copy of its files. Background jobs have ended, and ignored files that you made are gone, installed packages too.]\n";

function portable(environment: Record<string, string>): Record<string, string> {
  const toolchain = commandEnvironment(environment);
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !(name in toolchain) || PORTABLE.has(name)));
}

/** Runs the commands of a run on its worker. A result counts only once the files that came with it are here. */
export function remoteShell(local: Shell, leases: Leases): Shell {
  const lastLinks = new WeakMap<Lease, Link>();

  /** For the first of the model's commands on a new worker. */
  function noteOfMove(lease: Lease, link: Link): string {
    const last = lastLinks.get(lease) ?? link;
    lastLinks.set(lease, link);
    return last === link ? "" : MOVED;
  }

  async function start(workspace: Workspace, given: CommandSpec, isCheck: boolean): Promise<RunningCommand> {
    const { network, onReady, isBackground, ...spec } = given;
    const lease = requireLease(leases, workspace);
    const link = await lease.linked();
    const { worker, commands, closed } = link;
    const folder = folderOf(workspace);
    const note = isCheck || isBackground ? "" : noteOfMove(lease, link);
    const stop = () =>
      worker.stop(spec.key).then(
        () => result,
        () => result,
      );
    const command = { network, output: "", stop };
    onReady?.();
    commands.set(spec.key, command);
    try {
      const sent = { ...spec, environment: portable(spec.environment) };
      const how = { isCheck, hasNetwork: network !== undefined };
      await link.use(link.catchUp().then(() => worker.start(folder, sent, how)));
    } catch (error) {
      commands.delete(spec.key);
      // It may have begun, so it is lost and not refused.
      if (!closed.aborted) throw error;
    }

    async function outcome(): Promise<CommandResult> {
      const result = await worker.result(spec.key);
      if (folder === "clean") return result;
      const problem = await link.checkpoint().catch((error) => {
        closed.throwIfAborted();
        return `\n[The files cannot be saved. ${messageOf(error)}]`;
      });
      return { ...result, output: note + result.output + (problem ?? "") };
    }

    const result: Promise<CommandResult> = (isBackground ? outcome() : link.use(outcome()))
      .catch(() => LOST)
      .then((ended) => {
        commands.delete(spec.key);
        command.output = ended.output;
        return ended;
      });
    return { result, stop, output: () => command.output, forget() {} };
  }

  async function release(workspace: Workspace): Promise<void> {
    const lease = leaseOf(leases, workspace);
    await lease?.settled();
    const link = lease?.present();
    const folder = folderOf(workspace);
    try {
      await link?.worker.release(folder);
      if (folder === "work") await link?.checkpoint();
    } catch (error) {
      // The run must not be judged on files that are out of date.
      if (!link?.closed.aborted) lease?.fail(error);
    }
  }

  return {
    ...local,
    start: (workspace, spec) => (workspace.elsewhere ? start(workspace, spec, false) : local.start(workspace, spec)),
    startCheck: (workspace, spec) =>
      workspace.elsewhere ? start(workspace, spec, true) : local.startCheck(workspace, spec),
    // A worker ends a run's commands when it loses the daemon.
    attach: async (workspace, spec) => (workspace.elsewhere ? undefined : local.attach(workspace, spec)),
    release: (workspace) => (workspace.elsewhere ? release(workspace) : local.release(workspace)),
  };
}
