import { join } from "node:path";
import type { RunCopy, Workbench, Workspace } from "@shrimp/host";
import { ShrimpError } from "@shrimp/types";
import type { Folder } from "../link/protocol.ts";
import { type Leases, requireLease } from "./leases.ts";
import type { Link } from "./link.ts";

/** The clean copy has no folder on this machine, so its `storage` only tells it from the run's own. */
const CLEAN = "clean-on-worker";

export const folderOf = ({ storage }: Workspace): Folder => (storage.endsWith(`/${CLEAN}`) ? "clean" : "work");

/** Lays out checks on the run's worker. */
export function remoteWorkbench(local: Workbench, leases: Leases): Workbench {
  /** Each call builds on the one before, so none waits for another worker. The whole step is done again there. */
  function linkOf({ workspace }: RunCopy): Link | undefined {
    if (!workspace.elsewhere) return undefined;
    const link = requireLease(leases, workspace).present();
    if (link) return link;
    throw new ShrimpError("unavailable", "The run is moving to another worker. Try again.");
  }

  return {
    async checkOutClean(copy, checkout) {
      const link = linkOf(copy);
      if (!link) return local.checkOutClean(copy, checkout);
      const { tree, installation } = checkout;
      await link.use(link.worker.checkOutClean({ tree, have: link.shared(), installation }));
      return { ...copy.workspace, storage: join(copy.workspace.stateDir, CLEAN) };
    },
    hasInstalled: async (copy, installation) =>
      linkOf(copy)?.worker.hasInstalled(installation) ?? local.hasInstalled(copy, installation),
    keepInstalled: async (copy, installation) =>
      linkOf(copy)?.worker.keepInstalled(installation) ?? local.keepInstalled(copy, installation),
    wasReinstalled: async (copy, path) => linkOf(copy)?.worker.wasReinstalled(path) ?? local.wasReinstalled(copy, path),
    patchedDependencies: async (copy, signal) =>
      linkOf(copy)?.worker.patchedDependencies() ?? local.patchedDependencies(copy, signal),
    putBack: async (copy, paths) => linkOf(copy)?.worker.putBack(paths) ?? local.putBack(copy, paths),
  };
}
