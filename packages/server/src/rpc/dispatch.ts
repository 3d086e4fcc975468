import { type MethodName, ShrimpError, type Turnstile } from "@shrimp/types";
import { loadMethod } from "@shrimp/types/load-method";
import type { CallContext, Handlers } from "../handler.ts";
import { denial } from "./caller.ts";
import { parseParams, shorten } from "./params.ts";

export async function loadOpenRpcDocument(): Promise<unknown> {
  return (await import("@shrimp/types/openrpc.json", { with: { type: "json" } })).default;
}

function isMethod(handlers: Handlers, name: string): name is MethodName {
  return name === "rpc.discover" || Object.hasOwn(handlers, name);
}

/** Validates one call and runs its handler, when it is the caller's turn. */
export async function dispatch(
  handlers: Handlers,
  name: string,
  params: unknown,
  context: CallContext,
  turn: () => ReturnType<Turnstile>,
): Promise<unknown> {
  if (!isMethod(handlers, name)) {
    throw new ShrimpError("method_not_found", `There is no method "${shorten(name)}". rpc.discover lists them.`);
  }
  const method = await loadMethod(name);
  const denied = denial(context.caller, method.access, name);
  if (denied) throw denied;
  for (let wait = turn(); wait; wait = turn()) await wait;
  context.signal.throwIfAborted();
  const parsed = parseParams(name, method, params);
  if (name === "rpc.discover") return loadOpenRpcDocument();
  // The compiler cannot tie a handler to the parameters of the same name.
  return handlers[name](parsed as never, context);
}
