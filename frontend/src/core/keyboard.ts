import type { ReactiveController, ReactiveControllerHost } from "lit";

/** More than a browser's own bars take when they slide in. */
const LEAST_KEYBOARD_PX = 140;
const SETTLED_MS = 80;

export function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** Return what has the focus, inside whichever shadow root. */
export function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/**
 * Follows the software keyboard, and updates its host once when that has come to rest.
 *
 * Safari lays the keyboard over the page, and Android's web view shrinks the page. In both, what
 * can be seen gets lower than it has been at this width.
 */
export class Keyboard implements ReactiveController {
  /** The part of the page that can be seen above the keyboard, while that is up. */
  room?: { top: number; height: number };

  private readonly tallest = new Map<number, number>();
  private timer?: number;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    window.visualViewport?.addEventListener("resize", this.moved);
    window.visualViewport?.addEventListener("scroll", this.moved);
    this.measure();
  }

  hostDisconnected(): void {
    window.visualViewport?.removeEventListener("resize", this.moved);
    window.visualViewport?.removeEventListener("scroll", this.moved);
    window.clearTimeout(this.timer);
  }

  private readonly moved = (): void => {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.measure(), SETTLED_MS);
  };

  private measure(): void {
    const view = window.visualViewport;
    if (!view || !isTouch()) return;
    const { innerWidth, innerHeight } = window;
    const height = Math.round(view.height * view.scale);
    // The focus opens it, but only the height closes it: a press elsewhere must not make it flap.
    const typing = this.room !== undefined || focused()?.matches("input, textarea");
    const full = Math.max(innerHeight, typing ? (this.tallest.get(innerWidth) ?? 0) : 0);
    this.tallest.set(innerWidth, full);
    const top = view.scale > 1 ? 0 : Math.round(view.offsetTop);
    const room = typing && full - height >= LEAST_KEYBOARD_PX ? { top, height } : undefined;
    if (room?.top === this.room?.top && room?.height === this.room?.height) return;
    this.room = room;
    this.host.requestUpdate();
  }
}
