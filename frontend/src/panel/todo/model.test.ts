import { expect, test } from "vitest";

import { dayName } from "../../core/clock";
import { isOverdue, joinDue, splitDue } from "./model";

const AUCKLAND = {
  language: "en",
  locale: { time_format: "24", time_zone: "server" },
  config: { time_zone: "Pacific/Auckland" },
};
const BROWSER = { ...AUCKLAND, locale: { time_format: "24", time_zone: "local" } };
/** Half past midnight on 2 January in Auckland. */
const NOW = Date.parse("2027-01-01T11:30:00Z");

test.each([
  ["2027-01-01", false, true],
  ["2027-01-01", true, false],
  ["2027-01-02", false, false],
  ["2027-01-02T00:15:00+13:00", false, true],
  ["2027-01-02T00:45:00+13:00", false, false],
  [null, false, false],
])("due %s and done %s is overdue: %s", (due, done, overdue) => {
  const chore = { id: "", text: "", description: null, due, done };
  expect(isOverdue(AUCKLAND, chore, NOW)).toBe(overdue);
});

test("the fields show a moment in the profile's zone, and give it back", () => {
  expect(splitDue(AUCKLAND, "2027-01-01T11:30:00+00:00")).toEqual(["2027-01-02", "00:30"]);
  expect(joinDue(AUCKLAND, "2027-01-02", "00:30")).toBe("2027-01-02T00:30");
  const due = joinDue(BROWSER, "2027-01-02", "00:30");
  expect(splitDue(BROWSER, due)).toEqual(["2027-01-02", "00:30"]);
});

test("a day needs no time, but a time needs a day", () => {
  expect(joinDue(BROWSER, "2027-01-02", "")).toBe("2027-01-02");
  expect(joinDue(BROWSER, "", "10:00")).toBeNull();
});

test.each([
  ["2027-01-01", "Yesterday"],
  ["2027-01-02", "Today"],
  ["2027-01-04", "Mon, January 4"],
  ["2026-12-31", "Thu, December 31, 2026"],
])("%s is called %s", (day, name) => {
  expect(dayName(AUCKLAND, day, NOW)).toBe(name);
});
