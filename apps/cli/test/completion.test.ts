import { execFileSync } from "node:child_process";
import { testHome } from "@shrimp/testkit";
import { expect, test } from "vitest";

test("bash completes commands and their options, and leaves other words to be files", async () => {
  const { shrimp, json } = testHome();
  const { stdout: script } = await shrimp(["completion", "bash"]);
  const press = `COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _shrimp; echo -n "\${COMPREPLY[*]}"`;
  const offered = (line) =>
    execFileSync("bash", ["-c", `${script}\n${press}`, "bash", ...line.split(" ")], { encoding: "utf8" });

  expect(offered("shrimp do")).toBe("doctor do");
  expect(offered("shrimp run app")).toBe("apply approve");
  expect(offered("shrimp run apply 4 --f")).toBe("--force");
  expect(offered("shrimp do Fix --allow")).toBe("--allow-test-edits");
  expect(offered("shrimp restore ")).toBe("");
  expect([(await shrimp(["completion", "csh"])).code, (await json(["status"])).running]).toEqual([2, false]);
});
