import { mdiArrowLeft, mdiBookOpenPageVariantOutline, mdiMagnify } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { language, texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { icon } from "../../ui/icon";
import { prose } from "../../ui/prose";
import { notice } from "../../ui/states";
import { Fetched } from "../../ui/fetched";
import { HELP } from "./links";
import { drawContents, drawHits, drawSideList } from "./lists";
import { renderPage } from "./markdown";
import { pagesOf, type Chapter } from "./model";
import type { Search } from "./search";
import { readContents, readPage } from "./source";
import { frame } from "./styles";

const MOVES = ["location-changed", "popstate"];

const t = texts({
  search: ["Search the manual", "Im Handbuch suchen"],
  contents: ["Contents", "Inhalt"],
  english: ["The manual is in English.", "Das Handbuch gibt es nur auf Englisch."],
  unknown: ["The manual has no such page", "Diese Seite gibt es im Handbuch nicht"],
});

async function indexManual(chapters: Chapter[]): Promise<Search> {
  const pages = pagesOf(chapters).map(async (page) => [page, await readPage(page.name)] as const);
  const [{ indexPages }, read] = await Promise.all([import("./search"), Promise.all(pages)]);
  return indexPages(read);
}

/** The manual: its contents, a page of it at `<page>#<heading>`, or what a search finds. */
@define("brain-help-pane")
export class HelpPane extends Pane {
  static override styles = [Pane.styles, frame, prose];

  @state() private query = "";

  private readonly contents = new Fetched<Chapter[]>(this);
  private readonly page = new Fetched<Node[]>(this);
  private readonly index = new Fetched<Search>(this);
  /** The address whose heading is yet to be brought into view. */
  private heading?: { path: string; id: string };

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of MOVES) window.addEventListener(type, this.moved);
    this.moved();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of MOVES) window.removeEventListener(type, this.moved);
  }

  /** Home Assistant tells a panel of a new path, but not of a new fragment or query. */
  private readonly moved = (event?: Event): void => {
    const { pathname, search, hash } = location;
    this.query = new URLSearchParams(search).get("q") ?? "";
    const path = pathname.slice(HELP.length + 1);
    this.heading = event || hash ? { path, id: hash.slice(1) } : undefined;
    this.requestUpdate();
  };

  /** Put the query into the address that is being left, so that Back leads to the results. */
  private leaveResults(): void {
    history.replaceState(history.state, "", `?${new URLSearchParams({ q: this.query })}`);
  }

  private typed(event: Event): void {
    this.heading = undefined;
    this.query = (event.target as HTMLInputElement).value;
  }

  override render(): unknown {
    const back = html`<a class="button icon" href=${HELP} aria-label=${t("contents")}
      >${icon(mdiArrowLeft)}</a
    >`;
    return html`<div class="stack">
      <div class="row">
        ${this.path ? back : nothing}
        <div class="search grow" role="search">
          ${icon(mdiMagnify)}
          <input
            type="search"
            aria-label=${t("search")}
            placeholder=${t("search")}
            autocapitalize="off"
            .value=${this.query}
            @input=${this.typed}
          />
        </div>
      </div>
      ${language() === "en" ? nothing : html`<p class="muted">${t("english")}</p>`}
      <div>${this.contents.draw("", readContents, (chapters) => this.drawBody(chapters))}</div>
    </div>`;
  }

  override updated(): void {
    if (this.heading?.path !== this.path) return;
    const headings = [...this.renderRoot.querySelectorAll<HTMLElement>("[tabindex='-1']")];
    const named = headings.find(({ id }) => id && encodeURI(id) === this.heading?.id);
    const target = this.query ? this.renderRoot.querySelector("input") : (named ?? headings[0]);
    if (!target) return;
    this.heading = undefined;
    target.focus({ preventScroll: true });
    this.renderRoot.querySelector("[aria-current='page']")?.scrollIntoView({ block: "nearest" });
    if (named) named.scrollIntoView();
    else this.closest("main")?.scrollTo(0, 0);
  }

  private drawBody(chapters: Chapter[]): unknown {
    const { path, query } = this;
    if (query.trim()) {
      return this.index.draw(
        "",
        () => indexManual(chapters),
        (search) => html`<div @click=${this.leaveResults}>${drawHits(search(query))}</div>`,
      );
    }
    if (!path) return drawContents(chapters);
    if (!pagesOf(chapters).some(({ name }) => name === path)) {
      return notice({
        icon: mdiBookOpenPageVariantOutline,
        title: t("unknown"),
        action: html`<a class="button tonal" href=${HELP}>${t("contents")}</a>`,
      });
    }
    const page = this.page.draw(
      path,
      async () => [...renderPage(path, await readPage(path)).childNodes],
      (nodes) => html`<article class="card" lang="en">${nodes}</article>`,
    );
    return html`<div class="reading">${drawSideList(chapters, path)} ${page}</div>`;
  }
}
