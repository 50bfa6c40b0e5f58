import { mdiCheck } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { loading } from "../../ui/states";
import { command } from "./model";
import type { Models } from "./wire";
import { word } from "./words";

const t = texts({
  scope: [
    "For the chat alone. Voice, tasks and insight jobs keep theirs.",
    "Nur für den Chat. Sprache, Aufgaben und Berichte behalten ihres.",
  ],
  default: ["Default", "Standard"],
  follows: ["Follows the settings: {model}", "Folgt den Einstellungen: {model}"],
});

/** Picks the chat's model. */
@define("brain-model-dialog")
export class ModelDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .stack {
        gap: 8px;
      }
      button.chip {
        padding-block: 8px;
        text-align: start;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) conversation?: string;
  @state() private models?: Models;
  @state() private refusal = "";
  @state() private busy = false;

  override firstUpdated(): void {
    command(this.session, "chat/models", {}).then(
      (models) => (this.models = models),
      (error: unknown) => (this.refusal = reasonOf(error)),
    );
  }

  private async pick(model: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await command(this.session, "chat/model", { conversation: this.conversation, model });
      fire(this, "dismissed");
    } catch (error) {
      this.refusal = reasonOf(error);
    }
    this.busy = false;
  }

  override render(): unknown {
    const { models, refusal } = this;
    return html`<brain-dialog heading=${word("model")}>
      <div class="stack" aria-busy=${this.busy}>
        <p class="muted">${t("scope")}</p>
        ${models ? this.drawModels(models) : refusal ? nothing : loading(2)}
      </div>
      ${refusal ? html`<p slot="actions" class="error grow" role="alert">${refusal}</p>` : nothing}
    </brain-dialog>`;
  }

  private drawModels({ models, chosen, default: model }: Models): unknown {
    const all = [
      { value: "", label: t("default"), description: t("follows", { model }) },
      ...models,
    ];
    if (!all.some(({ value }) => value === chosen))
      all.push({ value: chosen, label: chosen, description: "" });
    return all.map(
      ({ value, label, description }) =>
        html`<button class="chip" aria-pressed=${value === chosen} @click=${() => this.pick(value)}>
          <span class="grow">${label} <small class="muted">${description}</small></span>
          ${value === chosen ? icon(mdiCheck) : nothing}
        </button>`,
    );
  }
}
