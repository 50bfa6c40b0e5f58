import { expect, test, vi } from "vitest";

import { LINGER_MS, Ticks } from "./ticks";

vi.useFakeTimers();

test("a double tap is sent once, and the list is held until the last tick has lingered", async () => {
  const ticks = new Ticks<string>({ requestUpdate: vi.fn() });
  const send = vi.fn(() => Promise.resolve(true));
  void ticks.flip("first", "a", send);
  await vi.advanceTimersByTimeAsync(LINGER_MS / 2);
  void ticks.flip("second", "a", send);
  void ticks.flip("second", "b", send);
  await vi.advanceTimersByTimeAsync(LINGER_MS - 1);
  expect([send.mock.calls.length, ticks.held, ticks.has("a")]).toEqual([2, "first", true]);
  await vi.advanceTimersByTimeAsync(1);
  expect([ticks.held, ticks.has("a")]).toEqual([undefined, false]);
});

test("a tick that failed is taken off at once", async () => {
  const ticks = new Ticks<string>({ requestUpdate: vi.fn() });
  void ticks.flip("list", "a", () => Promise.resolve(false));
  expect(ticks.has("a")).toBe(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(ticks.has("a")).toBe(false);
});
