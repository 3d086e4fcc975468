import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@shrimp/sdk/node";
import { startModelServer, testHome } from "@shrimp/testkit";
import { expect, onTestFinished } from "vitest";
import { browserTest, openDashboard } from "./dashboard.ts";

browserTest("a remote is added, and its work is followed, forked, and stale once the token is revoked", async () => {
  let finish = () => {};
  const hold = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const model = await startModelServer(() => ({ text: "Half way", hold }));
  onTestFinished(model.close);
  const home = testHome(model.environment);
  mkdirSync(home.home);
  writeFileSync(join(home.home, "shrimp.yml"), "port: 0\n");
  const token = (await home.shrimp(["token", "create", "laptop"])).stdout.trim();
  const server = await connect({ home: home.home });
  onTestFinished(() => server.close());
  const { session_id } = await server.session.create({});
  await server.message.send({ session_id, text: "Count the plums" });

  const { page, origin, visit, see, press, confirm, expectSound } = await openDashboard(() => "Done.");
  const elsewhere = [];
  page.on("websocket", (socket) => socket.url().includes(new URL(origin).host) || elsewhere.push(socket.url()));
  await visit("/settings/remotes");
  await press("Add remote");
  await page.getByLabel("Name").fill("server");
  await page.getByLabel("Address").fill((await server.daemon.status()).url);
  await page.getByLabel("Token").fill(token);
  await confirm();
  await see("Online");
  await expectSound();

  await visit("/");
  await page.getByRole("link", { name: /Count the plums.*On server/ }).click();
  await see("Half way");
  await see("Working…");
  finish();
  await page.getByText("Working…").waitFor({ state: "detached" });
  await press("Fork here");
  await see("Copied from the remote server");
  await page.goBack();
  await see("On server");
  await server.token.revoke({ name: "laptop" });
  await see("On server, stale");
  await see("was revoked");
  await expectSound();
  expect(elsewhere).toEqual([]);

  await visit("/settings/tokens");
  await press("Create token");
  await page.getByLabel("Name").fill("phone");
  await page.getByLabel("Worker:").check();
  await confirm();
  await see(/^shrimp_\w{64}$/);
  await see(/^Worker$/);
  await expectSound();
  await press("Revoke");
  await confirm();
  await see("No named tokens");
});
