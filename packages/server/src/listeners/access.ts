import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { unescape as percentDecode } from "node:querystring";
import { type Clock, ShrimpError, type TokenKind } from "@shrimp/types";
import { type Caller, OWNER } from "../rpc/caller.ts";
import type { RequestLimits } from "../rpc/limits.ts";
import { hostRules } from "./host-names.ts";
import { createMinuteCounter } from "./rate.ts";

export interface Refusal {
  status: number;
  error: ShrimpError;
  headers?: Record<string, string>;
}

type Check = (request: IncomingMessage) => Refusal | undefined;

/** Decides who may use a listener. Each check gives nothing if the request may go on. */
export interface Access {
  checkSource: Check;
  identify(request: IncomingMessage): Caller | Refusal;
  /** Counts a request or message of a caller with the token. */
  countRequest: Check;
  /** Counts one that needs no token. These are counted apart, so that they cannot use up the owner's. */
  countPublicRequest: Check;
}

const allow = () => undefined;

/** The file mode of the Unix socket has let only its owner in, and nothing that others do can shut it. */
export const OWNER_ACCESS: Access = {
  checkSource: allow,
  identify: () => OWNER,
  countRequest: allow,
  countPublicRequest: allow,
};

const forbid = (message: string): Refusal => ({ status: 403, error: new ShrimpError("unauthorized", message) });

/** Digests have one length, so the time taken tells nothing of the secret, its length included. */
function isSame(given: string, secret: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

export interface NamedTokens {
  /** Gives nothing for a token that it does not know. */
  admit(token: string): { kind: TokenKind; revoked: AbortSignal } | undefined;
  /** Takes secrets, the owner's token among them, out of what goes to a read-only token. */
  screen<Value>(value: Value, ownerToken: string): Value;
}

interface PortOptions {
  token: string;
  tokens: NamedTokens | undefined;
  host: string;
  allowedHosts: string[];
  clock: Clock;
  limits(): RequestLimits;
}

/** Any local user and any web page can reach even a loopback port. */
export function portAccess({ token, tokens, host, allowedHosts, clock, limits }: PortOptions): Access {
  const rules = hostRules(host, allowedHosts);
  const counter = createMinuteCounter(clock);

  function tooMany(setting: "requests_per_minute" | "wrong_tokens_per_minute", what: string): Refusal {
    const seconds = counter.secondsLeft();
    const message = `This address has sent ${limits()[setting]} ${what} within a minute. Wait ${seconds} s, use the Unix socket, or raise limits.${setting}.`;
    return { status: 429, error: new ShrimpError("limit_exceeded", message), headers: { "retry-after": `${seconds}` } };
  }

  function count(kind: string, { socket }: IncomingMessage): Refusal | undefined {
    const isOver = counter.add(`${kind} ${socket.remoteAddress}`) > limits().requests_per_minute;
    return isOver ? tooMany("requests_per_minute", "requests") : undefined;
  }

  function holderOf(given: string): Caller | undefined {
    if (isSame(given, token)) return OWNER;
    const named = given ? tokens?.admit(given) : undefined;
    if (!tokens || !named) return undefined;
    const holder = { token: given, revoked: named.revoked };
    if (named.kind === "worker") return { ...holder, access: "worker" };
    if (named.kind === "full") return { ...holder, access: "write" };
    return { ...holder, access: "read", screen: (value) => tokens.screen(value, token) };
  }

  return {
    countRequest: (request) => count("owner", request),
    countPublicRequest: (request) => count("public", request),

    checkSource({ headers: { host = "", origin } }) {
      if (!rules.allowsHost(host)) {
        return forbid("The Host header must be 127.0.0.1, localhost, or a name in the setting host or allowed_hosts.");
      }
      if (origin !== undefined && !rules.allowsOrigin(origin, host)) {
        return forbid("Only pages served from 127.0.0.1, localhost or a name in allowed_hosts may call this daemon.");
      }
    },

    identify({ headers, socket }) {
      const guesser = `wrong ${socket.remoteAddress}`;
      // The right token is refused too, or the answer would still tell it from a wrong one.
      if (counter.count(guesser) >= limits().wrong_tokens_per_minute) {
        return tooMany("wrong_tokens_per_minute", "wrong tokens");
      }
      const bearer = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
      const offered = /(?:^|[ ,])bearer\.([^ ,]*)/.exec(headers["sec-websocket-protocol"] ?? "")?.[1] ?? "";
      const caller = holderOf(bearer) ?? holderOf(percentDecode(offered));
      if (caller) return caller;
      // A missing token is no guess, and any web page can cause such a request with an image.
      if (bearer || offered) counter.add(guesser);
      const message =
        bearer || offered
          ? "The token is wrong, or was revoked. Make a new one on the daemon's machine: shrimp token create NAME"
          : 'The token is missing. Send "Authorization: Bearer TOKEN", with the file "token" in SHRIMP_HOME.';
      return {
        status: 401,
        error: new ShrimpError("unauthorized", message),
        headers: { "www-authenticate": "Bearer" },
      };
    },
  };
}
