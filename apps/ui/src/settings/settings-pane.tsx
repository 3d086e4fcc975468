import { TabbedPage } from "../components/tabbed-page.tsx";
import { McpServers } from "../mcp/mcp-servers.tsx";
import { Remotes } from "../remotes/remotes.tsx";
import { Tokens } from "../remotes/tokens.tsx";
import { AllSettings } from "./all-settings.tsx";
import { Budgets } from "./budgets.tsx";
import { Grants } from "./grants.tsx";
import { Models } from "./models.tsx";
import { Secrets } from "./secrets.tsx";

const PARTS = [
  { href: "/settings", label: "Models", Part: Models },
  { href: "/settings/budgets", label: "Budgets", Part: Budgets },
  { href: "/settings/grants", label: "Grants", Part: Grants },
  { href: "/settings/secrets", label: "Secrets", Part: Secrets },
  { href: "/settings/remotes", label: "Remotes", Part: Remotes },
  { href: "/settings/tokens", label: "Tokens", Part: Tokens },
  { href: "/settings/mcp", label: "MCP", Part: McpServers },
  { href: "/settings/all", label: "All", Part: AllSettings },
];

export default function SettingsPane() {
  return <TabbedPage title="Settings" label="Kinds of settings" parts={PARTS} />;
}
