import { mdiClose } from "@mdi/js";
import { css, html, LitElement } from "lit";
import { property, query } from "lit/decorators.js";

import { fire } from "../core/hass";
import { focused } from "../core/keyboard";
import { texts } from "../core/texts";
import { onBack } from "./back";
import { define } from "./define";
import { icon } from "./icon";
import { base } from "./styles";

const t = texts({ close: ["Close", "Schließen"] });

/**
 * A modal dialog, and on a phone a sheet. It is open for as long as it is rendered, and fires
 * `dismissed` when the person wants it gone. Buttons go in the slot `actions`.
 */
@define("brain-dialog")
export class BrainDialog extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 640px;
        max-width: 100%;
        max-height: 88dvh;
        padding: 0;
        border: 0;
        border-radius: 24px;
        background: var(--card-background-color, #fff);
        color: inherit;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: #0008;
      }
      header {
        padding: 12px 12px 4px 24px;
      }
      .body {
        padding: 4px 24px;
        overflow-y: auto;
      }
      footer {
        justify-content: flex-end;
        padding: 16px 24px calc(16px + var(--safe-area-inset-bottom, 0px));
      }
      @media (max-width: 640px) {
        dialog {
          margin-bottom: 0;
          border-radius: 24px 24px 0 0;
        }
        header {
          padding-left: 16px;
        }
        .body,
        footer {
          padding-inline: 16px;
        }
      }
    `,
  ];

  @property() heading = "";
  @query("dialog") private dialog!: HTMLDialogElement;
  private opener?: Element | null;
  private leaveBack?: () => void;

  override firstUpdated(): void {
    this.opener = focused();
    this.dialog.showModal();
    this.leaveBack = onBack(() => this.dismiss());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leaveBack?.();
    this.leaveBack = undefined;
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  private dismiss(): void {
    fire(this, "dismissed");
  }

  private pressed(event: Event): void {
    if (event.target === this.dialog) this.dismiss();
  }

  override render(): unknown {
    return html`<dialog aria-labelledby="heading" @close=${this.dismiss} @mousedown=${this.pressed}>
      <header class="row">
        <h2 id="heading" class="grow" tabindex="-1" autofocus>${this.heading}</h2>
        <button class="icon" aria-label=${t("close")} @click=${this.dismiss}>
          ${icon(mdiClose)}
        </button>
      </header>
      <div class="body" tabindex="0"><slot></slot></div>
      <footer class="row wrap"><slot name="actions"></slot></footer>
    </dialog>`;
  }
}
