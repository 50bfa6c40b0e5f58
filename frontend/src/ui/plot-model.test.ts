import { expect, it } from "vitest";

import { quantity, roundMoments } from "./plot-model";

const HOUR = 3600;

it("rounds a quantity by its size", () => {
  expect([1234.5, 20.56, 0.0461].map((value) => quantity(value, "W", "de"))).toEqual([
    "1.235 W",
    "20,6 W",
    "0,05 W",
  ]);
  expect(quantity(3, "", "en")).toBe("3");
});

it("puts marks on the round hours of the house's clock", () => {
  const offset = 5.5 * HOUR;
  const marks = roundMoments(-offset, 24 * HOUR - offset, 5, offset);
  expect(marks.map((mark) => (mark + offset) / HOUR)).toEqual([0, 6, 12, 18, 24]);
});

it("marks a month by the week, from its first midnight", () => {
  const marks = roundMoments(HOUR, 28 * 24 * HOUR, 5, 0);
  expect(marks.map((mark) => mark / 24 / HOUR)).toEqual([1, 8, 15, 22]);
});
