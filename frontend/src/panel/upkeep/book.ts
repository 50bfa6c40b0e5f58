import { mdiBookOpenPageVariantOutline } from "@mdi/js";
import { css, html, nothing } from "lit";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { whenReady } from "../../ui/states";
import "./book-sharing";
import { drawHoldup, UpkeepView } from "./view";
import type { Chapter, HouseBook } from "./wire";

const t = texts({
  title: ["The house book", "Das Hausbuch"],
  text: [
    "A short manual for everyone who lives here: what happens by itself, and how to work things. Claude writes it, and rewrites it weekly if the house has changed.",
    "Eine kurze Anleitung für alle, die hier wohnen: was von selbst geschieht und wie man alles bedient. Claude schreibt sie, und jede Woche neu, wenn sich das Haus verändert hat.",
  ],
  first: ["Write it", "Schreiben"],
  again: ["Rewrite", "Neu schreiben"],
  working: ["Claude is writing…", "Claude schreibt …"],
  written: ["Written · {when}", "Geschrieben · {when}"],
  published: ["Written · {when} · published", "Geschrieben · {when} · veröffentlicht"],
  left_out: [
    "This house is more than Claude is shown at once. Sources that were left out: {count}",
    "Dieses Haus ist größer, als Claude auf einmal sieht. Ausgelassene Quellen: {count}",
  ],
});

@define("brain-book")
export class BookView extends UpkeepView {
  static override styles = [
    UpkeepView.styles,
    css`
      section h2 {
        font-size: 18px;
      }
      .sources {
        font-size: 12px;
        font-style: italic;
      }
    `,
  ];

  private readonly live = new Live<HouseBook>(this, "upkeep/book");

  override render(): unknown {
    return whenReady(this.live, (state) => {
      const { session } = this;
      const { book, path } = state;
      const words = {
        icon: mdiBookOpenPageVariantOutline,
        title: t("title"),
        text: t("text"),
        first: t("first"),
        again: t("again"),
        working: t("working"),
      };
      if (!book) return html`<div class="stack">${this.drawHead("book", state, words)}</div>`;
      const last = t(path ? "published" : "written", { when: relative(session.hass, book.at) });
      return html`<div class="stack">
        ${drawHoldup(state)} ${this.drawHead("book", state, words, last)}
        ${book.chapters.map(drawChapter)}
        ${book.left_out ? html`<p class="help muted">${t("left_out", { count: book.left_out })}</p>` : nothing}
        <brain-book-sharing .session=${session} .path=${path}></brain-book-sharing>
      </div>`;
    });
  }
}

function drawChapter({ title, statements }: Chapter): unknown {
  return html`<section class="card stack">
    <h2>${title}</h2>
    <ul class="plain stack">
      ${statements.map(
        ({ text, sources }) =>
          html`<li>
            <p>${text}</p>
            <p class="muted sources">${sources.join(" · ")}</p>
          </li>`,
      )}
    </ul>
  </section>`;
}
