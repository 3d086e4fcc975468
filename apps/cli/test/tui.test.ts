import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, makeProject, messageText, testHome } from "@shrimp/testkit";
import { expect } from "vitest";
import { gate, never, scriptedHome } from "./scripted-home.ts";
import { openUi, timesIn, tmuxTest } from "./tmux.ts";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const MARKDOWN = [
  "## Result",
  "It is **fixed** now\x1b]0;hijacked\x07\x1b[2J. 日本語のテキストも折り返されます。🦐",
  "```js\nconst answer = 42;\n\nconsole.log(answer);\n```",
  "| a | b |\n|---|---|\n| 1 | 2 |",
  "Last words.",
].join("\n\n");

const use = (name, args) => call("use", { name, arguments: args });
const sentTo = (request) => request.messages.map(messageText).join("\n");

tmuxTest("a turn shows thinking, tools and Markdown, once each, through a resize and down to the exit", async () => {
  const reply = gate();
  const home = await scriptedHome([
    { thinking: "Look first.\nThen the hidden part.", ...call("edit", { path: "a.txt", old: "wrong", new: "right" }) },
    use("todo", { items: [{ text: "Count to twenty", status: "doing" }] }),
    call("bash", { command: "seq 101 120; printf '\\033[2Jstill going'; until [ -e go ]; do sleep 0.05; done" }),
    { text: MARKDOWN, hold: reply.hold },
  ]);
  const cwd = makeProject({ "a.txt": "wrong\n" });
  const ui = await openUi(home, { cwd });
  await ui.enter("Fix it");
  expect(await ui.sees("│ still going")).toMatch(
    /edit a\.txt \+1 -1\n +│ - wrong\n +│ \+ right[\s\S]*▸ Count to twenty/,
  );
  writeFileSync(join(cwd, "go"), "");

  await ui.sees("Last words.");
  await ui.tmux("resize-window", "-x", "44", "-y", "20");
  await ui.sees(/\n─{44}\n› Enter steers/);
  reply.open();
  expect(await ui.isIdle()).toMatch(/scripted · \d+% of \w+ · price unknown/);

  await ui.press("C-o");
  await ui.sees("q close");
  await ui.press("Home");
  await ui.sees("Then the hidden part");
  await ui.press("q");
  await ui.isIdle();
  await ui.press("C-d");
  await ui.sees("exit 0, terminal restored");

  const all = await ui.tmux("capture-pane", "-p", "-J", "-S", "-");
  for (const part of ["earlier shell output", "› Fix it", "It is fixed now. 日本語", "const answer", "Last words."]) {
    expect(timesIn(all, part), `${part} in ${all}`).toBe(1);
  }
  expect(all).not.toMatch(/hidden part|│ 101|\*\*|Enter steers|Working/);
  expect(await ui.format("pane_title")).not.toBe("hijacked");
});

