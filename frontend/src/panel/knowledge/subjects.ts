import { mdiArrowLeft, mdiChevronRight, mdiMagnify } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { showEntity } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { Fetched } from "../../ui/fetched";
import { icon } from "../../ui/icon";
import "../../ui/plot";
import { notice } from "../../ui/states";
import "./heat";
import { matching } from "./matching";
import { addressOf } from "./places";
import { knowledgeStyles } from "./styles";
import type { Detail, Subject } from "./wire";

const SEARCH_FROM = 9;
const PAGE = 100;

interface Subjects {
  title: string;
  /** A sentence on what is measured. */
  about: string;
  subjects: Subject[];
}

const t = texts({
  back: ["Back", "Zurück"],
  search: ["Search", "Suchen"],
  no_match: ["Nothing matches", "Nichts passt"],
  more: ["Show more", "Mehr anzeigen"],
  entity: ["Open in Home Assistant", "In Home Assistant öffnen"],
});

/** All that one measurement has, or one of them with its plots. */
@define("brain-subjects")
export class SubjectList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    knowledgeStyles,
    css`
      header {
        padding: 0 4px;
      }
      .name {
        font-weight: 500;
      }
      .lines {
        gap: 4px;
      }
    `,
  ];

  @property() name = "";
  @property() subject = "";
  @state() private words = "";
  @state() private shown = PAGE;

  private readonly list = new Fetched<Subjects>(this);
  private readonly detail = new Fetched<Detail>(this);

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("name")) [this.words, this.shown] = ["", PAGE];
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.get("subject") !== undefined) this.scrollIntoView({ block: "start" });
  }

  override render(): unknown {
    const { session, name, subject } = this;
    return html`<div class="stack">
      <a class="button back" href=${addressOf(subject && name)}
        >${icon(mdiArrowLeft)}${t("back")}</a
      >
      ${
        subject
          ? this.detail.draw(
              `${name}/${subject}`,
              () => session.call("measurements/detail", { name, subject }),
              (detail) => this.drawDetail(detail),
            )
          : this.list.draw(
              name,
              () => session.call("measurements/subjects", { name }),
              (list) => this.drawList(list),
            )
      }
    </div>`;
  }

  private drawList({ title, about, subjects }: Subjects): unknown {
    const found = matching(subjects, this.words, ({ id, name }) => `${id} ${name}`);
    return html`<header>
        <h2>${title}</h2>
        <p class="muted">${about}</p>
      </header>
      <input
        type="search"
        aria-label=${t("search")}
        placeholder=${t("search")}
        ?hidden=${subjects.length < SEARCH_FROM}
        .value=${this.words}
        @input=${(event: Event) => (this.words = (event.target as HTMLInputElement).value)}
      />
      ${
        found.length
          ? html`<ul class="plain card rows">
              ${found.slice(0, this.shown).map((one) => this.drawRow(one))}
            </ul>`
          : notice({ icon: mdiMagnify, title: t("no_match") })
      }
      <button
        class="more"
        ?hidden=${found.length <= this.shown}
        @click=${() => (this.shown += PAGE)}
      >
        ${t("more")}
      </button>`;
  }

  private drawRow({ id, name, summary }: Subject): unknown {
    return html`<li>
      <a class="entry" href=${addressOf(this.name, id)}>
        <div class="grow">
          <p class="name">${name}</p>
          <p class="muted">${summary}</p>
        </div>
        ${icon(mdiChevronRight)}
      </a>
    </li>`;
  }

  private drawDetail({ name, summary, lines, plot, heat, entity_id }: Detail): unknown {
    const { session } = this;
    return html`<header>
        <h2>${name}</h2>
        <p class="muted">${summary}</p>
      </header>
      ${lines.length ? html`<div class="card stack lines">${lines.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
      ${
        plot
          ? html`<section class="card stack">
              <h3>${plot.title}</h3>
              <brain-plot .locale=${session.hass} .plot=${plot} .label=${plot.title}></brain-plot>
            </section>`
          : nothing
      }
      ${
        heat
          ? html`<section class="card stack">
              <h3>${heat.title}</h3>
              <brain-heat .session=${session} .heat=${heat}></brain-heat>
            </section>`
          : nothing
      }
      ${entity_id ? html`<button class="more" @click=${() => showEntity(this, entity_id)}>${t("entity")}</button>` : nothing}`;
  }
}
