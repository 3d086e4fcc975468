import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { entryAt, realPathOf } from "../../policy/look-up.ts";
import { hostSockets } from "./host-sockets.ts";
import { layOut, type PlacedMount } from "./lay-out.ts";
import { type Mount, readOnly } from "./mount.ts";
import type { View } from "./view.ts";

const SPOOL = "/run/shrimp";
/** Read-only, so that no command can put a socket or a bridge of its own there. */
export const BRIDGE_FOLDER = "/run/shrimp-network";

export interface Bubblewrap {
  program: string;
  /** It can forbid new user namespaces, in which a command could get out from under a read-only mount. */
  sealed: boolean;
}

/** The program and the flags of every sandbox. The wrapped program is process 1, so its exit ends everything. */
export function isolation({ program, sealed }: Bubblewrap): string[] {
  return [
    ...[program, "--unshare-all", "--as-pid-1"],
    ...(sealed ? ["--unshare-user", "--disable-userns"] : []),
    ...(process.getuid?.() === 0 ? ["--cap-drop", "ALL"] : []),
  ];
}

export function bubblewrapWrapper(bubblewrap: Bubblewrap, view: View, mounts: Mount[]): string[] {
  const placed = layOut([
    readOnly("/"),
    ...mounts,
    ...hostSockets().map((target): Mount => ({ kind: "hide", target })),
    ...(view.spool ? [{ kind: "write", target: SPOOL, source: view.spool, own: true } satisfies Mount] : []),
  ]).filter(({ mount }) => !/^\/(proc|dev)(\/|$)/.test(mount.target) || "source" in mount);
  placed.forEach(clearMountPoint);

  const [root = [], ...others] = placed.map(({ mount }, index) => flagsOf(mount, join(view.scratch, `work-${index}`)));
  return [
    ...isolation(bubblewrap),
    ...[...root, "--proc", "/proc", "--dev", "/dev", ...others.flat()],
    ...stillEmpty(placed).flatMap((target) => ["--remount-ro", target]),
    // A supervisor outlives the daemon on purpose.
    ...(view.spool ? ["--chdir", SPOOL] : ["--chdir", "/", "--die-with-parent"]),
    "--",
  ];
}

function flagsOf(mount: Mount, work: string): string[] {
  switch (mount.kind) {
    case "read":
      return ["--ro-bind", mount.source, mount.target];
    case "write":
      return ["--bind", mount.source, mount.target];
    case "overlay":
      for (const folder of [mount.layer, work]) mkdirSync(folder, { recursive: true });
      return ["--overlay-src", mount.source, "--overlay", mount.layer, work, mount.target];
    case "link":
      return ["--symlink", mount.source, mount.target];
    case "empty":
      return ["--tmpfs", mount.target];
    case "hide":
      return ["--ro-bind", mount.cover ?? "/dev/null", mount.target];
  }
}

/** The read-only empty folders that no later mount has taken the place of. */
function stillEmpty(placed: PlacedMount[]): string[] {
  const topmost = new Map(placed.map(({ mount }) => [mount.target, mount]));
  return [...topmost].flatMap(([target, mount]) => (mount.kind === "empty" && !mount.writable ? [target] : []));
}

/** Removes what an earlier command left in a mount's place. Above all a link, which bubblewrap would follow. */
function clearMountPoint({ mount, exposedPoint }: PlacedMount): void {
  const entry = exposedPoint ? entryAt(exposedPoint) : undefined;
  if (!exposedPoint || !entry) return;
  const needsFile = "source" in mount && entryAt(realPathOf(mount.source) ?? "")?.isFile();
  if (!(needsFile ? entry.isFile() : entry.isDirectory())) rmSync(exposedPoint, { recursive: true, force: true });
}
