import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, git, makeProject, messageText } from "@shrimp/testkit";
import { expect } from "vitest";
import { browserTest, openDashboard } from "./dashboard.ts";

const CHECK = "grep -q fixed state.txt";
const use = (name, given) => call("use", { name, arguments: given });

/** Answers by who is asking, and by how often it has replied to them. */
function script({ messages }) {
  const said = messages.map(messageText).join("\n");
  const step = messages.filter(({ role }) => role === "assistant").length;
  if (said.includes("You review a change")) return "Sound.\nVERDICT: approve";
  if (said.includes("You read the record")) return "None.";
  if (said.includes("You plan the work")) {
    return [use("plan", { phases: [{ label: "mend", goal: "Mend the state" }] })][step] ?? "One phase will do.";
  }
  if (said.includes("Look around") && !said.includes("Reach this goal")) return "Nothing to note.";
  const steps = [
    use("subagents", { agents: [{ name: "scout", prompt: "Look around", read_only: true }] }),
    call("write", { path: "state.txt", content: "fixed\n" }),
    call("write", { path: "notes/100% extra.txt", content: "stray\n" }),
  ];
  return steps[step] ?? "The state is fixed.";
}

/** Where there is no sandbox, the checks themselves wait for approval. */
async function allowCheck(client, project_path) {
  await client.grant.add({ project_path, kind: "command", subject: CHECK });
}

browserTest("a run is planned, reviewed, partly rolled back, downloaded, committed and applied", async () => {
  const folder = makeProject({ "state.txt": "broken\n" });
  const { page, client, visit, see, press, confirm, type, expectSound } = await openDashboard(script);
  const tab = (name) => page.getByRole("navigation", { name: "Parts of the run" }).getByRole("link", { name }).click();
  await allowCheck(client, folder);
  await press("Run");
  await page.getByLabel("Folder").fill(folder);
  await page.getByLabel("Checks").fill(CHECK);
  await page.getByLabel("Show me a plan first").check();
  await expectSound();
  await type("Goal", "Fix the state");

  await see("Approve this plan");
  await visit("/");
  await page.getByRole("region", { name: "Needs you" }).getByRole("link").click();
  await press("Approve");
  await see(/^Verified\./);
  await see("Failed, now passes");
  await see("Review: approved");
  await expectSound();

  await tab("Subagents");
  await page.getByRole("button", { name: /scout/ }).click();
  await see("Nothing to note.");
  await expectSound();
  await page.getByRole("link", { name: "Transcript" }).click();
  await page.getByRole("article", { name: "Shrimp" }).getByText("Nothing to note.").waitFor();
  await expectSound();
  await page.goBack();
  await tab("Activity");
  await see("The state is fixed.");
  await expectSound();

  await tab("Files");
  await page.getByRole("link", { name: "100% extra.txt" }).click();
  await page.locator("[aria-current=true]").waitFor();
  const stray = page.getByRole("region", { name: "notes/100% extra.txt" });
  await stray.getByText("stray").waitFor();
  await expectSound();
  await stray.getByRole("button", { name: "Roll back" }).click();
  await confirm();
  await stray.waitFor({ state: "detached" });
  await see("Not verified");
  await tab("Overview");
  await press("Run the checks again");
  await see(/^Verified\./);

  for (const [label, holds] of [
    ["Download the record", ".patch"],
    ["Download the files", "state.txt"],
  ]) {
    await press("Run actions");
    const [download] = await Promise.all([page.waitForEvent("download"), press(label)]);
    expect(download.suggestedFilename()).toMatch(/\.tar\.gz$/);
    expect(execFileSync("tar", ["-tzf", await download.path()], { encoding: "utf8" })).toContain(holds);
  }

  git(folder, "config", "filter.own.clean", "cat");
  writeFileSync(join(folder, ".git/info/attributes"), "* filter=own\n");
  await press("Commit");
  await expectSound();
  await confirm();
  await see(/in the dashboard with "Trust its git filters"/);
  await page.getByLabel("Trust its git filters").check();
  await confirm();
  await see(/^Committed \w{7} to/);
  expect(git(folder, "log", "--all", "--format=%s")).toContain("Fix the state");
  await press("Apply");
  await confirm();
  await see("Applied 1 file.");
  expect(readFileSync(join(folder, "state.txt"), "utf8")).toBe("fixed\n");
  expect(existsSync(join(folder, "notes"))).toBe(false);

  await press("Follow up");
  await page.getByRole("dialog").getByLabel("Goal").fill("Once more, twice");
  await page.getByLabel("Attempts").fill("2");
  await confirm();
  await see("Follows run 1");
  await tab("Attempts");
  await page.getByRole("region", { name: "Attempt 2" }).waitFor();
  await expectSound();

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [path, text] of Object.entries({ "/": "Fix the state", "/usage": "By run", "/audit/1": "state.txt" })) {
    await visit(path);
    await see(text);
    await expectSound();
  }
});
