import type { Engine } from "@shrimp/engine";
import type { dreamMethods, memoryMethods } from "@shrimp/types";
import type { Handlers } from "../handler.ts";
import { isReadOnly } from "../rpc/caller.ts";

export const memoryHandlers = ({
  memory,
  dreams,
}: Engine): Pick<Handlers, keyof typeof memoryMethods | keyof typeof dreamMethods> => ({
  "memory.search": memory.search,
  "memory.list": (params, { caller }) => memory.list(params, isReadOnly(caller)),
  "memory.add": memory.add,
  "memory.correct": memory.correct,
  "memory.update_status": memory.updateStatus,
  "memory.forget": memory.forget,
  "memory.drilldown": memory.drilldown,
  "memory.status": memory.status,
  "memory.people": memory.people,
  "memory.set_owner": memory.setOwner,
  "dream.run": dreams.run,
  "dream.list": dreams.list,
  "dream.revert": dreams.revert,
  "dream.answer": dreams.answer,
  "conversation.import": memory.importConversation,
});
