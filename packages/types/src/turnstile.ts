/** Resolves when it is this party's go. Call it before each stretch of synchronous work, such as a commit. */
export type Turnstile = (party: unknown) => Promise<void> | undefined;

/** Node accepts one connection a round, so a crowd at the door needs many. An empty round takes microseconds. */
const ROUNDS_BETWEEN = 16;
const NOBODY = Symbol();

/**
 * Gives a round of the event loop to one party at a time, in the order of arrival, so that sockets and timers are
 * served between any two. A party that is alone waits only once it has held a round for `sliceMs`. All its waiters are
 * woken together, so those that share a slice must ask again until they need not wait.
 */
export function createTurnstile(sliceMs = Infinity): Turnstile {
  const waiting = new Map<unknown, (() => void)[]>();
  let current: { party: unknown; until: number } | undefined;

  function admit(party: unknown): void {
    current = { party, until: performance.now() + sliceMs };
    for (const wake of waiting.get(party) ?? []) wake();
    waiting.delete(party);
    setImmediate(admitNext, ROUNDS_BETWEEN);
  }

  function admitNext(roundsLeft: number): void {
    current = waiting.size > 0 ? { party: NOBODY, until: 0 } : undefined;
    if (!current) return;
    if (roundsLeft > 0) setImmediate(admitNext, roundsLeft - 1);
    else admit(waiting.keys().next().value);
  }

  return (party) => {
    if (!current) admit(party);
    if (current && current.party === party && performance.now() < current.until) return undefined;
    const wakers = waiting.get(party) ?? [];
    waiting.set(party, wakers);
    return new Promise((resolve) => wakers.push(resolve));
  };
}
