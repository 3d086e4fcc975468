import { resolve } from "node:path";
import { isChannelSecret, type Permission, ShrimpError } from "@shrimp/types";
import * as z from "zod";
import type { Feature } from "../../kernel/feature.ts";
import type { Scope } from "../../kernel/scope.ts";
import { defineTool } from "../../kernel/tool.ts";
import { type Grants, normalisePermission } from "../../services/grants.ts";
import type { Vault } from "../../services/vault.ts";

const Input = z.lazy(() =>
  z.strictObject({
    kind: z.enum(["secret", "file"]),
    name: z.string().min(1),
    reason: z.string().max(500),
  }),
);

/** Lets the model ask for a stored secret or a hidden .env file. */
export function accessFeature({ grants, vault }: { grants: Grants; vault: Vault }): Feature {
  function permissionOf({ kind, name }: z.output<typeof Input>, { workspace }: Scope): Permission {
    if (kind === "file") return normalisePermission({ kind, subject: resolve(workspace.cwd, name) }, workspace.root);
    const names = Object.keys(vault.values()).filter((stored) => !isChannelSecret(stored));
    if (names.includes(name)) return { kind, subject: name };
    throw new ShrimpError(
      "not_found",
      `There is no secret ${name}. Stored: ${names.join(", ") || "none"}. The user can add one with: shrimp secret set ${name}`,
    );
  }

  const requestAccess = defineTool({
    name: "request_access",
    description:
      'Ask for a stored secret, as a variable for commands, or for a hidden .env file: {kind: "secret" | "file", name, reason}.',
    input: Input,
    effect: "idempotent",
    title: ({ kind, name }) => `${kind} ${name}`,
    async approval(input, scope) {
      const permission = permissionOf(input, scope);
      const prompt =
        input.kind === "secret"
          ? `Give commands the secret ${permission.subject}?`
          : `Let the model and commands read and change ${permission.subject}?`;
      return { prompt, subject: `The model's reason: ${input.reason}`, permission };
    },
    run(input, context) {
      const permission = permissionOf(input, context);
      if (!grants.has(context, permission)) grants.addForTurn(context, permission);
      return input.kind === "secret"
        ? `Commands now have $${input.name}. Its value is redacted in what you see.`
        : `${input.name} can be read now.`;
    },
  });
  return { tools: [requestAccess] };
}
