import * as z from "zod";
import { Empty, Handle, nextCursor, ownerMethod, pageParams } from "./method.ts";

export type TokenKind = "full" | "read_only" | "worker";

export const NamedToken = z
  .object({
    name: z.string(),
    read_only: z.boolean(),
    worker: z.boolean(),
    created_at: z.iso.datetime(),
    used_at: z.iso.datetime().nullable().describe("When it last made a connection, to within a minute."),
  })
  .meta({ id: "NamedToken" });
export type NamedToken = z.output<typeof NamedToken>;

export const tokenMethods = {
  "token.create": ownerMethod(
    "Makes a token for the port. Only its hash is stored, so it is never shown again.",
    {
      name: Handle,
      read_only: z.boolean().default(false).describe("It can see work, and change nothing."),
      worker: z
        .boolean()
        .default(false)
        .describe("It can take a fleet's runs, which no other token can, and call no method."),
    },
    z.object({ token: z.string() }),
  ),
  "token.list": ownerMethod(
    "Lists the named tokens, without their values.",
    pageParams,
    z.object({ tokens: z.array(NamedToken), next_cursor: nextCursor }),
  ),
  "token.revoke": ownerMethod("Deletes a token, and ends its connections at once.", { name: Handle }, Empty),
};
