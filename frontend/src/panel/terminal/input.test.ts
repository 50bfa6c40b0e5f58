import { describe, expect, it } from "vitest";

import { harmless, offered } from "./escapes";
import { Pager } from "./gestures";
import { sequenceOf } from "./keys";
import { difference } from "./typing";

describe("a screen's keyboard", () => {
  it.each([
    ["te", "teh", "h"],
    ["teh", "the ", "\x7f\x7fhe "],
    ["hello", "hello", ""],
    ["turn on", "turn on the light", " the light"],
    ["a😀", "a", "\x7f"],
    ["a\u00a0", "a b", "b"],
    ["ls", "ls\n", "\r"],
  ])("sends only what turns %j into %j", (before, after, keys) => {
    expect(difference(before, after)).toBe(keys);
  });
});

it("changes only the arrows in application cursor mode", () => {
  expect(sequenceOf("up", false)).toBe("\x1b[A");
  expect(sequenceOf("up", true)).toBe("\x1bOA");
  expect(sequenceOf("back_tab", true)).toBe("\x1b[Z");
});

it("turns pages in proportion to the distance", () => {
  const pager = new Pager();
  expect(pager.move(-30, 600)).toEqual([]);
  expect(pager.move(-10, 600)).toEqual(["page_up"]);
  expect(pager.move(-450, 600)).toEqual(["page_up", "page_up"]);
  expect(pager.move(200, 600)).toEqual(["page_down"]);
});

it("does not let a paste close its own brackets", () => {
  expect(harmless("a\tb\r\n\x1b[201~\x03\x9bc")).toBe("a\tb\r\n[201~c");
});

it("takes text from OSC 52, and none from a request to read", () => {
  expect(offered("c;S8O8Y2hl")).toBe("Küche");
  expect(offered(";S8O8Y2hl")).toBe("Küche");
  expect(offered("c;?")).toBe("");
});
