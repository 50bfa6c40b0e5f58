import { mdiClose } from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";

import { reasonOf } from "../core/session";
import { texts } from "../core/texts";
import { answerName } from "../core/vocabulary";
import { define } from "./define";
import { icon } from "./icon";
import { base } from "./styles";

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 15_000;

const t = texts({ close: ["Close", "Schließen"], undone: ["Undone", "Rückgängig gemacht"] });

export interface Toast {
  text: string;
  /** What it is about, on a second line. */
  about?: string;
  failed?: boolean;
  undo?: () => Promise<unknown>;
  /** Another button than Undo. */
  action?: { label: string; run: () => void };
}

let shelf: BrainToast | undefined;

/** Say something briefly. It outlives whatever asked for it, which an answer often removes. */
export function toast(message: Toast): void {
  shelf?.show(message);
}

@define("brain-toast")
export class BrainToast extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        position: absolute;
        inset: auto 8px calc(12px + var(--safe-area-inset-bottom, 0px));
        z-index: 5;
        pointer-events: none;
      }
      .toast {
        max-width: 520px;
        margin: auto;
        padding: 4px 4px 4px 16px;
        border-radius: 12px;
        background: #2b2d31;
        color: #fff;
        box-shadow: 0 4px 16px #0006;
        pointer-events: auto;
        --accent: #7fd6f7;
      }
      .failed {
        background: #8c1d18;
      }
      .about {
        display: block;
        overflow: hidden;
        color: #cfd1d4;
        font-size: 12px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      p {
        padding: 8px 0;
      }
    `,
  ];

  @state() private message?: Toast;
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the panel has one
    shelf = this;
  }

  show(message?: Toast): void {
    this.message = message;
    this.wait();
  }

  private hold(): void {
    window.clearTimeout(this.timer);
  }

  private wait(): void {
    this.hold();
    const long = this.message?.undo ?? this.message?.action ?? this.message?.failed;
    this.timer = window.setTimeout(
      () => (this.message = undefined),
      long ? SHOWN_WITH_UNDO_MS : SHOWN_MS,
    );
  }

  private async undo(): Promise<void> {
    const undo = this.message?.undo;
    this.show();
    try {
      await undo?.();
      this.show({ text: t("undone") });
    } catch (error) {
      this.show({ text: reasonOf(error), failed: true });
    }
  }

  private act(): void {
    const action = this.message?.action;
    this.show();
    action?.run();
  }

  override render(): unknown {
    const { message } = this;
    return html`<div
      role="status"
      @pointerenter=${this.hold}
      @focusin=${this.hold}
      @pointerleave=${this.wait}
      @focusout=${this.wait}
    >
      ${
        message
          ? html`<div class="toast row ${message.failed ? "failed" : ""}">
              <p class="grow">${message.text}<span class="about">${message.about}</span></p>
              ${
                message.undo
                  ? html`<button @click=${this.undo}>${answerName("undo")}</button>`
                  : nothing
              }
              ${message.action ? html`<button @click=${this.act}>${message.action.label}</button>` : nothing}
              <button class="icon" aria-label=${t("close")} @click=${() => this.show()}>
                ${icon(mdiClose)}
              </button>
            </div>`
          : nothing
      }
    </div>`;
  }
}