tmuxTest("the editor takes lines, pastes, files and images, and its history lasts", async () => {
  const home = await scriptedHome(["Seen."]);
  const cwd = makeProject({ ".gitignore": "*.log\n", "shot.log": "", "docs/my shot.png": PNG }, { git: false });
  const ui = await openUi(home, { cwd });
  await ui.type("Look at @shot");
  expect(await ui.sees("→ docs/my shot.png")).not.toContain("shot.log");
  await ui.press("Tab", "C-j");
  await ui.paste("one\ntwo");
  await ui.sees(/@"docs\/my shot.png"\n {2}one\n {2}two/);
  await ui.press("Enter");
  expect((await home.model.request(0)).lastText).toMatch(/shot.png" \none\ntwo[\s\S]*\[image_url\]/);
  await ui.sees(/1 image attached[\s\S]*Seen\./);
  process.kill(ui.pid(), "SIGTERM");
  await ui.sees("exit 143, terminal restored");
  expect(await ui.format("cursor_flag")).toBe("1");

  const again = await openUi(home, { cwd });
  await again.press("Up");
  await again.sees('› Look at @"docs/my shot.png"');
  await again.type("日本語");
  await again.sees("two日本語");
  await again.tmux("resize-window", "-x", "3");
  await again.sees(/───\n› [\s\S]*\n───\n \S/);
  await again.tmux("resize-window", "-x", "60");
  await again.sees(/two日本語\n─{60}\n/);
});

tmuxTest("typing during a turn steers or follows up, and Esc gives back what was queued", async () => {
  const first = gate();
  const home = await scriptedHome([
    { ...call("read", { path: "a" }), hold: first.hold },
    { text: "Going on", hold: never },
  ]);
  const ui = await openUi(home);
  await ui.enter("Start");
  await home.model.request(0);
  await ui.enter("Go left");
  await ui.type("Then rest");
  await ui.press("M-Enter");
  await ui.sees(/Steering: Go left\n.*Follow-up: Then rest/);
  first.open();
  expect(sentTo(await home.model.request(1))).toMatch(/Go left(?![\s\S]*Then rest)/);
  await ui.sees("Going on");
  await ui.press("Escape");
  await ui.sees(/Interrupted\.\n\n─+\n› Then rest\n/);
});

tmuxTest("typing ahead never approves; approvals, denials and answers reach the model", async () => {
  const asking = gate();
  const access = (name) => use("request_access", { kind: "secret", name, reason: "to deploy\x1b[8m" });
  const home = await scriptedHome([
    { ...access("FIRST"), hold: asking.hold },
    access("SECOND"),
    use("ask_user", { question: "Which colour?", options: ["red", "blue"] }),
    "Done.",
  ]);
  for (const name of ["FIRST", "SECOND"]) await home.shrimp(["secret", "set", name], { input: `value-of-${name}` });
  const ui = await openUi(home);
  await ui.enter("Deploy");
  await home.model.request(0);
  await ui.type("a draft");
  asking.open();
  expect(await ui.sees("send or clear your message first")).toContain("to deploy\\u001b[8m");
  await ui.press("Down", "Enter");
  await ui.sees(/↓ choose[\s\S]*Steering: a draft/);
  await ui.press("Enter", "y", "Enter", "1", "Enter");
  await ui.sees("To allow it, choose with ↓");
  expect((await home.json(["approve"])).interactions).toHaveLength(1);

  await ui.press("Down", "Down", "Down");
  await ui.sees("→ Always allow in this project");
  await ui.press("Enter");
  await ui.sees(/secret SECOND\?[\s\S]*↓ choose/);
  expect((await home.shrimp(["rpc", "grant.list"])).stdout).toMatch(/"FIRST",\s+"scope": "project"/);
  await ui.enter("Not that one");
  expect((await home.model.request(2)).lastText).toContain("Not that one");
  await ui.sees(/2\. blue\n.*↓ choose/);
  await ui.enter("2");
  expect((await home.model.request(3)).lastText).toContain("answered: blue");
  await ui.sees("Done.");
});

tmuxTest("a budget pause, a retry and a daemon's crash are shown, and the turn goes on", async () => {
  const home = await scriptedHome([
    { status: 429, body: { error: { message: "slow down" } }, headers: { "retry-after": "2" } },
    { text: "Half a reply.\n\nAnd", hold: never },
    "The whole reply.",
  ]);
  await home.shrimp(["config", "set", "budget.turn_tokens", "10"]);
  const ui = await openUi(home);
  await ui.enter("Hello");
  await ui.sees(/Paused\.[\s\S]*\/budget\s+--tokens\s+\d+/);
  await ui.enter("/budget --tokens 900000");
  await ui.sees(/slow down[\s\S]*Retrying/);
  await ui.sees("Half a reply.");
  const { pid } = await home.json(["status"]);
  process.kill(pid, "SIGKILL");
  await ui.sees(/cut off[\s\S]*The whole reply\.[\s\S]*Ask anything/);
  await home.shrimp(["stop"]);
  await ui.sees("The daemon has stopped");
  await ui.enter("/usage");
  await ui.sees("This work");
  await ui.seesNo("The daemon has stopped");
  expect(timesIn(await ui.scrollback(), "› Hello")).toBe(1);
});

tmuxTest("commands resume, configure, rename, export, undo and fork a conversation", async () => {
  const home = await scriptedHome(({ lastText }) => `Reply to ${/apples|pears|plums/.exec(lastText)}`);
  const cwd = makeProject();
  for (const fruit of ["apples", "pears"]) await home.shrimp(["send", fruit], { cwd });
  const ui = await openUi(home, { cwd, columns: 70 });
  await ui.type("/res");
  await ui.sees("→ /resume");
  await ui.press("Enter");
  await ui.sees(/→ pears +done · just now · chat 2\n +apples/);
  await ui.enter("apples");
  await ui.sees("● Reply to apples");

  await ui.enter("/model other\r/thinking high\r/rename Fruit\rplums");
  expect((await home.model.request(2)).body.model).toBe("other");
  await ui.sees(/Reply to plums[\s\S]*Ask anything[\s\S]*other \(high\)/);
  await ui.enter("/export out.md\r/undo");
  await ui.sees(/Took back "plums", which changed no files\.\n\n─+\n› plums/);
  expect(readFileSync(join(cwd, "out.md"), "utf8")).toMatch(/Fruit[\s\S]*Reply to plums/);

  await ui.press("C-c");
  await ui.enter("/fork");
  await ui.sees("→ Reply to apples");
  await ui.press("Enter");
  await ui.sees("This is the copy");
  await ui.enter("/help\r/nonsense words");
  await ui.sees(/There is no command \/nonsense[\s\S]*› \/nonsense words/);
});

tmuxTest("commands copy, compact, queue, go between conversations, set the day's budget and quit", async () => {
  const home = await scriptedHome(({ body, lastText }) => {
    if (!body.tools) return "A summary.";
    return lastText.includes("Wait") ? { text: "Waiting", hold: never } : "A reply.";
  });
  const ui = await openUi(home);
  await ui.enter("/diff");
  await ui.sees(/No run is open[\s\S]*› Ask anything/);
  await ui.enter("Hello");
  await ui.sees(/A reply\.[\s\S]*Ask anything/);
  await ui.tmux("set-option", "-g", "set-clipboard", "on");
  await ui.enter("/copy");
  await ui.sees("Asked the terminal to copy");
  expect(await ui.tmux("show-buffer")).toBe("A reply.");
  await ui.enter("/compact the greeting");
  await ui.sees("The context went from");
  expect(sentTo(home.model.requests[1])).toContain("the greeting");

  await ui.enter("Wait");
  await ui.sees("● Waiting");
  await ui.enter("/queue Later\r/new");
  await ui.sees(/That work goes on[\s\S]*New conversation/);
  await ui.enter("/back");
  await ui.sees(/New conversation[\s\S]*Follow-up: Later|Follow-up: Later[\s\S]*Enter steers/);
  await ui.enter("/queue");
  await ui.sees("→ Later");
  await ui.press("Enter");
  await ui.sees(/─\n› Later/);

  await ui.press("C-c");
  await ui.enter("/budget --day 7");
  await ui.sees("The daily limit is now 7 USD");
  expect((await home.shrimp(["config", "get", "budget.day_usd"])).stdout).toContain("7");
  await ui.enter("/quit");
  await ui.sees("exit 0, terminal restored");
});

tmuxTest("a run from elsewhere is opened, cancelled, reported, and applied only by force", async () => {
  const home = await scriptedHome([call("write", { path: "a.txt", content: "half\n" }), { text: "Hm", hold: never }]);
  const cwd = makeProject({ "a.txt": "" });
  await home.shrimp(["do", "--detach", "Write it"], { cwd });
  await home.model.request(1);
  const ui = await openUi(home, { cwd });
  await ui.enter("/runs");
  await ui.sees("→ 1  Write it");
  await ui.press("Enter");
  await ui.sees("Run 1 · running");
  await ui.enter("/cancel");
  await ui.sees("Run 1: cancelled");
  await ui.enter("/report\r/apply\r/usage");
  await ui.sees("This work");
  expect(timesIn(await ui.scrollback(), "Run 1: cancelled")).toBe(2);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("");
  await ui.enter("/apply --force");
  await ui.sees(/Applied 1 file[\s\S]*not verified/);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("half\n");
});

tmuxTest("a run is planned, approved, steered, verified, read and applied", async () => {
  const working = gate();
  const home = await scriptedHome([
    "Write the right answer.",
    { ...call("write", { path: "answer.txt", content: "right\n" }), hold: working.hold },
    "Fixed.",
    "VERDICT: approve",
  ]);
  const cwd = makeProject({ "answer.txt": "wrong\n" });
  const ui = await openUi(home, { cwd, rows: 40 });
  await ui.enter('/doai --plan --check "grep right answer.txt" Fix the answer');
  await ui.sees(/Approve this plan[\s\S]*Write the right answer[\s\S]*↓ choose/);
  await ui.press("Down", "Enter");
  await home.model.request(1);
  expect(await ui.sees(/Told the model[\s\S]*Run 1 · running[\s\S]*grep right/)).not.toContain("</goal>");
  await ui.enter("Keep it short");
  await ui.sees("Steering: Keep it short");
  await ui.press("Escape");
  await ui.sees("/continue");
  working.open();
  await ui.enter("/continue");
  expect(sentTo(await home.model.request(2))).toContain("Keep it short");

  await ui.sees(/Run 1: verified[\s\S]*\/apply/);
  await ui.enter("/diff");
  await ui.sees(/-wrong\n\+right/);
  await ui.press("q");
  await ui.enter("/apply");
  await ui.sees("Applied 1 file");
  expect(readFileSync(join(cwd, "answer.txt"), "utf8")).toBe("right\n");
});

tmuxTest("with no model it says what to do, and looking in leaves no conversation", async () => {
  const home = testHome();
  const ui = await openUi(home, { columns: 60 });
  await ui.sees(/No model is set up[\s\S]*shrimp init[\s\S]*no model/);
  await ui.press("C-c", "C-c");
  await ui.sees("exit 0, terminal restored");
  expect((await home.json(["conversation", "list"])).conversations).toEqual([]);
});
