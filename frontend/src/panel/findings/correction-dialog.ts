import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { answerName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { loading } from "../../ui/states";
import { answer } from "./answers";
import type { Finding } from "./model";

const MAX_REASON = 500;
const ONCE = "once";

const t = texts({
  extent: ["Keep quiet about", "Nicht mehr melden"],
  once: [
    "This concerns a detector, a lock, an alarm or something protected. brAIn will tell you again if it gets worse or comes back.",
    "Das betrifft einen Melder, ein Schloss, eine Alarmanlage oder etwas Geschütztes. brAIn meldet es wieder, wenn es schlimmer wird oder zurückkommt.",
  ],
  until: ["Until (optional, for something seasonal)", "Bis (optional, für Saisonales)"],
  reason: ["Reason (optional)", "Begründung (optional)"],
  cancel: ["Cancel", "Abbrechen"],
  save: ["Keep quiet", "Nicht mehr melden"],
});

/** Takes "not a problem", with how far and how long that holds. */
@define("brain-correction-dialog")
export class BrainCorrectionDialog extends PanelElement {
  @property({ attribute: false }) finding!: Finding;
  @state() private extents?: { key: string; label: string }[];
  @state() private error?: string;
  @query("form") private form!: HTMLFormElement;
  private saving = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.session
      .call<typeof this.extents>("findings/extents", { finding_id: this.finding.id })
      .then((extents) => (this.extents = extents))
      .catch((error: unknown) => (this.error = reasonOf(error)));
  }

  override render(): unknown {
    const { extents, error } = this;
    return html`<brain-dialog heading=${answerName("not_a_problem")}>
      <form id="terms" class="stack" @submit=${this.save}>
        <p class="muted">${this.finding.title}</p>
        ${extents ? this.drawFields(extents) : error ? nothing : loading(1)}
        ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      </form>
      <button slot="actions" @click=${() => fire(this, "dismissed")}>${t("cancel")}</button>
      <button slot="actions" class="primary" form="terms" ?disabled=${!extents}>
        ${t("save")}
      </button>
    </brain-dialog>`;
  }

  private drawFields(extents: NonNullable<typeof this.extents>): unknown {
    return html`${
        extents[0]?.key === ONCE
          ? html`<p>${t("once")}</p>`
          : html`<fieldset>
              <legend><h3>${t("extent")}</h3></legend>
              ${extents.map(
                ({ key, label }, index) =>
                  html`<label class="choice">
                    <input
                      type="radio"
                      name="extent"
                      .value=${key}
                      ?checked=${index === 0}
                    />${label}
                  </label>`,
              )}
            </fieldset>`
      }
      <label class="field">${t("until")}<input type="date" name="until" /></label>
      <label class="field">${t("reason")}<input name="reason" maxlength=${MAX_REASON} /></label>`;
  }

  private async save(event: Event): Promise<void> {
    event.preventDefault();
    if (this.saving) return;
    this.saving = true;
    const terms = Object.fromEntries([...new FormData(this.form)].filter(([, value]) => value));
    try {
      await answer(this.session, this.finding, "not_a_problem", terms);
      fire(this, "dismissed");
    } catch (error) {
      this.error = reasonOf(error);
    }
    this.saving = false;
  }
}
