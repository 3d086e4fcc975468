import { resolve } from "node:path";
import type { Store } from "@shrimp/store";
import { type LessonId, type Params, type PlaybookId, type Result, ShrimpError } from "@shrimp/types";
import { stringify } from "yaml";
import { headline } from "../../kernel/clip.ts";
import { requireRun } from "../../services/lookups.ts";
import { pageById, pageByOffset } from "../../services/paging.ts";
import type { Projects } from "../../services/projects.ts";
import type { Scopes } from "../../services/scopes.ts";
import { digestOf } from "./lessons.ts";
import { recordOf } from "./offers.ts";
import { parseTag, tagOf } from "./tags.ts";
import { topicOf } from "./topics.ts";
import { formatWay } from "./ways.ts";

export interface ApiDependencies {
  store: Store;
  projects: Projects;
  scopes: Scopes;
}

function missing(kind: "episode" | "lesson" | "playbook", id: number): never {
  throw new ShrimpError("not_found", `No ${kind} ${id}. See them with: shrimp ${kind} list --all`);
}

/** Lets the user see, correct and erase what has been learned from runs. */
export function createExperienceApi({ store, projects, scopes }: ApiDependencies) {
  const requireLesson = (id: LessonId) => store.lessons.get(id) ?? missing("lesson", id);
  const requirePlaybook = (id: PlaybookId) => store.playbooks.get(id) ?? missing("playbook", id);

  /** Removes the lesson's twins from other runs, and keeps its words from being learned again. */
  function refuse(id: LessonId): void {
    const { text, project_path } = requireLesson(id);
    const [projectId, digest] = [store.projects.idOf(project_path), digestOf(text)];
    store.lessons.refuse(projectId, digest);
    for (const other of store.lessons.list(projectId, { limit: -1 })) {
      if (other.id !== id && digestOf(other.text) === digest) store.lessons.delete(other.id);
    }
  }

  return {
    listEpisodes({ project_path, ...page }: Params<"episode.list">, isReadOnly = false) {
      const projectId = projects.named(project_path, isReadOnly);
      const { rows, next_cursor } = pageById(page, (range) => store.episodes.list(projectId, range));
      return { episodes: rows, next_cursor };
    },

    drilldown({ id }: Params<"episode.drilldown">): Result<"episode.drilldown"> {
      const episode = store.episodes.get(id) ?? missing("episode", id);
      const run = requireRun(store, episode.run_id);
      return {
        episode,
        steps: formatWay(JSON.parse(store.episodes.row(id)?.way ?? "[]")),
        files: store.workHistory.ofEpisode(id),
        evidence: store.evidence.list(run.winnerRunId ?? run.id),
        lessons: store.lessons.ofEpisode(id),
        offered: { lessons: store.lessons.offeredTo(run.id), playbooks: store.playbooks.offeredTo(run.id) },
      };
    },

    forgetEpisode: ({ id }: Params<"episode.forget">) => (store.episodes.delete(id) ? {} : missing("episode", id)),

    listLessons({ project_path, ...page }: Params<"lesson.list">, isReadOnly = false) {
      const projectId = projects.named(project_path, isReadOnly);
      const { rows, next_cursor } = pageById(page, (range) => store.lessons.list(projectId, range));
      return { lessons: rows, next_cursor };
    },

    updateLesson({ id, text }: Params<"lesson.update">) {
      store.transaction(() => {
        refuse(id);
        store.lessons.rewrite(id, scopes.redactorFor()(text.trim()));
      });
      return requireLesson(id);
    },

    forgetLesson({ id }: Params<"lesson.forget">) {
      store.transaction(() => {
        refuse(id);
        store.lessons.delete(id);
      });
      return {};
    },

    listPlaybooks({ project_path, ...page }: Params<"playbook.list">, isReadOnly = false) {
      const projectId = projects.named(project_path, isReadOnly);
      const { rows, next_cursor } = pageById(page, (range) => store.playbooks.list(projectId, range));
      return { playbooks: rows, next_cursor };
    },

    getPlaybook: ({ id }: Params<"playbook.get">) => requirePlaybook(id),

    updatePlaybook({ id, ...given }: Params<"playbook.update">) {
      const { name, description, steps } = scopes.redactorFor().deep(given);
      const isNew = description !== undefined && description !== requirePlaybook(id).description;
      store.playbooks.update(id, { name, description, steps, topic: isNew ? topicOf(description) : undefined });
      return requirePlaybook(id);
    },

    forgetPlaybook: ({ id }: Params<"playbook.forget">) => (store.playbooks.delete(id) ? {} : missing("playbook", id)),

    exportPlaybook({ id }: Params<"playbook.export">) {
      const playbook = requirePlaybook(id);
      const { name, description, steps } = playbook;
      const fields = {
        name,
        description: description.replace(/\s+/g, " ").trim(),
        metadata: { record: recordOf(playbook) },
      };
      const content = `---\n${stringify(fields, { lineWidth: 0, compat: "yaml-1.1" })}---\n\n${steps.trim()}\n`;
      return { name, path: `${name}/SKILL.md`, content };
    },

    history({ path: given, ...page }: Params<"work.history">) {
      const path = given && resolve(given).replace(/\/$/, "");
      const { rows, next_cursor } = pageById(page, (range) => store.workHistory.list({ path }, range));
      return { entries: rows, next_cursor };
    },

    links({ tag, ...page }: Params<"graph.links">): Result<"graph.links"> {
      const node = parseTag(tag);
      const label = store.graph.label(node);
      if (label === undefined) throw new ShrimpError("not_found", `No ${node.kind} ${node.key}.`);
      const { rows, next_cursor } = pageByOffset(page, (offset, limit) =>
        store.graph.neighbours(node, offset + limit).slice(offset, offset + limit),
      );
      const links = rows.map((other) => ({
        relation: other.relation,
        tag: tagOf(other),
        label: headline(store.graph.label(other) ?? "", 200),
      }));
      return { label: headline(label, 200), links, next_cursor };
    },
  };
}
