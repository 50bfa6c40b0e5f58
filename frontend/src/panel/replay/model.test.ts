import { expect, test } from "vitest";

import { byDay, type Timeline } from "./model";

const LONDON = {
  locale: { time_format: "24", time_zone: "server" },
  config: { time_zone: "Europe/London" },
};

test("marks go by the clock on the wall, also on a day of 25 hours", () => {
  const timeline: Timeline = {
    window: {
      start: "2026-10-24T18:00:00+01:00",
      end: "2026-10-26T06:00:00+00:00",
      days: 1.54,
      downtimes: [],
    },
    runs: [
      { at: "2026-10-25T12:00:00+00:00", verdict: "agreed" },
      { at: "2026-10-25T12:01:00+00:00", verdict: "agreed" },
    ],
    last_runs: [],
    lost: ["2026-10-24T23:30:00+00:00"],
    really_ran: null,
    presses: [{ at: "2026-10-23T12:00:00+00:00", entity_id: "light.a", state: "on" }],
    stopped: {},
    not_replayed: [],
  };

  expect(byDay(LONDON, timeline)).toEqual([
    { day: "2026-10-26", from: 0, to: 0.25, marks: [] },
    {
      day: "2026-10-25",
      from: 0,
      to: 1,
      marks: [
        { kind: "agreed", time: "12:00", place: 0.5 },
        { kind: "lost", time: "00:30", place: 30 / 1440 },
      ],
    },
    { day: "2026-10-24", from: 0.75, to: 1, marks: [] },
  ]);
});
