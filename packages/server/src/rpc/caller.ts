import { ACCESS_LEVELS, type AccessLevel, ShrimpError } from "@shrimp/types";

/** A worker stands outside the levels: it may use only what is for workers, and nobody else may use that. */
export type Role = AccessLevel | "worker";

/** Who is at the other end of a connection. */
export interface Caller {
  access: Role;
  /** The named token that it came with. */
  token?: string;
  /** Aborts, with a `ShrimpError`, when that token is revoked. */
  revoked?: AbortSignal;
  /** Takes out of a result or a patch what this caller must not see. */
  screen?<Value>(value: Value): Value;
}

/** Whoever uses the socket, or has the daemon's own token. */
export const OWNER: Caller = { access: "owner" };

export const isReadOnly = ({ access }: Caller) => access === "read";

export function denial(caller: Caller, needed: Role, what: string): ShrimpError | undefined {
  if (caller.access === needed) return undefined;
  if (needed === "worker") {
    const advice = "Make one on the daemon's machine: shrimp token create NAME --worker";
    return new ShrimpError("unauthorized", `Only a worker's token may use ${what}. ${advice}`);
  }
  if (caller.access === "worker") {
    const advice = "Make a full or --read-only one on the daemon's machine: shrimp token create NAME";
    return new ShrimpError("unauthorized", `This is a worker's token, and may not use ${what}. ${advice}`);
  }
  if (ACCESS_LEVELS.indexOf(caller.access) >= ACCESS_LEVELS.indexOf(needed)) return undefined;
  return new ShrimpError(
    "unauthorized",
    needed === "owner"
      ? `No named token may use ${what}. Do this on the daemon's own machine.`
      : `This token is read-only, and may not use ${what}.`,
  );
}

/** Calls back if the caller's token is revoked, also if it has been already. Returns what stops the listening. */
export function onRevoked({ revoked }: Caller, listener: (reason: ShrimpError) => void): () => void {
  const tell = () => listener(revoked?.reason);
  if (revoked?.aborted) tell();
  revoked?.addEventListener("abort", tell);
  return () => revoked?.removeEventListener("abort", tell);
}
