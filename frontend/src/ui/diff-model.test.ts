import { expect, test } from "vitest";

import { parseDiff } from "./diff-model";

test("files, gaps and lines that look like headers", () => {
  const diff = [
    ...["--- a.yaml", "+++ a.yaml", "@@ -1,2 +1,1 @@", " kept", "--- gone"],
    ...["@@ -9 +8,2 @@", " kept\r", "+++ new", "\\ No newline at end of file"],
    ...["--- area", "+++ /dev/null", "@@ -1 +0,0 @@", "-name: Loft", ""],
  ];

  const files = parseDiff(diff.join("\n"));

  expect(files.map(({ name }) => name)).toEqual(["a.yaml", "area"]);
  expect(files[0]?.lines.map(({ kind, text }) => `${kind}:${text}`)).toEqual([
    ...["same:kept", "removed:-- gone", "gap:", "same:kept", "added:++ new"],
  ]);
});

test("the whole words that differ are marked", () => {
  const diff = "--- a\n+++ a\n@@ -1 +1 @@\n-id: light.hall # x\n+id: light.hallway # x\n";

  const marked = parseDiff(diff)[0]?.lines.map(({ text, changed }) =>
    text.slice(...(changed ?? [])),
  );

  expect(marked).toEqual(["hall", "hallway"]);
});

test("only the indentation that all lines share is dropped", () => {
  const lines = parseDiff("--- a\n+++ a\n@@ -1,2 +1,3 @@\n     a:\n \n+      b: 1\n")[0]?.lines;

  expect(lines?.map(({ text }) => text)).toEqual(["a:", "", "  b: 1"]);
});
