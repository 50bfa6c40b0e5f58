import { mdiChartBoxOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { notice, whenReady } from "../../ui/states";
import { drawAbsence } from "./absent";
import "./ask-bar";
import "./card";
import type { Dialog } from "./card";
import "./history-dialog";
import "./idea-list";
import "./refine-dialog";
import "./share-dialog";
import type { Card, Deck, Ideas } from "./wire";

const FILTER_FROM = 4;
const MOST_TAGS = 8;

const t = texts({
  none: ["No cards yet", "Noch keine Karten"],
  none_text: [
    "Ask a question above, or pick a card to be kept up to date for you.",
    "Stell oben eine Frage, oder wähle eine Karte, die für dich aktuell gehalten wird.",
  ],
  tags: ["Filter by tag", "Nach Schlagwort filtern"],
  paused: [
    "Cards are not kept up to date while scheduled work is paused. Their charts are.",
    "Solange geplante Läufe angehalten sind, werden Karten nicht aktuell gehalten. Ihre Diagramme schon.",
  ],
  budget: [
    "The budget is spent, so cards wait to be brought up to date. Regenerate still works.",
    "Das Budget ist aufgebraucht, darum warten Karten auf ihre Auffrischung. „Neu erstellen“ geht weiterhin.",
  ],
  never: [
    "The hours between refreshes are set to 0, so only charts are kept up to date.",
    "Die Stunden zwischen den Auffrischungen stehen auf 0, darum bleiben nur Diagramme aktuell.",
  ],
});

/** Return the tags that most cards have. */
function tagsOf(cards: Card[]): string[] {
  const all = cards.flatMap(({ tags }) => tags);
  const count = (tag: string): number => all.filter((one) => one === tag).length;
  return [...new Set(all)].sort((one, other) => count(other) - count(one)).slice(0, MOST_TAGS);
}

@define("brain-insights-pane")
export class BrainInsightsPane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      .state {
        padding: 16px;
      }
    `,
  ];

  @state() private open?: [Dialog, string];
  @state() private tag?: string;

  private readonly deck = new Live<Deck>(this, "cards");
  private readonly ideas = new Live<Ideas>(this, "ideas", undefined, () =>
    this.deck.value?.cards.length === 0 ? {} : undefined,
  );

  override render(): unknown {
    return html`<div
        class="stack"
        @asked=${() => (this.tag = undefined)}
        @open=${(event: CustomEvent<[Dialog, string]>) => (this.open = event.detail)}
      >
        <brain-ask-bar .session=${this.session}></brain-ask-bar>
        ${whenReady(this.deck, (deck) => this.drawDeck(deck))}
      </div>
      <div @dismissed=${() => (this.open = undefined)}>${this.drawDialog()}</div>`;
  }

  private drawDeck({ cards, absence, holdup, refresh_hours }: Deck): unknown {
    const { session } = this;
    if (!cards.length) {
      return html`${drawAbsence(absence)}
        ${notice({ icon: mdiChartBoxOutline, title: t("none"), text: t("none_text") })}
        <brain-idea-list
          .session=${session}
          .ideas=${this.ideas.value?.starters ?? []}
        ></brain-idea-list>`;
    }
    const tags = cards.length < FILTER_FROM ? [] : tagsOf(cards);
    const tag = tags.find((one) => one === this.tag);
    const wait = cards.some((card) => card.recurring) && (refresh_hours ? holdup : "never");
    return html`${drawAbsence(absence)}
      ${wait && !absence ? html`<p class="remark info">${t(wait)}</p>` : nothing}
      <div class="row wrap" role="group" aria-label=${t("tags")} ?hidden=${!tags.length}>
        ${tags.map(
          (one) =>
            html`<button
              class="chip"
              aria-pressed=${one === tag}
              @click=${() => (this.tag = one === tag ? undefined : one)}
            >
              ${one}
            </button>`,
        )}
      </div>
      ${repeat(
        cards.filter((card) => !tag || card.tags.includes(tag)),
        ({ id }) => id,
        (card) => html`<brain-insight-item .session=${session} .card=${card}></brain-insight-item>`,
      )}`;
  }

  private drawDialog(): unknown {
    const { session, open } = this;
    const card = this.deck.value?.cards.find(({ id }) => id === open?.[1]);
    switch (card && open?.[0]) {
      case "refine":
        return html`<brain-refine-dialog .session=${session} .card=${card}></brain-refine-dialog>`;
      case "share":
        return html`<brain-share-dialog .session=${session} .card=${card}></brain-share-dialog>`;
      case "history":
        return html`<brain-history-dialog
          .session=${session}
          .card=${card}
        ></brain-history-dialog>`;
      default:
        return nothing;
    }
  }
}
