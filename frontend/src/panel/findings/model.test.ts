import { expect, test } from "vitest";

import { inView, matching, merge, NO_FILTER, type Finding } from "./model";

const REST = { answered: [], corrections: [], skipped: {}, failed: {} };

function finding(id: string, more: Partial<Finding> = {}): Finding {
  const lists = { entities: [], dependents: [], missing: [], locations: [] };
  const plain = { title: id, detail: "", source: "check:x", severity: "info", status: "open" };
  return { id, fix: null, entity_id: null, ...lists, ...plain, ...more } as Finding;
}

const ids = (findings: Finding[]): string => findings.map(({ id }) => id).join("");

test("an event reorders, replaces and drops, and leaves the others the same objects", () => {
  const [a, b, c] = [finding("a"), finding("b"), finding("c")];
  const first = merge({ ...REST, order: ["a", "b", "c"], changed: [a, b, c] });

  const next = merge({ ...REST, order: ["c", "a"], changed: [{ ...c, title: "new" }] }, first);

  expect(next.all.map(({ title }) => title)).toEqual(["new", "a"]);
  expect(next.all[1]).toBe(a);
});

test("a fix that waits to be seen is among the waiting, and what is on the list is not", () => {
  const statuses = ["open", "failed", "fixed", "snoozed", "listed", "held"] as const;
  const all = statuses.map((status, n) => finding(String(n), { status }));

  expect([ids(inView(all, "waiting")), ids(inView(all, "snoozed"))]).toEqual(["012", "3"]);
  expect(ids(inView(all, "held"))).toBe("5");
});

test("filters narrow one another, and every word must occur", () => {
  const all = [
    finding("a", { title: "Porch light", severity: "serious", fix: "Rename" }),
    finding("b", { title: "Hub", entities: ["light.porch"], severity: "serious" }),
    finding("c", { title: "Porch", locations: [{ file: "scenes.yaml", line: 3 }] }),
  ];

  expect(ids(matching(all, { ...NO_FILTER, words: " LIGHT porch" }))).toBe("ab");
  expect(ids(matching(all, { ...NO_FILTER, words: "scenes.yaml" }))).toBe("c");
  expect(ids(matching(all, { ...NO_FILTER, severities: ["serious"] }))).toBe("ab");
  expect(ids(matching(all, { ...NO_FILTER, severities: ["serious"], fixable: true }))).toBe("a");
});
