import type { Network } from "../network/network.ts";
import type { Workspace } from "../workspace.ts";
import type { Program, ProgramSpec } from "./program.ts";

export interface SandboxSupport {
  kind: "bubblewrap" | "seatbelt" | "none";
  /** A folder can be mounted at another path. */
  remount: boolean;
  /** Overlay mounts work. */
  overlay: boolean;
  /** Why there is no sandbox, and the command or setting that mends it. */
  problem?: { cause: string; fix: string };
}

export interface CommandSpec {
  /** Letters, digits and dashes, unique for ever. It names the spool, so a restarted daemon can find the command. */
  key: string;
  /** Run by bash, with no terminal and a closed stdin. */
  command: string;
  environment: Record<string, string>;
  timeoutMs: number;
  /** Without it, the command reaches only the sandbox's own loopback. */
  network?: Network | undefined;
  /** The most bytes of output to return. */
  outputLimit: number;
  /** No call waits for it, so a run that has only such commands is idle. */
  isBackground?: boolean | undefined;
  /** `start` calls it once the sandbox is up. If it throws, the command does not begin. */
  onReady?: () => void;
}

export interface CommandResult {
  ending: "exited" | "timed_out" | "stopped" | "lost";
  /** Null unless it exited by itself. */
  exitCode: number | null;
  /** stdout and stderr together. Past the limit: the head, the tail, and a line that names the file with the rest. */
  output: string;
}

export interface RunningCommand {
  /** Never rejects. */
  readonly result: Promise<CommandResult>;
  /** The bounded output so far. */
  output(): string;
  /** Ends the command and everything that it started. */
  stop(): Promise<CommandResult>;
  /** Deletes the finished command's spool. Call it once the result is stored: `attach` no longer finds the command. */
  forget(): void;
}

export interface ConfinedProgram extends Program {
  /** Whether its sandbox no longer hides and guards what it should, because files were made or replaced since. */
  isStale(): boolean;
}

export interface ConfinedSpec extends ProgramSpec, Pick<CommandSpec, "network"> {
  /** The program's own. Unlike a PATH or HOME in `environment`, they have no say in what the sandbox shows. */
  variables: Record<string, string>;
}

/** Runs commands in the sandbox. Where `support()` finds none they run unconfined, so callers must ask the user first. */
export interface Shell {
  support(): Promise<SandboxSupport>;
  /** Starts a command through the workspace's resident supervisor. If it rejects, the command has not begun. */
  start(workspace: Workspace, spec: CommandSpec): Promise<RunningCommand>;
  /** Finds a command that an earlier process started; undefined if it never began. */
  attach(workspace: Workspace, spec: Pick<CommandSpec, "key" | "outputLimit">): Promise<RunningCommand | undefined>;
  /**
   * Starts a command in a fresh sandbox, with the overlays as the original has them, and takes its exit status from
   * outside, where the command cannot forge it. A check ends with this process, and `attach` does not find it.
   */
  startCheck(workspace: Workspace, spec: CommandSpec): Promise<RunningCommand>;
  /** Starts a program in a fresh sandbox like a check's. It ends with this process, and with `release`. */
  startProgram(workspace: Workspace, spec: ConfinedSpec): Promise<ConfinedProgram>;
  /** Ends the workspace's sandbox if nothing at all runs in it, and takes its stand-ins out of `.git`. */
  rest(workspace: Workspace): Promise<void>;
  /**
   * Takes over what a process that died has left in these `stateDir`s. Its commands go on and `attach` finds them, but
   * `close` now ends them too, and their workspaces are tidied.
   */
  adopt(stateDirs: string[]): void;
  /** Ends the workspace's supervisor and commands. */
  release(workspace: Workspace): Promise<void>;
  /** Ends every supervisor and command. */
  close(): Promise<void>;
}
