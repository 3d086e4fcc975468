import type { ComponentType } from "react";
import { useLocation } from "wouter";
import { Page } from "./page.tsx";
import { Scroller } from "./scroller.tsx";
import { Tabs } from "./tabs.tsx";

interface Props {
  title: string;
  /** Names the tabs for a screen reader. */
  label: string;
  /** The first has the pane's own address, and the others lie below it. */
  parts: { href: string; label: string; Part: ComponentType }[];
}

export function TabbedPage({ title, label, parts }: Props) {
  const [location] = useLocation();
  const Part = parts.findLast(({ href }) => location.startsWith(href))?.Part;
  return (
    <Page title={title}>
      <div className="tab-bar">
        <Tabs label={label} tabs={parts} />
      </div>
      <Scroller width="narrow">{Part && <Part />}</Scroller>
    </Page>
  );
}
