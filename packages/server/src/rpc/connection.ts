import { CANCEL_METHOD, isObject, ShrimpError, type SubscriptionId, type Turnstile } from "@shrimp/types";
import type { CallContext, Handlers } from "../handler.ts";
import { type Caller, OWNER } from "./caller.ts";
import { dispatch } from "./dispatch.ts";
import type { RequestLimits } from "./limits.ts";
import { encodeError, encodeRefusal, encodeResult, idOf, parseMessage, type Request, readRequest } from "./message.ts";
import { createSubscriptions, type Send, type Subscription } from "./subscriptions.ts";

/** The far end, as each transport presents it. */
export interface Peer {
  send: Send;
  /** The owner by default. */
  caller?: Caller;
  /** False for plain HTTP, which carries one reply and no patches. */
  staysOpen: boolean;
  /** Closes the transport after what was sent has gone out. */
  end(): void;
}

export interface Connection {
  /** Answers one message or batch. Never rejects. */
  receive(text: string): Promise<void>;
  /** Resolves when every message received so far is answered. */
  answered(): Promise<unknown>;
  /** Aborts the calls under way, which then fail with this error, and ends the subscriptions. */
  abort(reason?: ShrimpError): void;
}

export interface ConnectionOptions {
  handlers: Handlers;
  limits(): RequestLimits;
  onError(error: unknown, method: string): void;
  turnstile: Turnstile;
  nextId(): SubscriptionId;
  /** The error with which to refuse new calls, if there is one. */
  refusal(): ShrimpError | undefined;
}

/** Rejects as soon as the signal aborts, even where the work takes no notice. */
function unlessAborted<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    work().then(resolve, reject);
  });
}

/** JSON-RPC 2.0 for one caller, on any transport. */
export function createConnection(peer: Peer, options: ConnectionOptions): Connection {
  const { caller = OWNER } = peer;
  const { screen = (value) => value } = caller;
  const subscriptions = createSubscriptions({ ...options, send: peer.send });
  const calls = new Map<AbortController, Request>();
  const unanswered = new Set<Promise<void>>();
  const turn = () => options.turnstile(peer);
  let aborted: ShrimpError | undefined;

  function contextOf(signal: AbortSignal, opened: Subscription[]): CallContext {
    return {
      caller,
      signal,
      unsubscribe: subscriptions.remove,
      subscribe(open) {
        if (!peer.staysOpen) {
          const message = "Plain HTTP cannot carry patches. Subscribe over the WebSocket on /rpc, or the Unix socket.";
          throw new ShrimpError("invalid_request", message);
        }
        signal.throwIfAborted();
        const { subscription, snapshot } = subscriptions.add((onPatch) => open((patch) => onPatch(screen(patch))));
        opened.push(subscription);
        return { subscription_id: subscription.id, snapshot };
      },
    };
  }

  function cancel(params: unknown) {
    for (const [controller, { id }] of calls) {
      if (isObject(params) && id !== undefined && id === params.id) {
        controller.abort(new ShrimpError("failed", "The caller gave up this call."));
      }
    }
  }

  function toShrimpError(error: unknown, method: string): ShrimpError {
    if (error instanceof ShrimpError) return error;
    options.onError(error, method);
    return new ShrimpError("internal_error", `${method} failed unexpectedly. The cause is in the daemon's log.`);
  }

  /** Gives the reply to one request, if it has one. Adds the subscriptions that the reply announces to `announced`. */
  async function answer(value: unknown, announced: Subscription[]): Promise<string | undefined> {
    const request = readRequest(value);
    if (request instanceof ShrimpError) return encodeError(idOf(value), request);
    const { id, method, params } = request;
    if (method === CANCEL_METHOD && id === undefined) return void cancel(params);

    const controller = new AbortController();
    const opened: Subscription[] = [];
    calls.set(controller, request);
    try {
      const refusal = aborted ?? caller.revoked?.reason ?? options.refusal();
      if (refusal) throw refusal;
      const context = contextOf(controller.signal, opened);
      const result = await unlessAborted(context.signal, () =>
        dispatch(options.handlers, method, params, context, turn),
      );
      if (id === undefined) return;
      const reply = encodeResult(id, screen(result));
      announced.push(...opened.splice(0));
      return reply;
    } catch (cause) {
      const error = toShrimpError(cause, method);
      return id === undefined ? undefined : encodeError(id, error);
    } finally {
      calls.delete(controller);
      // Nobody will learn the ids of these.
      for (const subscription of opened) subscription.close();
    }
  }

  async function respond(text: string): Promise<void> {
    const message = parseMessage(text, options.limits());
    if (message instanceof ShrimpError) return peer.send(encodeRefusal(text, message));

    const announced: Subscription[] = [];
    const requests = Array.isArray(message) ? message : [message];
    const answers = await Promise.all(requests.map((request) => answer(request, announced)));
    const replies = answers.filter((reply) => reply !== undefined);
    if (replies.length > 0) peer.send(Array.isArray(message) ? `[${replies.join(",")}]` : replies.join(""));
    for (const subscription of announced) subscription.release();
  }

  return {
    receive(text) {
      const response = respond(text)
        .catch((error) => {
          // Such as a batch whose replies together pass the longest string that there can be.
          peer.send(encodeError(null, toShrimpError(error, "The request")));
        })
        .finally(() => unanswered.delete(response));
      unanswered.add(response);
      return response;
    },
    answered: () => Promise.all(unanswered),
    abort(reason = new ShrimpError("unavailable", "The caller went away.")) {
      aborted ??= reason;
      for (const controller of calls.keys()) controller.abort(reason);
      subscriptions.closeAll();
    },
  };
}
