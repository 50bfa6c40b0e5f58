import { expect, test, vi } from "vitest";

import type { Hass } from "../core/hass";
import { Feed } from "./feed";

function page() {
  const end = vi.fn(() => Promise.resolve());
  const subscribeMessage = vi.fn(() => Promise.resolve(end));
  const connection = Object.assign(new EventTarget(), { connected: true, subscribeMessage });
  const hass = { connection, language: "en" } as unknown as Hass;
  const [one, two] = [{ requestUpdate: vi.fn() }, { requestUpdate: vi.fn() }];
  const feed = new Feed();
  feed.follow(hass);
  feed.join(one);
  feed.join(two);
  return { feed, hass, one, two, subscribeMessage, end };
}

const settled = () => new Promise((done) => setTimeout(done));

test("cards share a subscription, which ends with the last of them", async () => {
  const { feed, one, two, subscribeMessage, end } = page();
  feed.leave(one);
  await settled();
  feed.leave(two);
  feed.join(two);
  await settled();
  expect(subscribeMessage).toHaveBeenCalledOnce();
  expect(end).not.toHaveBeenCalled();

  feed.leave(two);
  await settled();
  expect(end).toHaveBeenCalledOnce();
});

test("a new hass draws nothing, but a new language does", () => {
  const { feed, hass, one, subscribeMessage } = page();
  one.requestUpdate.mockClear();
  feed.follow({ ...hass });
  expect(one.requestUpdate).not.toHaveBeenCalled();

  feed.follow({ ...hass, language: "de" });
  expect(one.requestUpdate).toHaveBeenCalled();
  expect(subscribeMessage).toHaveBeenLastCalledWith(
    expect.anything(),
    { type: "brain/summary/subscribe", language: "de" },
    expect.anything(),
  );
});
