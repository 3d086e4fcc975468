import type { MethodName, methods } from "./contract.ts";

type Contract = typeof methods;

/** Building every schema costs 20 ms and 3 MiB, so the areas that everyday commands use come apart. */
const AREAS: Record<string, () => Promise<Partial<Contract>>> = {
  daemon: async () => (await import("./daemon.ts")).daemonMethods,
  session: async () => (await import("./session.ts")).sessionMethods,
  message: async () => (await import("./message.ts")).messageMethods,
  conversation: async () => (await import("./conversation.ts")).conversationMethods,
  channel: async () => (await import("./channel.ts")).channelMethods,
  entry: async () => (await import("./entry.ts")).entryMethods,
};

const loaded: Partial<Contract> = {};

/** `methods[name]`, without building more of the contract than that takes. */
export async function loadMethod<Name extends MethodName>(name: Name): Promise<Contract[Name]> {
  if (!loaded[name]) Object.assign(loaded, await AREAS[name.slice(0, name.indexOf("."))]?.());
  if (!loaded[name]) Object.assign(loaded, (await import("./contract.ts")).methods);
  return loaded[name] as Contract[Name];
}
