import { mdiLightbulbOnOutline } from "@mdi/js";
import { html, nothing } from "lit";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { icon } from "../../ui/icon";
import { listStyles } from "../../ui/list-styles";
import { whenReady } from "../../ui/states";
import { detailsStyles } from "../account/getting";
import { drawAbsence } from "./absent";
import "./idea-list";
import type { Idea, Ideas } from "./wire";

const t = texts({
  look: ["Look for ideas", "Ideen suchen"],
  never: [
    "Claude can look through the house for cards that only it could have.",
    "Claude kann das Haus nach Karten durchsehen, die nur zu ihm passen.",
  ],
  thinking: ["Claude is looking through the house…", "Claude sieht das Haus durch …"],
  looked: ["Claude last looked {when}.", "Zuletzt gesucht: {when}."],
  nothing: [
    "Claude last looked {when}, and has no idea that waits.",
    "Zuletzt gesucht: {when}. Keine Idee ist offen.",
  ],
  ideas: ["For this house", "Für dieses Haus"],
  refused: ["Turned down ({count})", "Abgelehnt ({count})"],
  again: ["Offer again", "Wieder anbieten"],
  starters: ["Good in most houses", "Für die meisten Häuser"],
});

@define("brain-ideas-pane")
export class BrainIdeasPane extends Pane {
  static override styles = [Pane.styles, listStyles, detailsStyles];

  private readonly ideas = new Live<Ideas>(this, "ideas");

  override render(): unknown {
    return whenReady(
      this.ideas,
      (all) =>
        html`<div class="stack">
          ${drawAbsence(all.absence)}
          <div class="row">
            <p class="grow muted" role="status">${this.standing(all)}</p>
            <button
              class="tonal"
              ?disabled=${all.thinking}
              @click=${() => this.attempt(() => this.session.call("ideas/look"))}
            >
              ${icon(mdiLightbulbOnOutline)}${t("look")}
            </button>
          </div>
          ${all.error && !all.thinking ? html`<p class="remark warning" role="alert">${all.error}</p>` : nothing}
          ${this.drawGroup("ideas", all.ideas)} ${this.drawGroup("starters", all.starters)}
          ${this.drawRefused(all)}
        </div>`,
    );
  }

  private standing({ thinking, looked_at, ideas }: Ideas): string {
    if (thinking) return t("thinking");
    if (!looked_at) return t("never");
    return t(ideas.length ? "looked" : "nothing", { when: relative(this.session.hass, looked_at) });
  }

  private drawRefused({ refused }: Ideas): unknown {
    const again = (idea_id: string): Promise<boolean> =>
      this.attempt(() => this.session.call("ideas/put_back", { idea_id }));
    return html`<details ?hidden=${!refused.length}>
      <summary>${t("refused", { count: refused.length })}</summary>
      <ul class="plain">
        ${refused.map(
          ({ id, name }) =>
            html`<li class="row">
              <p class="grow">${name}</p>
              <button @click=${() => again(id)}>${t("again")}</button>
            </li>`,
        )}
      </ul>
    </details>`;
  }

  private drawGroup(name: "ideas" | "starters", ideas: Idea[]): unknown {
    if (!ideas.length) return nothing;
    return html`<h2 class="group">${t(name)}</h2>
      <brain-idea-list .session=${this.session} .ideas=${ideas}></brain-idea-list>`;
  }
}
