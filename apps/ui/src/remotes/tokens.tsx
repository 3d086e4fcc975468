import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import type { Action } from "../actions/action.ts";
import { ActionButton } from "../actions/action-button.tsx";
import { Badge } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { Empty } from "../components/empty.tsx";
import { More } from "../components/more.tsx";
import { Pending } from "../components/pending.tsx";
import { Section } from "../components/section.tsx";
import { TextField } from "../components/text-field.tsx";
import { useClient } from "../daemon/connection.ts";
import { usePages } from "../daemon/use-call.ts";
import { fullTime } from "../format.ts";

const FORM = (
  <>
    <TextField label="Name" name="name" placeholder="laptop" required />
    <label className="row">
      <input type="radio" name="kind" value="full" defaultChecked /> Full: it can do all but manage tokens
    </label>
    <label className="row">
      <input type="radio" name="kind" value="read_only" /> Read-only: it can see your work, and change nothing
    </label>
    <label className="row">
      <input type="radio" name="kind" value="worker" /> Worker: it can take a fleet's runs, and nothing else
    </label>
  </>
);

export function Tokens() {
  const client = useClient();
  const pages = usePages("token.list", {});
  const tokens = pages.data?.pages.flatMap((page) => page.tokens);
  const [made, setMade] = useState<{ name: string; token: string }>();
  const create: Action = {
    label: "Create token",
    icon: Plus,
    dialog: { title: "Create a token", body: FORM },
    async run(field) {
      const name = field("name") ?? "";
      const kind = { read_only: field("kind") === "read_only", worker: field("kind") === "worker" };
      setMade({ name, ...(await client.token.create({ name, ...kind })) });
    },
  };

  return (
    <Section
      title="Tokens"
      hint="Each lets another machine or program use this daemon."
      action={<ActionButton {...create} />}
    >
      {made && tokens?.some(({ name }) => name === made.name) && (
        <Callout tone="good">
          Copy the token for {made.name} now. It is never shown again.{"\n"}
          <code>{made.token}</code>
        </Callout>
      )}
      {!tokens && <Pending {...pages} />}
      {tokens?.length === 0 && (
        <Empty icon={KeyRound} title="No named tokens">
          <p>Give each machine its own, so that one can be revoked alone.</p>
        </Empty>
      )}
      <ul className="card rows">
        {tokens?.map(({ name, read_only, worker, used_at }) => (
          <li key={name}>
            <span className="grow clip mono">{name}</span>
            {read_only && <Badge tone="off" label="Read-only" />}
            {worker && <Badge tone="off" label="Worker" />}
            <span className="muted wide-only">{used_at ? `Used ${fullTime(used_at)}` : "Never used"}</span>
            <ActionButton
              label="Revoke"
              look="quiet"
              danger
              dialog={{ title: `Revoke ${name}?`, body: <p className="muted">Its connections end at once.</p> }}
              run={() => client.token.revoke({ name })}
            />
          </li>
        ))}
      </ul>
      <More pages={pages} />
    </Section>
  );
}
