import { expect, it } from "vitest";

import { indexPages, mark, snippet } from "./search";

const search = indexPages([
  [{ name: "a", title: "Phones" }, "# Phones\nNot in quiet hours.\n## Quiet hours\nAt night."],
  [{ name: "b", title: "Actions" }, "# Actions\nCall `brain.find_references` for a quiet look."],
]);
const addresses = (query: string) => search(query).map(({ address }) => address);

it("needs every word, and puts a heading first", () => {
  expect(addresses("Quiet hours")).toEqual(["/brain/help/a#quiet-hours", "/brain/help/a"]);
  expect(addresses("quiet zebra")).toEqual([]);
  expect(addresses("(*")).toEqual([]);
});

it("finds a part of a name, the start of a word and a misspelt one", () => {
  for (const query of ["find_references", "refer", "referenses"]) {
    expect(addresses(query)).toEqual(["/brain/help/b"]);
  }
});

it("marks the words that matched", () => {
  expect(search("nigh")).toEqual([
    {
      address: "/brain/help/a#quiet-hours",
      page: "Phones",
      heading: ["Quiet hours"],
      snippet: ["At ", "night", "."],
    },
  ]);
  expect(mark("Undo, undone", ["undo"])).toEqual(["", "Undo", ", undone"]);
});

it("cuts a snippet where most of the words are", () => {
  const filler = "word ".repeat(100);

  const cut = snippet(`red ${filler}red door ${filler}`, ["red", "door"]);

  expect(cut).toMatch(/^… (word )+red door (word )+…$/);
  expect(cut.length).toBeLessThan(200);
});
