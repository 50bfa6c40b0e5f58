import { afterEach, beforeEach, expect, it, vi } from "vitest";

import type { Hass } from "../../core/hass";
import { Session } from "../../core/session";
import { Attachment } from "./attachment";
import { Frame, LONGEST_INPUT, type AttachEvent } from "./wire";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function attached() {
  const events = new EventTarget();
  const listeners: ((event: AttachEvent) => void)[] = [];
  const frames: Uint8Array[] = [];
  const undrawn: (() => void)[] = [];
  const unsubscribe = vi.fn(() => Promise.resolve());
  const connection = {
    connected: true,
    socket: { send: (frame: Uint8Array) => frames.push(frame) },
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    subscribeMessage: (listener: (event: AttachEvent) => void) => {
      listeners.push(listener);
      return Promise.resolve(unsubscribe);
    },
  };
  const write = (_: unknown, drawn?: () => void): void => {
    if (drawn) undrawn.push(drawn);
  };
  const session = new Session({ connection, language: "en" } as unknown as Hass);
  const attachment = new Attachment(session, "main", { cols: 80, rows: 24, write }, vi.fn());
  const hear = (event: AttachEvent): void => listeners.at(-1)?.(event);
  attachment.want(true);
  await vi.runAllTimersAsync();
  hear({ kind: "open", handler: 7 });
  return { attachment, events, listeners, frames, undrawn, unsubscribe, hear };
}

it("answers output once it is drawn, and not before", async () => {
  const { frames, undrawn, hear } = await attached();
  hear({ kind: "output", data: "aGk=" });
  expect(frames).toEqual([]);
  undrawn[0]?.();
  expect(frames).toEqual([Uint8Array.of(7, Frame.Drawn)]);
});

it("sends a long paste in pieces", async () => {
  const { attachment, frames } = await attached();
  attachment.type("x".repeat(LONGEST_INPUT + 3));
  expect(frames.map(({ length }) => length - 2)).toEqual([LONGEST_INPUT, 3]);
});

it("uses nothing of an attachment that went with the socket", async () => {
  const { attachment, events, listeners, frames, undrawn, unsubscribe, hear } = await attached();
  hear({ kind: "output", data: "aGk=" });
  events.dispatchEvent(new Event("disconnected"));
  attachment.type("unseen");
  expect(attachment.phase).toBe("lost");

  events.dispatchEvent(new Event("ready"));
  hear({ kind: "open", handler: 9 });
  undrawn[0]?.();
  attachment.type("a");
  expect(listeners).toHaveLength(2);
  expect(unsubscribe).not.toHaveBeenCalled();
  expect(frames).toEqual([Uint8Array.of(9, Frame.Input, 97)]);
});

it.each([
  ["lost", 2],
  ["ended", 1],
] as const)("after %s has attached %i times", async (reason, count) => {
  const { listeners, unsubscribe, hear } = await attached();
  hear({ kind: "closed", reason });
  await vi.runAllTimersAsync();
  expect(unsubscribe).toHaveBeenCalledOnce();
  expect(listeners).toHaveLength(count);
});
