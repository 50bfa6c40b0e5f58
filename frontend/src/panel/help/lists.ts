/** The lists that lead into the manual: its contents, the side list, and what a search found. */
import { mdiMagnify } from "@mdi/js";
import { html, nothing } from "lit";

import { texts } from "../../core/texts";
import { notice } from "../../ui/states";
import { addressOf } from "./links";
import type { Chapter, Page } from "./model";
import type { Hit, Marked } from "./search";

const t = texts({
  manual: ["Manual", "Handbuch"],
  hits: [
    { one: "1 result", other: "{count} results" },
    { one: "1 Treffer", other: "{count} Treffer" },
  ],
  none: ["Nothing found", "Nichts gefunden"],
  none_text: ["Try fewer words, or other ones.", "Versuch es mit anderen, englischen Wörtern."],
});

function drawChapter({ name, title, about, more }: Chapter): unknown {
  return html`<li>
    <a class="entry" href=${addressOf(name)}><b>${title}</b> <span class="muted">${about}</span></a>
    <div class="more row wrap" ?hidden=${!more.length}>
      ${more.map((page) => html`<a class="button" href=${addressOf(page.name)}>${page.title}</a>`)}
    </div>
  </li>`;
}

export function drawContents(chapters: Chapter[]): unknown {
  const groups = [...new Set(chapters.map(({ group }) => group))];
  return html`<h2 class="unseen" tabindex="-1">${t("manual")}</h2>
    ${groups.map(
      (group) =>
        html`<h3 class="group" lang="en" ?hidden=${!group}>${group}</h3>
          <ul class="plain card rows" lang="en">
            ${chapters.filter((one) => one.group === group).map(drawChapter)}
          </ul>`,
    )}`;
}

/** Only the open chapter shows the pages that go with it. */
export function drawSideList(chapters: Chapter[], current: string): unknown {
  const link = ({ name, title }: Page) =>
    html`<a href=${addressOf(name)} aria-current=${name === current ? "page" : "false"}
      >${title}</a
    >`;
  return html`<nav aria-label=${t("manual")}>
    <ul class="plain" lang="en">
      ${chapters.map((chapter) => {
        const open = [chapter, ...chapter.more].some(({ name }) => name === current);
        return html`<li>
          ${link(chapter)}
          <ul class="plain" ?hidden=${!open || !chapter.more.length}>
            ${chapter.more.map((page) => html`<li>${link(page)}</li>`)}
          </ul>
        </li>`;
      })}
    </ul>
  </nav>`;
}

function drawMarked(pieces: Marked): unknown {
  return pieces.map((piece, n) => (n % 2 ? html`<mark>${piece}</mark>` : piece));
}

export function drawHits(hits: Hit[]): unknown {
  if (!hits.length) return notice({ icon: mdiMagnify, title: t("none"), text: t("none_text") });
  return html`<p class="unseen" role="status">${t("hits", { count: hits.length })}</p>
    <ul class="plain card rows" lang="en">
      ${hits.map(
        ({ address, page, heading, snippet }) =>
          html`<li>
            <a class="entry" href=${address}>
              <b>${page ? `${page} › ` : nothing}${drawMarked(heading)}</b>
              <span class="muted">${drawMarked(snippet)}</span>
            </a>
          </li>`,
      )}
    </ul>`;
}
