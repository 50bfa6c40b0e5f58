import { mdiClose } from "@mdi/js";
import { html } from "lit";
import { query } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { LONGEST_SENTENCE } from "./ask-bar";
import { CardDialog } from "./card-dialog";

const t = texts({
  heading: ["Refine this card", "Diese Karte anpassen"],
  wish: ["What should be different?", "Was soll anders sein?"],
  example: ["By week, and without the garage", "Pro Woche und ohne die Garage"],
  keep: ["Keep this for later runs", "Für spätere Läufe behalten"],
  kept: ["Kept for every run", "Gilt für jeden Lauf"],
  drop: ["Remove: {wish}", "Entfernen: {wish}"],
  refine: ["Refine", "Anpassen"],
});

@define("brain-refine-dialog")
export class BrainRefineDialog extends CardDialog {
  @query("#wish") private wish!: HTMLInputElement;
  @query("#keep") private keep!: HTMLInputElement;

  override render(): unknown {
    const { wishes } = this.card;
    return html`<brain-dialog heading=${t("heading")}>
      <form id="refine" class="stack" @submit=${this.refine}>
        <label class="field">
          ${t("wish")}
          <input
            id="wish"
            required
            autocomplete="off"
            maxlength=${LONGEST_SENTENCE}
            placeholder=${t("example")}
          />
        </label>
        <label class="choice"><input id="keep" type="checkbox" checked />${t("keep")}</label>
        <div ?hidden=${!wishes.length}>
          <p class="muted">${t("kept")}</p>
          <ul class="plain">
            ${wishes.map((wish) => this.drawKept(wish))}
          </ul>
        </div>
        ${this.drawError()}
      </form>
      <button slot="actions" class="primary" form="refine">${t("refine")}</button>
    </brain-dialog>`;
  }

  private drawKept(wish: string): unknown {
    return html`<li class="row">
      <p class="grow">${wish}</p>
      <button
        type="button"
        class="icon"
        aria-label=${t("drop", { wish })}
        @click=${() => this.send("drop_wish", { wish })}
      >
        ${icon(mdiClose)}
      </button>
    </li>`;
  }

  private async refine(event: Event): Promise<void> {
    event.preventDefault();
    const fields = { wish: this.wish.value, keep: this.keep.checked };
    if (await this.send("refine", fields)) fire(this, "dismissed");
  }
}
