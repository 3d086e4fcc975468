import type {
  CommandResult,
  CommandSpec,
  Edit,
  Files,
  Installation,
  PageOptions,
  SearchQuery,
  Target,
  TreeDelta,
} from "@shrimp/host";
import * as z from "zod";

/** Rises with any change to this file's calls. A worker and its daemon must agree on it. */
export const PROTOCOL = 2;

/** `GET` gives the `Meeting`, and a WebSocket with a `Claim` in its query is one worker's link to one run. */
export const FLEET_PATH = "/fleet";

/** Why the daemon closes a link. After any other ending, Temporal offers the run again. */
export const CLOSE = { done: 4000, fenced: 4001, otherProtocol: 4002, unconfirmed: 4003 } as const;

/** Where the daemon's runs are queued. */
export const Meeting = z.object({
  protocol: z.int(),
  address: z.string(),
  namespace: z.string(),
  tls: z.boolean(),
  queue: z.string(),
  heartbeatSeconds: z.number(),
});
export type Meeting = z.output<typeof Meeting>;

/** A worker's word that Temporal has given it a run. The daemon asks Temporal whether that is so. */
export const Claim = z.object({
  run: z.string(),
  execution: z.string(),
  activity: z.string(),
  attempt: z.coerce.number().int(),
  worker: z.string().min(1).max(100),
});
export type Claim = z.output<typeof Claim>;

/** What a worker needs to make its copy of a run. */
export interface Layout {
  /** The same for every run of a project. */
  project: string;
  /** The paths that commands see, on every worker. */
  root: string;
  cwd: string;
  /** The user's files, for which dependencies are set up. */
  tree: string;
  /** What the daemon's copy ignores besides the .gitignore files, as latin1. */
  ignoreRules: string;
  setUp: { command: string; timeoutMs: number } | null;
}

/** The run's own copy, or the clean one that checks run on. */
export type Folder = "work" | "clean";

/** Either side can hand the other a git bundle, a piece at a time. */
export interface ParcelCalls {
  pack(delta: TreeDelta): Promise<{ parcel: string; bytes: number }>;
  /** As base64. The parcel is gone after its last piece. */
  piece(parcel: string, offset: number): Promise<string>;
}

export interface DaemonCalls extends ParcelCalls {
  allows(key: string, target: Target): Promise<boolean>;
  showOutput(key: string, output: string): Promise<void>;
}

export interface WorkerCalls extends ParcelCalls {
  prepare(layout: Layout): Promise<void>;
  /** Makes the copy's files this tree. */
  restore(delta: TreeDelta): Promise<void>;
  snapshot(): Promise<string>;

  read(path: string, options: PageOptions): ReturnType<Files["read"]>;
  write(path: string, content: string): ReturnType<Files["write"]>;
  edit(path: string, edit: Edit): ReturnType<Files["edit"]>;
  search(query: Omit<SearchQuery, "signal">): Promise<string>;

  start(
    folder: Folder,
    spec: Omit<CommandSpec, "network" | "onReady" | "isBackground">,
    how: { isCheck: boolean; hasNetwork: boolean },
  ): Promise<void>;
  result(key: string): Promise<CommandResult>;
  stop(key: string): Promise<void>;
  release(folder: Folder): Promise<void>;

  checkOutClean(checkout: TreeDelta & { installation?: Installation | undefined }): Promise<void>;
  hasInstalled(installation: Installation): Promise<boolean>;
  keepInstalled(installation: Installation): Promise<void>;
  wasReinstalled(path: string): Promise<boolean>;
  patchedDependencies(): Promise<string[]>;
  putBack(paths: string[]): Promise<void>;
}
