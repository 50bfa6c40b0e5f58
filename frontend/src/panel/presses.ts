const SECOND_TAP_MS = 400;
const SAME_SPOT_PX = 24;
const SETTLED_MS = 700;

/**
 * Hears every press in the panel first. A press often removes what was pressed: the second half of
 * a double tap must not hit what takes its place, and the keyboard's focus must not be lost.
 */
export class Presses {
  readonly capture = true;
  private last?: MouseEvent;

  constructor(private readonly home: () => HTMLElement | undefined) {}

  handleEvent(event: MouseEvent): void {
    const pressed = (one: EventTarget): boolean =>
      one instanceof Element && one.matches("a, button");
    if (!event.composedPath().some(pressed)) return;
    if (event.detail > 1 || this.isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    this.last = event;
    if (event.detail === 0) window.setTimeout(() => this.keepFocus(), SETTLED_MS);
  }

  /** Not every browser counts taps in `detail`, as all do clicks. */
  private isSecondTap(event: MouseEvent): boolean {
    const { last } = this;
    return (
      last !== undefined &&
      event.detail > 0 &&
      matchMedia("(pointer: coarse)").matches &&
      event.timeStamp - last.timeStamp < SECOND_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX
    );
  }

  private keepFocus(): void {
    if (document.activeElement === document.body) this.home()?.focus({ preventScroll: true });
  }
}
