import type { Files, Workspace } from "@shrimp/host";
import { type Leases, leaseOf, requireLease } from "./leases.ts";
import type { Link } from "./link.ts";

/** Folders of this machine that a run may read, such as those of the user's skills. */
const isLent = ({ borrowed }: Workspace, path: string) => borrowed.some(({ target }) => path.startsWith(`${target}/`));

/** File tools act where the run's commands do. Once it has ended, the daemon's copy can still be read. */
export function remoteFiles(local: Files, leases: Leases): Files {
  /** What a lost worker did after the last checkpoint is gone with it, so the next one can safely do it again. */
  async function onWorker<Result>(workspace: Workspace, act: (link: Link) => Promise<Result>): Promise<Result> {
    const lease = requireLease(leases, workspace);
    for (;;) {
      const link = await lease.linked();
      try {
        return await link.use(link.catchUp().then(() => act(link)));
      } catch (error) {
        if (!link.closed.aborted) throw error;
      }
    }
  }

  const change = <Result>(workspace: Workspace, act: (link: Link) => Promise<Result>) =>
    onWorker(workspace, async (link) => {
      const result = await act(link);
      await link.checkpoint();
      return result;
    });

  return {
    ...local,
    read: (workspace, path, options) =>
      leaseOf(leases, workspace) && !isLent(workspace, path)
        ? onWorker(workspace, ({ worker }) => worker.read(path, options))
        : local.read(workspace, path, options),
    search: (workspace, { signal, ...query }) =>
      leaseOf(leases, workspace)
        ? onWorker(workspace, ({ worker }) => worker.search(query))
        : local.search(workspace, { ...query, signal }),
    write: (workspace, path, content) =>
      workspace.elsewhere
        ? change(workspace, ({ worker }) => worker.write(path, content))
        : local.write(workspace, path, content),
    edit: (workspace, path, edit) =>
      workspace.elsewhere
        ? change(workspace, ({ worker }) => worker.edit(path, edit))
        : local.edit(workspace, path, edit),
  };
}
