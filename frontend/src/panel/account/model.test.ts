import { expect, test } from "vitest";

import { glance, type Account } from "./model";

const read = (percent: number, estimated = false) => ({ percent, resets_at: null, estimated });
const SUBSCRIBED = { standing: "subscription", session: read(19.2), week: read(45.6) };
const cost = { total_usd: 0.416, scheduled_usd: 0 };

test.each([
  [{}, "Session 19% · Week 46%", false],
  [{ budget_spent: true }, "Session 19% · Week 46%", true],
  [{ session: read(3, true) }, "Session ~3% · Week 46%", false],
  [{ session: read(3, true), week: null }, "Session ~3% (estimate)", false],
  [{ standing: "api_key", session: null, week: null, cost }, "Today $0.42", false],
  [{ paused: true, standing: "unpaired" }, "Paused", true],
  [{ standing: "signed_out" }, "Connect Claude", false],
  [{ standing: "unreachable" }, "Claude is offline", true],
  [{ refused: true }, "Sign-in refused", true],
])("%o reads %s", (difference, text, warns) => {
  const account = { budget_spent: false, ...SUBSCRIBED, ...difference } as Account;

  expect(glance(account)).toEqual([text, warns]);
});
