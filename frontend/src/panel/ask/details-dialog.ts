import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { copyAt } from "./copy";
import type { Head } from "./wire";
import { word } from "./words";

const t = texts({
  directory: ["Project directory", "Projektverzeichnis"],
  billing: ["Billing", "Abrechnung"],
  api_key: ["API key: each message is billed", "API-Schlüssel: Jede Nachricht wird berechnet"],
  subscription: ["Subscription", "Abo"],
  id: ["Conversation id", "ID der Unterhaltung"],
  no_id: ["It gets one with the first message.", "Sie kommt mit der ersten Nachricht."],
  copy: ["Copy the id", "ID kopieren"],
  copied: ["Copied", "Kopiert"],
  remote: [
    "A chat cannot appear as connected in the Claude app: Remote Control needs an interactive session. Switch to Classic, which carries this conversation into one.",
    "Ein Chat kann in der Claude-App nicht als verbunden erscheinen: Remote Control braucht eine interaktive Sitzung. Wechsle zum Terminal, das diese Unterhaltung in eine solche mitnimmt.",
  ],
});

@define("brain-details-dialog")
export class DetailsDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      dl {
        margin: 0;
      }
      dd {
        margin: 0 0 12px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** None in a new chat. */
  @property({ attribute: false }) head?: Head;
  @property() model = "";
  @state() private copied = false;

  override render(): unknown {
    const { head, copied } = this;
    const id = head?.session_id;
    const fact = (name: string, value: unknown): unknown =>
      value
        ? html`<dt class="muted">${name}</dt>
            <dd>${value}</dd>`
        : nothing;
    return html`<brain-dialog heading=${word("details")}>
      <dl>
        ${fact(word("model"), head?.model ?? this.model)} ${fact(t("directory"), head?.directory)}
        ${fact(t("billing"), head?.billing && t(head.billing))}
        ${fact(t("id"), id ? html`<code>${id}</code>` : t("no_id"))}
      </dl>
      <p class="muted">${t("remote")}</p>
      ${
        id
          ? html`<button
              slot="actions"
              class="tonal"
              @click=${async (press: Event) => (this.copied = await copyAt(press, id))}
            >
              ${icon(copied ? mdiCheck : mdiContentCopy)} ${t(copied ? "copied" : "copy")}
            </button>`
          : nothing
      }
    </brain-dialog>`;
  }
}
