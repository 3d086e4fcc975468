import { once, setMaxListeners } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRunCopy, snapshotRun } from "@shrimp/host";
import { makeProject, tempFolder } from "@shrimp/testkit";
import { systemClock } from "@shrimp/types";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { createLease } from "../src/daemon/lease.ts";
import { offerParcels } from "../src/link/parcels.ts";
import { openPeer } from "../src/link/peer.ts";
import { CLOSE } from "../src/link/protocol.ts";

const signal = new AbortController().signal;
setMaxListeners(0, signal);
const support = { kind: "none", remount: false, overlay: false };

/** A real lease and real sockets. The test claims the run in Temporal's place. */
async function leased() {
  const project = makeProject({ "a.txt": "start\n" });
  const copyOf = () => createRunCopy({ project, runDir: tempFolder(), hidden: [], support, signal });
  const copy = await copyOf();
  const run = { artifactRunId: "r", signal, copy: () => copy, moved() {}, notify() {} };
  let latest = 0;
  const queue = () => ({
    offer: (_ticket, withdrawn) => once(withdrawn, "abort"),
    confirms: async ({ attempt }) => attempt === latest,
  });
  const lease = createLease(run, {
    clock: systemClock,
    heartbeatSeconds: 30,
    queue,
    setUpOf: () => null,
    makeRoom() {},
  });
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => {
    lease.close();
    for (const socket of server.clients) socket.terminate();
    server.close();
  });

  async function claim(attempt, calls = {}) {
    latest = Math.max(latest, attempt);
    const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    openPeer(socket, { prepare() {}, ...calls }, signal);
    const [accepted] = await once(server, "connection");
    return {
      socket,
      refusal: await lease.accept(accepted, {
        run: "r",
        execution: "e",
        activity: "2",
        attempt,
        worker: `w${attempt}`,
      }),
    };
  }
  return { lease, copy, copyOf, claim };
}

test("a worker that has been replaced cannot deliver its files, nor claim the run again", async () => {
  const { lease, copy, copyOf, claim } = await leased();
  const theirs = await copyOf();
  writeFileSync(join(theirs.workspace.storage, "a.txt"), "stale\n");
  const parcels = offerParcels(() => theirs.store, signal);
  const taking = lease.take();
  const { socket } = await claim(1, {
    ...parcels,
    snapshot: () => snapshotRun(theirs),
    // It is replaced while its bundle is on the way.
    piece: (...args) => claim(2).then(() => parcels.piece(...args)),
  });
  await taking;
  const closed = once(socket, "close");

  await expect(lease.present().checkpoint()).rejects.toThrow("w1 was lost");
  expect((await closed)[0]).toBe(CLOSE.fenced);
  expect(readFileSync(join(copy.workspace.storage, "a.txt"), "utf8")).toBe("start\n");
  for (const attempt of [1, 2]) expect((await claim(attempt)).refusal).toBe(CLOSE.unconfirmed);
  expect((await lease.linked()).claim.worker).toBe("w2");
});

test("a step that loses one worker after another fails the run", async () => {
  const { lease, claim } = await leased();
  const taking = expect(lease.take()).rejects.toThrow("5 workers were lost during one step");
  for (let attempt = 1; attempt <= 6; attempt++) await claim(attempt, { prepare: () => once(signal, "abort") });
  await taking;
});
