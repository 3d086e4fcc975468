import { TabbedPage } from "../components/tabbed-page.tsx";
import { Episodes } from "./episodes.tsx";
import { Lessons } from "./lessons.tsx";
import { Playbooks } from "./playbooks.tsx";
import { WorkHistory } from "./work-history.tsx";

const PARTS = [
  { href: "/experience", label: "Episodes", Part: Episodes },
  { href: "/experience/lessons", label: "Lessons", Part: Lessons },
  { href: "/experience/playbooks", label: "Playbooks", Part: Playbooks },
  { href: "/experience/files", label: "Files", Part: WorkHistory },
];

export default function ExperiencePane() {
  return <TabbedPage title="Experience" label="What runs have left" parts={PARTS} />;
}
