import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@shrimp/testkit";
import { expect, onTestFinished, test } from "vitest";
import { findDamageApart } from "./check-apart.ts";
import { openDatabase } from "./open-database.ts";

test("an addon that this Node cannot load is reported with the way to rebuild it", () => {
  const nativeBinding = join(tempFolder(), "foreign.node");
  writeFileSync(nativeBinding, "Not built for this Node.");
  expect(() => openDatabase(":memory:", { nativeBinding })).toThrow(/does not load in Node v.*npm start -- doctor/s);
});

test("a check of the database says so if the daemon's Node is gone", async () => {
  const { execPath } = process;
  onTestFinished(() => {
    process.execPath = execPath;
  });
  process.execPath = join(tempFolder(), "node");
  await expect(findDamageApart(":memory:", new AbortController().signal)).rejects.toThrow("shrimp stop");
});
