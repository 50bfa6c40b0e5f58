/**
 * Typing on a screen's keyboard. Autocorrect, predictive text and dictation rewrite what stands in
 * the field, which xterm.js would send a second time. So text goes into the field unseen by it,
 * and what is sent is the difference.
 */
import { isTouch } from "../../core/keyboard";

const DELETE = "\x7f";
const COMPOSING = 229;

/** Return the keystrokes that turn one text into another. */
export function difference(before: string, after: string): string {
  const keys = (text: string): string[] => Array.from(text.replaceAll("\u00a0", " "));
  const [was, is] = [keys(before), keys(after)];
  let same = 0;
  while (same < was.length && was[same] === is[same]) same += 1;
  return DELETE.repeat(was.length - same) + is.slice(same).join("").replaceAll("\n", "\r");
}

export class SoftKeyboard {
  private known = "";

  /** `around` holds the field, and so hears its events before xterm.js does. */
  constructor(
    around: HTMLElement,
    private readonly field: HTMLTextAreaElement,
    private readonly send: (keys: string) => void,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      heard: (event: HTMLElementEventMap[Type]) => void,
    ): void => {
      const listener = (event: HTMLElementEventMap[Type]): void => {
        if (isTouch()) heard(event);
      };
      around.addEventListener(type, listener, true);
    };
    for (const type of ["keypress", "compositionstart", "compositionupdate", "compositionend"]) {
      on(type as "keypress", (event) => event.stopPropagation());
    }
    on("keydown", (event) => this.pressed(event));
    on("beforeinput", (event) => this.editing(event));
    on("input", (event) => this.edited(event));
  }

  /** Start afresh: after any other input, the field no longer says what is before the cursor. */
  forget(): void {
    this.known = this.field.value = "";
  }

  private pressed(event: KeyboardEvent): void {
    const plain = !event.ctrlKey && !event.altKey && !event.metaKey;
    const edits =
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- all that Android tells
      event.keyCode === COMPOSING ||
      (plain && Array.from(event.key).length === 1) ||
      (plain && event.key === "Backspace" && this.field.value !== "");
    if (edits) event.stopPropagation();
    else if (!["Shift", "CapsLock"].includes(event.key)) this.forget();
  }

  private editing(event: InputEvent): void {
    this.known = this.field.value;
    if (event.inputType !== "deleteContentBackward" || this.known) return;
    event.preventDefault();
    this.send(DELETE);
  }

  private edited(event: Event): void {
    event.stopPropagation();
    const keys = difference(this.known, this.field.value);
    this.known = this.field.value;
    if (this.known.includes("\n")) this.forget();
    if (keys) this.send(keys);
  }
}
