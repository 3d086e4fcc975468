import { createHash, randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { NoRoomError } from "@shrimp/store";
import { type Params, ShrimpError } from "@shrimp/types";
import { redactor } from "../../kernel/redaction.ts";
import { isoTime, pageOfList } from "../../services/paging.ts";
import type { Services } from "../../services/services.ts";

const TOUCH_MS = 60_000;
/** Tokens are stored hashed, so only their shape can find one in a text. The same goes for a sign-in link's code. */
const CREDENTIALS = /shrimp_[0-9a-f]{64}|(?<=\/\?code=)[\w-]{32}/g;

const digestOf = (token: string) => createHash("sha256").update(token).digest("hex");

/** Named, revocable tokens for the port. */
export function createTokens({ store, clock, scopes }: Pick<Services, "store" | "clock" | "scopes">) {
  const revocations = new Map<string, AbortController>();

  function revocationOf(digest: string): AbortSignal {
    const revocation = revocations.get(digest) ?? new AbortController();
    revocations.set(digest, revocation);
    // Each of the token's connections listens.
    setMaxListeners(0, revocation.signal);
    return revocation.signal;
  }

  function touch(name: string): void {
    try {
      store.tokens.touch(name);
    } catch (error) {
      // A full disk must not shut out those who could mend it.
      if (!(error instanceof NoRoomError)) throw error;
    }
  }

  return {
    create({ name, read_only, worker }: Params<"token.create">) {
      if (read_only && worker) throw new ShrimpError("invalid_params", "A token is read-only or a worker's, not both.");
      const kind = worker ? "worker" : read_only ? "read_only" : "full";
      const token = `shrimp_${randomBytes(32).toString("hex")}`;
      if (store.tokens.add(name, digestOf(token), kind)) return { token };
      throw new ShrimpError(
        "conflict",
        `There is a token ${name} already. Choose another name, or: shrimp token revoke ${name}`,
      );
    },

    list(params: Params<"token.list">) {
      const { rows, next_cursor } = pageOfList(params, store.tokens.all());
      const tokens = rows.map(({ name, kind, createdAt, usedAt }) => ({
        name,
        read_only: kind === "read_only",
        worker: kind === "worker",
        created_at: isoTime(createdAt),
        used_at: usedAt === null ? null : isoTime(usedAt),
      }));
      return { tokens, next_cursor };
    },

    revoke({ name }: Params<"token.revoke">) {
      const row = store.tokens.remove(name);
      if (!row) throw new ShrimpError("not_found", `No token ${name}. See them with: shrimp token list`);
      revocations.get(row.digest)?.abort(new ShrimpError("unauthorized", `The token ${row.name} was revoked.`));
      revocations.delete(row.digest);
      return {};
    },

    /** What the holder of a token may do, if it is one of these. */
    admit(token: string) {
      const row = store.tokens.find(digestOf(token));
      if (!row) return undefined;
      if (clock.now() - (row.usedAt ?? Number.NEGATIVE_INFINITY) >= TOUCH_MS) touch(row.name);
      return { kind: row.kind, revoked: revocationOf(row.digest) };
    },

    /** Clears data that goes to a read-only token of keys, tokens and sign-in links that somebody typed or printed. */
    screen<Value>(value: Value, ownerToken: string): Value {
      const text = JSON.stringify(redactor([["token", ownerToken]]).deep(scopes.redactorFor().deep(value)));
      return JSON.parse(text.replace(CREDENTIALS, "[redacted token]"));
    },
  };
}
