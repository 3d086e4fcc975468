import type { Engine } from "@shrimp/engine";
import { isReadOnly } from "../rpc/caller.ts";
import type { HandlersOf } from "./handlers-of.ts";

export const experienceHandlers = ({
  experience,
}: Engine): HandlersOf<"episode" | "lesson" | "playbook" | "work" | "graph"> => ({
  "episode.list": async (params, { caller }) => (await experience()).listEpisodes(params, isReadOnly(caller)),
  "episode.drilldown": async (params) => (await experience()).drilldown(params),
  "episode.forget": async (params) => (await experience()).forgetEpisode(params),
  "lesson.list": async (params, { caller }) => (await experience()).listLessons(params, isReadOnly(caller)),
  "lesson.update": async (params) => (await experience()).updateLesson(params),
  "lesson.forget": async (params) => (await experience()).forgetLesson(params),
  "playbook.list": async (params, { caller }) => (await experience()).listPlaybooks(params, isReadOnly(caller)),
  "playbook.get": async (params) => (await experience()).getPlaybook(params),
  "playbook.update": async (params) => (await experience()).updatePlaybook(params),
  "playbook.forget": async (params) => (await experience()).forgetPlaybook(params),
  "playbook.export": async (params) => (await experience()).exportPlaybook(params),
  "work.history": async (params) => (await experience()).history(params),
  "graph.links": async (params) => (await experience()).links(params),
});
