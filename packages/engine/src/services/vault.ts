import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Store } from "@shrimp/store";
import { type Params, ShrimpError } from "@shrimp/types";
import { pageOfList } from "./paging.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export type Vault = ReturnType<typeof createVault>;

/** Keeps secrets encrypted in the database, with a key that stays in a file outside it. */
export function createVault(store: Store, keyPath: string) {
  let cachedKey: Buffer | undefined;
  let timesSet = 0;

  function key(): Buffer {
    if (!cachedKey && !existsSync(keyPath)) {
      writeFileSync(`${keyPath}.new`, randomBytes(32), { mode: 0o600, flush: true });
      renameSync(`${keyPath}.new`, keyPath);
    }
    cachedKey ??= readFileSync(keyPath);
    return cachedKey;
  }

  function seal(text: string): Uint8Array {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, key(), nonce);
    return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
  }

  function unseal(sealed: Uint8Array, remedy: string): string {
    try {
      const decipher = createDecipheriv(CIPHER, key(), sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    } catch (cause) {
      throw new ShrimpError(
        "bad_config",
        `${keyPath} is not the key that a stored secret was encrypted with. Put the old file back, or ${remedy}`,
        { cause },
      );
    }
  }

  return {
    seal,
    unseal,
    /** Rises whenever a secret gets a value. */
    version: () => timesSet,

    values: (): Record<string, string> =>
      Object.fromEntries(
        store.secrets
          .all()
          .map(({ name, sealed }) => [name, unseal(sealed, `set it again with: shrimp secret set ${name}`)]),
      ),

    set({ name, value }: Params<"secret.set">) {
      store.secrets.set(name, seal(value));
      timesSet++;
      return {};
    },

    list(params: Params<"secret.list">) {
      const { rows, next_cursor } = pageOfList(params, store.secrets.all());
      return { names: rows.map(({ name }) => name), next_cursor };
    },

    remove({ name }: Params<"secret.remove">) {
      if (store.secrets.remove(name)) return {};
      throw new ShrimpError("not_found", `No secret ${name}. See them with: shrimp secret list`);
    },
  };
}
