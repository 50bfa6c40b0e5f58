import { mdiCreationOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { ROOT } from "../routes";

export const LONGEST_SENTENCE = 500;

const t = texts({
  label: ["Ask about your house", "Frag nach deinem Haus"],
  ask: ["Ask", "Fragen"],
  asking: ["Reading…", "Liest …"],
  rule: ["Taken as a rule, and put up as a proposal:", "Als Regel verstanden und vorgeschlagen:"],
  study: ["Claude is studying this:", "Claude erkundet dies:"],
  fact: ["Remembered:", "Gemerkt:"],
  known: ["brAIn knows this already:", "Das weiß brAIn schon:"],
  show: ["Show", "Zeigen"],
  forget: ["Forget it", "Vergessen"],
  instead: ["I meant a card", "Ich meinte eine Karte"],
});

interface Routed {
  route: "card" | "explanation" | "rule" | "study" | "fact";
  id: string | null;
}

interface Elsewhere {
  route: "rule" | "study" | "fact";
  id: string | null;
  sentence: string;
}

/** Takes a question, a rule, a fact or something to study. It fires `asked` for a new card. */
@define("brain-ask-bar")
export class BrainAskBar extends PanelElement {
  @state() private asking = false;
  /** What became of the last sentence, if it is not to be seen in this pane. */
  @state() private last?: Elsewhere;
  @query("input") private field!: HTMLInputElement;

  override render(): unknown {
    return html`<div class="stack">
      <form class="row" @submit=${this.submit}>
        <input
          class="grow"
          maxlength=${LONGEST_SENTENCE}
          autocomplete="off"
          enterkeyhint="send"
          aria-label=${t("label")}
          placeholder=${t("label")}
          ?readonly=${this.asking}
        />
        <button class="primary" aria-busy=${this.asking}>
          ${icon(mdiCreationOutline)} ${t(this.asking ? "asking" : "ask")}
        </button>
      </form>
      ${this.last ? this.drawLast(this.last) : nothing}
    </div>`;
  }

  private drawLast(last: Elsewhere): unknown {
    const { route, id, sentence } = last;
    const where = route === "rule" ? "proposals" : "knowledge/memory";
    return html`<div class="remark info">
      <p role="status">${t(route === "fact" && !id ? "known" : route)} ${sentence}</p>
      <div class="row wrap">
        <a class="button" href="${ROOT}/${where}">${t("show")}</a>
        <button ?hidden=${route !== "fact" || !id} @click=${() => this.takeBack(last)}>
          ${t("forget")}
        </button>
        <button @click=${async () => (await this.takeBack(last)) && this.ask(sentence, "card")}>
          ${t("instead")}
        </button>
      </div>
    </div>`;
  }

  /** The sentence stays in the field until it has been taken. */
  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const sentence = this.field.value.trim();
    if (sentence && !this.asking && (await this.ask(sentence))) this.field.value = "";
  }

  private async ask(sentence: string, wanted?: "card"): Promise<boolean> {
    this.asking = true;
    const taken = await this.attempt(async () => {
      const fields = { sentence, route: wanted };
      const { route, id } = await this.session.call<Routed>("cards/ask", fields);
      const isCard = route === "card" || route === "explanation";
      this.last = isCard ? undefined : { route, id, sentence };
      if (isCard) fire(this, "asked");
    });
    this.asking = false;
    return taken;
  }

  /** A study only reads, and is left to finish. */
  private takeBack({ route, id }: Elsewhere): Promise<boolean> {
    return this.attempt(async () => {
      if (id && route === "fact") await this.session.call("memory/forget", { fact_ids: [id] });
      if (id && route === "rule") await this.session.call("proposals/decline", { proposal_id: id });
      this.last = undefined;
    });
  }
}
