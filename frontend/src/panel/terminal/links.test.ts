import { expect, it } from "vitest";

import { findLinks } from "./links";

const found = (...rows: string[]): string[] => findLinks(rows, 20).map(({ text }) => text);

it("follows a link over the rows that it fills, indented or not", () => {
  expect(findLinks(["See https://a.test/1", "  234567890123456789", "  end and more"], 20)).toEqual(
    [
      {
        text: "https://a.test/1234567890123456789end",
        range: { start: { x: 5, y: 1 }, end: { x: 5, y: 3 } },
      },
    ],
  );
});

it("stops before the edge, and at another link", () => {
  expect(found("https://a.test/1", "next")).toEqual(["https://a.test/1"]);
  expect(found("See https://a.test/1", "http://b.test")).toEqual([
    "https://a.test/1",
    "http://b.test",
  ]);
});

it("leaves a sentence its punctuation", () => {
  expect(found("(http://a.test/b).")).toEqual(["http://a.test/b"]);
  expect(found("http://a.test/(b),")).toEqual(["http://a.test/(b)"]);
});

it("knows only the web", () => {
  expect(found("file:///etc/passwd", "javascript:alert(1)", "https://")).toEqual([]);
});
