import { TabbedPage } from "../components/tabbed-page.tsx";
import { Briefing } from "./briefing.tsx";
import { Dreams } from "./dreams.tsx";
import { Memories } from "./memories.tsx";
import { People } from "./people.tsx";

const PARTS = [
  { href: "/memory", label: "Memories", Part: Memories },
  { href: "/memory/briefing", label: "Briefing", Part: Briefing },
  { href: "/memory/dreams", label: "Dreams", Part: Dreams },
  { href: "/memory/people", label: "People", Part: People },
];

export default function MemoryPane() {
  return <TabbedPage title="Memory" label="Parts of memory" parts={PARTS} />;
}
