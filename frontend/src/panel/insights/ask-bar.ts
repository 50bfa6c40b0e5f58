import { mdiCreationOutline } from "@mdi/js";
import { html } from "lit";
import { query, state } from "lit/decorators.js";

import { fire, navigate } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { toast, type Toast } from "../../ui/toast";
import { ROOT } from "../routes";

export const LONGEST_SENTENCE = 500;

const t = texts({
  label: ["Ask about your house", "Frag nach deinem Haus"],
  ask: ["Ask", "Fragen"],
  asking: ["Reading…", "Liest …"],
  rule: ["That is a rule, so it becomes a proposal", "Das ist eine Regel und wird ein Vorschlag"],
  study: ["Claude is studying that", "Claude erkundet das"],
  fact: ["Remembered", "Gemerkt"],
  known: ["brAIn knows that already", "Das weiß brAIn schon"],
  show: ["Show", "Zeigen"],
});

interface Routed {
  route: "card" | "explanation" | "rule" | "study" | "fact";
  id: string | null;
}

/** Takes a question, a rule, a fact or something to study. The sentence stays until it is taken. */
@define("brain-ask-bar")
export class BrainAskBar extends PanelElement {
  @state() private asking = false;
  @query("input") private field!: HTMLInputElement;

  override render(): unknown {
    return html`<form class="row" @submit=${this.ask}>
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
    </form>`;
  }

  private async ask(event: Event): Promise<void> {
    event.preventDefault();
    const sentence = this.field.value.trim();
    if (!sentence || this.asking) return;
    this.asking = true;
    await this.attempt(async () => {
      const told = this.toastOf(await this.session.call<Routed>("cards/ask", { sentence }));
      this.field.value = "";
      if (told) toast({ ...told, about: sentence });
      else fire(this, "asked");
    });
    this.asking = false;
  }

  private toastOf({ route, id }: Routed): Toast | undefined {
    if (route === "card" || route === "explanation") return undefined;
    if (route === "fact") {
      const undo = (): Promise<unknown> => this.session.call("memory/forget", { fact_ids: [id] });
      return id ? { text: t("fact"), undo } : { text: t("known") };
    }
    const run = (): void => navigate(`${ROOT}/${route === "rule" ? "proposals" : "knowledge"}`);
    return { text: t(route), action: { label: t("show"), run } };
  }
}
