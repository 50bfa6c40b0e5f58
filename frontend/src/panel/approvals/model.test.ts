import { expect, test } from "vitest";

import { fieldsOf, isAnswered, NO_REPLY, visible, withPick, withTyped } from "./model";
import type { Question, Target } from "./wire";

const ONE: Question = { text: "Which?", header: "", options: [], several: false };
const SEVERAL = { ...ONE, several: true };

test("what would hide part of a command is spelled out", () => {
  expect(visible("ls\u202e mr\r\u200b")).toBe("ls\\u{202e} mr\\u{d}\\u{200b}");
  expect(visible("echo Küche\n\tls")).toBe("echo Küche\n\tls");
});

test("entity ids are left out of the data only if the targets show them", () => {
  const targets = [{ entity_id: "light.hall" } as Target];
  expect(fieldsOf({ data: { entity_id: ["light.hall"], rgb: [1, 2] }, targets })).toEqual([
    ["rgb", "[1,2]"],
  ]);
  expect(fieldsOf({ data: { entity_id: "all" }, targets })).toEqual([["entity_id", "all"]]);
});

test("one answer replaces the last, whether picked or typed", () => {
  const typed = withTyped(ONE, withPick(ONE, NO_REPLY, "a"), "mine");
  expect(typed).toEqual({ picked: [], typed: "mine" });
  expect(withPick(ONE, typed, "b")).toEqual({ picked: ["b"], typed: "" });
});

test("several answers add up, and can be unticked", () => {
  const both = withPick(SEVERAL, withPick(SEVERAL, NO_REPLY, "a"), "b");
  expect(withPick(SEVERAL, withTyped(SEVERAL, both, "c"), "a")).toEqual({
    picked: ["b"],
    typed: "c",
  });
});

test("blanks are no answer", () => {
  expect(isAnswered({ picked: [], typed: "  " })).toBe(false);
  expect(isAnswered({ picked: ["a"], typed: "" })).toBe(true);
});
