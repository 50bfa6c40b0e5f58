import { css, html, LitElement } from "lit";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { base } from "../../ui/styles";
import type { Key } from "./keys";

export type Button = Key | "keyboard" | "paste" | "hide";

const name = texts<Button | "keys">({
  keys: ["Terminal keys", "Terminal-Tasten"],
  escape: ["ESC", "ESC"],
  keyboard: ["Kbd: show or hide the keyboard", "Kbd: Tastatur ein- oder ausblenden"],
  tab: ["Tab", "Tab"],
  back_tab: ["Shift+Tab", "Umschalt+Tab"],
  page_up: ["PgUp", "PgUp: Bild auf"],
  up: ["Up", "Nach oben"],
  page_down: ["PgDn", "PgDn: Bild ab"],
  control_c: ["Ctrl+C", "Strg+C"],
  control_d: ["Ctrl+D", "Strg+D"],
  control_l: ["Ctrl+L", "Strg+L"],
  control_u: ["Ctrl+U", "Strg+U"],
  left: ["Left", "Nach links"],
  down: ["Down", "Nach unten"],
  right: ["Right", "Nach rechts"],
  slash: ["Slash", "Schrägstrich"],
  at: ["At sign", "At-Zeichen"],
  hash: ["Hash", "Raute"],
  bang: ["Exclamation mark", "Ausrufezeichen"],
  pipe: ["Pipe", "Senkrechter Strich"],
  paste: ["Paste", "Paste: Einfügen"],
  hide: ["Hide the keys", "Tasten ausblenden"],
});

/** In rows of seven, the arrows lie as on a keyboard. */
// prettier-ignore
const CAPS: Record<Button, string> = {
  escape: "ESC", keyboard: "▾ Kbd", tab: "Tab", back_tab: "⇧Tab", page_up: "PgUp", up: "↑", page_down: "PgDn",
  control_c: "^C", control_d: "^D", control_l: "^L", control_u: "^U", left: "←", down: "↓", right: "→",
  slash: "/", at: "@", hash: "#", bang: "!", pipe: "|", paste: "Paste", hide: "×",
};

/**
 * The keys above a phone's keyboard. It fires `pressed` with a `Button`.
 *
 * A key never takes the focus, which is what opens and closes a keyboard. And it acts when it is
 * let go, not on the click, since the panel drops a click that closely follows another.
 */
@define("brain-terminal-toolbar")
export class TerminalToolbar extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        container-type: inline-size;
        border-top: 1px solid var(--line);
        background: var(--primary-background-color);
      }
      div {
        display: grid;
        grid-template-columns: repeat(7, 1fr);
        padding: 2px;
      }
      @container (min-width: 540px) {
        div {
          grid-template-columns: repeat(11, 1fr);
        }
      }
      @container (min-width: 1000px) {
        div {
          grid-template-columns: repeat(21, 1fr);
        }
      }
      button {
        padding: 0;
        border: 2px solid transparent;
        border-radius: 10px;
        background: color-mix(in srgb, var(--text) 9%, transparent) padding-box;
        color: var(--text);
        font-size: 13px;
        white-space: nowrap;
        touch-action: manipulation;
        -webkit-user-select: none;
        user-select: none;
      }
      button.sign {
        font-size: 17px;
      }
      button:active {
        background-color: color-mix(in srgb, var(--primary-color) 35%, transparent);
      }
      :focus-visible {
        outline-offset: -2px;
      }
    `,
  ];

  private down?: Button;
  private releasedAt = -Infinity;

  override focus(): void {
    this.renderRoot.querySelector("button")?.focus();
  }

  private touched(event: TouchEvent, button: Button): void {
    if (event.cancelable) event.preventDefault();
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const { clientX: x = NaN, clientY: y = NaN } = event.changedTouches[0] ?? {};
    if (x >= left && x <= right && y >= top && y <= bottom) fire(this, "pressed", button);
  }

  private held(event: MouseEvent, button: Button): void {
    event.preventDefault();
    this.down = event.button === 0 ? button : undefined;
  }

  private released(event: MouseEvent, button: Button): void {
    if (this.down !== button) return;
    this.down = undefined;
    this.releasedAt = event.timeStamp;
    fire(this, "pressed", button);
  }

  /** A keyboard only clicks. A screen reader may play a whole mouse. */
  private clicked(event: MouseEvent, button: Button): void {
    if (event.detail === 0 && event.timeStamp - this.releasedAt > 50) fire(this, "pressed", button);
  }

  override render(): unknown {
    return html`<div role="group" aria-label=${name("keys")}>
      ${(Object.entries(CAPS) as [Button, string][]).map(
        ([button, cap]) =>
          html`<button
            class=${cap.length === 1 ? "sign" : ""}
            aria-label=${name(button)}
            @touchend=${(event: TouchEvent) => this.touched(event, button)}
            @mousedown=${(event: MouseEvent) => this.held(event, button)}
            @mouseup=${(event: MouseEvent) => this.released(event, button)}
            @click=${(event: MouseEvent) => this.clicked(event, button)}
          >
            ${cap}
          </button>`,
      )}
    </div>`;
  }
}
