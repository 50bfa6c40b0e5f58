import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";

const t = texts({
  heading: ["Have Claude study the house", "Claude das Haus erkunden lassen"],
  help: [
    "Claude reads, and changes nothing. What it finds arrives as unconfirmed facts and as guesses. It takes some minutes, and counts towards your usage.",
    "Claude liest nur und ändert nichts. Was es findet, kommt als unbestätigte Fakten und als Vermutungen. Das dauert einige Minuten und zählt zu deinem Verbrauch.",
  ],
  topic: ["Topic", "Thema"],
  stalest: ["What was studied longest ago", "Was am längsten her ist"],
  start: ["Start", "Starten"],
});

const TOPICS = {
  naming: ["Names", "Namen"],
  presence: ["Presence", "Anwesenheit"],
  energy: ["Energy", "Energie"],
  climate: ["Climate", "Raumklima"],
  devices: ["Devices", "Geräte"],
  automations: ["Automations", "Automationen"],
  lighting: ["Lighting", "Beleuchtung"],
} as const;
const known = texts(TOPICS);

/** Return what a person calls a topic. One of their own stays as it is. */
export function topicName(topic: string): string {
  return Object.hasOwn(TOPICS, topic) ? known(topic as keyof typeof TOPICS) : topic;
}

/** Begins a study. It fires `dismissed`. */
@define("brain-study")
export class Study extends PanelElement {
  @property({ attribute: false }) topics: string[] = [];
  @state() private error?: string;

  override render(): unknown {
    return html`<brain-dialog .heading=${t("heading")}>
      <form id="study" class="stack" @submit=${this.start}>
        <p>${t("help")}</p>
        <label class="field">
          ${t("topic")}
          <select name="topic">
            <option value="">${t("stalest")}</option>
            ${this.topics.map((one) => html`<option value=${one}>${topicName(one)}</option>`)}
          </select>
        </label>
        ${this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing}
      </form>
      <button slot="actions" class="primary" form="study">${t("start")}</button>
    </brain-dialog>`;
  }

  private async start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const topic = new FormData(event.target as HTMLFormElement).get("topic");
    try {
      await this.session.call("memory/study", topic ? { topic } : {});
      fire(this, "dismissed");
    } catch (error) {
      this.error = reasonOf(error);
    }
  }
}
