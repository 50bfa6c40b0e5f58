import { expect, it } from "vitest";

import { duration, matching, merge, tokens } from "./model";
import type { ConversationEvent, Item } from "./wire";

const said = (id: number, text: string): Item => ({ id, kind: "text", text });
const event = (parts: Partial<ConversationEvent>): ConversationEvent => ({
  ...{ head: null, reset: false, first: 1, items: [], appended: [] },
  ...parts,
});

it("lets one item grow, and leaves the others the objects that they were", () => {
  const before = merge(event({ reset: true, items: [said(1, "One"), said(2, "T")] }));

  const after = merge(event({ appended: [{ id: 2, text: "wo" }] }), before);

  expect(after.items).toEqual([said(1, "One"), said(2, "Two")]);
  expect(after.items[0]).toBe(before.items[0]);
});

it("replaces by id, drops what is no longer kept, and starts over on a reset", () => {
  const before = merge(event({ items: [said(3, "c"), said(1, "a"), said(2, "b")] }));

  expect(merge(event({ first: 2, items: [said(3, "C")] }), before)).toMatchObject({
    cut: true,
    items: [said(2, "b"), said(3, "C")],
  });
  expect(merge(event({ reset: true, items: [said(1, "z")] }), before).items).toHaveLength(1);
});

it.each([
  ["/", ["/autocompact", "/compact", "/context"]],
  ["/com", ["/compact", "/autocompact"]],
  ["/compact ", []],
  ["brain", ["brain undo", "brain status"]],
  ["brain u", ["brain undo"]],
  ["ha", ["ha reload"]],
  ["h", []],
  ["hallway", []],
  ["brain undo\nand more", []],
])("offers for %j the commands %j", (typed, names) => {
  const entries = [
    "/autocompact",
    "/compact",
    "/context",
    "brain undo",
    "brain status",
    "ha reload",
  ];
  const palette = entries.map((name) => ({
    name,
    hint: "",
    description: "",
    terminal_only: false,
  }));

  expect(matching(palette, typed).map(({ name }) => name)).toEqual(names);
});

it("rounds counts and times", () => {
  expect([950, 42_300, 999_900, 1_500_000].map(tokens)).toEqual(["950", "42k", "1M", "1.5M"]);
  expect([-3, 8.4, 125].map(duration)).toEqual(["0 s", "8 s", "2 min 5 s"]);
});
