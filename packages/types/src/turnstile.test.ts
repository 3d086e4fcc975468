import { setImmediate as nextRound } from "node:timers/promises";
import { expect, test } from "vitest";
import { createTurnstile } from "./turnstile.ts";

test("a party that is alone never waits", async () => {
  const turnstile = createTurnstile();
  expect([turnstile("a"), turnstile("a")]).toEqual([undefined, undefined]);
  await nextRound();
  expect(turnstile("b")).toBeUndefined();
});

test("parties go in the order of arrival, and the event loop turns between them", async () => {
  const turnstile = createTurnstile();
  const events: string[] = [];
  async function work(party: string) {
    await turnstile(party);
    events.push(party);
    setImmediate(() => events.push("."));
  }
  await Promise.all([..."abcba"].map(work));
  expect(events.join("")).toBe("aa..bb..c");
});

test("a party that comes back goes behind those that wait", async () => {
  const turnstile = createTurnstile();
  let order = "";
  async function work(party: string) {
    for (let go = 0; go < 3; go++) {
      await turnstile(party);
      order += party;
      await nextRound();
    }
  }
  await Promise.all([..."abc"].map(work));
  expect(order).toBe("abcabcabc");
});

test("a party that has used up its slice lets other work in, and keeps its own order", async () => {
  const turnstile = createTurnstile(10);
  const order: string[] = [];
  async function slow(name: string) {
    for (let wait = turnstile("batch"); wait; wait = turnstile("batch")) await wait;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    order.push(name);
    setImmediate(() => order.push("."));
  }
  await Promise.all([..."abc"].map(slow));
  expect(order.join("")).toBe("a.b.c");
});
