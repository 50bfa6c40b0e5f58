/** Swipes and the wheel turn pages, since what has scrolled away is kept by tmux and not here. */
import type { Key } from "./keys";

/** The first page of a gesture comes early, so that a short one is answered. */
const FIRST_PAGE_PX = 40;
const PAGES_PER_HEIGHT = 3;
const NEW_GESTURE_MS = 250;
const LINE_PX = 16;
const HOLD_MS = 500;
const STILL_PX = 10;

/** Counts a distance in pages. */
export class Pager {
  private travelled = 0;
  private turned = false;

  restart(): void {
    this.travelled = 0;
    this.turned = false;
  }

  /** Return the keys for scrolling `down` pixels further. */
  move(down: number, height: number): Key[] {
    if (down * this.travelled < 0) this.travelled = 0;
    this.travelled += down;
    const keys: Key[] = [];
    for (;;) {
      const step = Math.max(this.turned ? height / PAGES_PER_HEIGHT : 0, FIRST_PAGE_PX);
      if (Math.abs(this.travelled) < step) return keys;
      keys.push(this.travelled < 0 ? "page_up" : "page_down");
      this.travelled -= Math.sign(this.travelled) * step;
      this.turned = true;
    }
  }
}

interface Heard {
  press: (key: Key) => void;
  /** A finger has rested on the screen. */
  held: () => void;
  /** Whether the program has asked to be told of the wheel. */
  wantsWheel: () => boolean;
}

export function hearGestures(box: HTMLElement, { press, held, wantsWheel }: Heard): void {
  const pager = new Pager();
  const options = { capture: true, passive: false };
  const scroll = (down: number): void => pager.move(down, box.clientHeight).forEach(press);
  let wheeledAt = 0;
  let finger: { x: number; y: number; moved: boolean } | undefined;
  let timer: number | undefined;

  const wheel = (event: WheelEvent): void => {
    if (wantsWheel()) return;
    event.stopPropagation();
    if (event.ctrlKey) return; // The browser zooms.
    event.preventDefault();
    if (event.timeStamp - wheeledAt > NEW_GESTURE_MS) pager.restart();
    wheeledAt = event.timeStamp;
    scroll(event.deltaY * ([1, LINE_PX, box.clientHeight][event.deltaMode] ?? 1));
  };
  const start = ({ touches }: TouchEvent): void => {
    window.clearTimeout(timer);
    const touch = touches.length === 1 ? touches[0] : undefined;
    finger = touch && { x: touch.clientX, y: touch.clientY, moved: false };
    if (!finger) return;
    pager.restart();
    timer = window.setTimeout(() => {
      if (finger) finger.moved = true;
      held();
    }, HOLD_MS);
  };
  const move = (event: TouchEvent): void => {
    const touch = event.touches[0];
    if (!finger || !touch) return;
    const distance = Math.hypot(touch.clientX - finger.x, touch.clientY - finger.y);
    if (!finger.moved && distance < STILL_PX) return;
    window.clearTimeout(timer);
    if (event.cancelable) event.preventDefault();
    scroll(finger.y - touch.clientY);
    finger = { x: touch.clientX, y: touch.clientY, moved: true };
  };
  const end = (event: TouchEvent): void => {
    window.clearTimeout(timer);
    // Or it would count as a tap, which opens the keyboard.
    if (finger?.moved && event.cancelable) event.preventDefault();
    finger = undefined;
  };
  const menu = (event: Event): void => {
    if (!finger) return;
    event.preventDefault();
    event.stopPropagation();
  };

  box.addEventListener("wheel", wheel, options);
  box.addEventListener("touchstart", start, { passive: true });
  box.addEventListener("touchmove", move, options);
  box.addEventListener("touchend", end, options);
  box.addEventListener("touchcancel", end, options);
  box.addEventListener("contextmenu", menu, options);
}
