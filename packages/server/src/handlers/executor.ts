import type { Engine } from "@shrimp/engine";
import type { HandlersOf } from "./handlers-of.ts";

export const executorHandlers = ({
  tools,
  reports,
  interactions,
  grants,
  budgets,
  secrets,
  channels,
}: Engine): HandlersOf<"tool" | "audit" | "usage" | "interaction" | "grant" | "budget" | "secret"> => ({
  "tool.call": tools.call,
  "tool.status": tools.status,
  "tool.cancel": tools.cancel,
  "audit.list": reports.audit,
  "usage.report": reports.usage,
  "interaction.list": interactions.list,
  "interaction.answer": interactions.answer,
  "grant.list": grants.list,
  "grant.add": grants.add,
  "grant.revoke": grants.revoke,
  "budget.set": budgets.set,
  "secret.set"(params) {
    secrets.set(params);
    channels.refresh();
    return {};
  },
  "secret.list": secrets.list,
  "secret.remove"(params) {
    secrets.remove(params);
    channels.refresh();
    return {};
  },
});
