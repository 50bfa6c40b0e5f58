import { css, html } from "lit";
import { live } from "lit/directives/live.js";

import { define } from "../../ui/define";
import { Control } from "./control";

@define("brain-setting-switch")
export class SwitchControl extends Control<boolean> {
  static override styles = [
    Control.styles,
    css`
      :host {
        grid-template-columns: minmax(0, 1fr) auto;
        column-gap: 12px;
      }
      :host > .words {
        grid-column: 1;
      }
      #input {
        position: relative;
        grid-column: 2;
        width: 52px;
        height: 44px;
        border-radius: 22px;
        appearance: none;
      }
      #input::before,
      #input::after {
        position: absolute;
        border-radius: 14px;
        content: "";
      }
      #input::before {
        inset: 8px 2px;
        border: 2px solid var(--muted);
      }
      #input::after {
        inset: 13px auto 13px 7px;
        width: 18px;
        background: var(--muted);
        forced-color-adjust: none;
      }
      #input:checked::before {
        border-color: var(--accent);
        background: var(--accent);
      }
      #input:checked::after {
        translate: 20px;
        background: var(--card-background-color, #fff);
      }
      @media (prefers-reduced-motion: no-preference) {
        #input::after {
          transition: translate 0.15s;
        }
      }
    `,
  ];

  override render(): unknown {
    return this.frame(
      html`<input
        id="input"
        type="checkbox"
        role="switch"
        aria-describedby="help problem"
        .checked=${live(this.value)}
        @change=${() => this.save(!this.value)}
      />`,
    );
  }
}
