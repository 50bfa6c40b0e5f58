import { expect, test } from "vitest";

import { byDay, canUndo, merge, type Change } from "./model";

function change(id: string, day: number, fields: Partial<Change> = {}): Change {
  return {
    ...{ id, at: `2027-01-0${String(day)}T10:00:00+00:00`, title: id, who: "" },
    ...{ touched: [], more: 0, has_diff: true, final: null, undone_by: null, hold: null },
    status: "applied",
    ...fields,
  };
}

const [a, b, c] = [change("a", 1), change("b", 2), change("c", 2)];

test("a later event replaces, adds and removes rows, and leaves the others", () => {
  const first = merge({ whole: true, changes: [a, b, c], gone: [] });
  const approved = change("a", 3);
  const next = merge({ whole: false, changes: [approved], gone: ["c"] }, first);
  expect(first).toEqual([c, b, a]);
  expect(next).toEqual([approved, b]);
  expect(next[1]).toBe(b);
});

test("a whole event forgets what was there", () => {
  expect(merge({ whole: true, changes: [a], gone: [] }, [b])).toEqual([a]);
});

test("days keep the order of their changes", () => {
  expect(byDay([c, b, a], (at) => at.slice(8, 10))).toEqual([
    ["02", [c, b]],
    ["01", [a]],
  ]);
});

test("only what stands and is not final can be undone", () => {
  const statuses = ["held", "applying", "applied", "undone", "incomplete"] as const;
  expect(statuses.filter((status) => canUndo({ ...a, status }))).toEqual(["applied", "incomplete"]);
  expect(canUndo({ ...a, final: "irreversible" })).toBe(false);
});
