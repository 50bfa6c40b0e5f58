import { mdiClose, mdiFormatListChecks, mdiPlus } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { conversationStyles } from "./list-styles";
import { addressOf, NEW } from "./model";
import type { ChatList, Row, Source } from "./wire";
import { markName, titleOf, word } from "./words";

const PAGE = 50;

const t = texts({
  select: ["Select", "Auswählen"],
  done: ["Stop selecting", "Auswahl beenden"],
  all: ["Select all", "Alle"],
  delete_some: ["Delete {count}", "{count} löschen"],
  delete_one: ["Delete {title}", "{title} löschen"],
  sources: ["Whose conversations", "Wessen Unterhaltungen"],
  none: ["Your conversations will be listed here.", "Hier werden deine Unterhaltungen stehen."],
  more: ["Show more", "Mehr zeigen"],
});

/** The conversations, in the rail or a sheet. It fires `picked`, and `discard` with some ids. */
@define("brain-conversations")
export class Conversations extends PanelElement {
  static override styles = [PanelElement.styles, conversationStyles];

  @property({ attribute: false }) list!: ChatList;
  @property() current = "";
  @state() private source?: Source;
  @state() private selected?: ReadonlySet<string>;
  @state() private shown = PAGE;

  private filter(source: Source): void {
    this.source = source;
    this.shown = PAGE;
    this.selected &&= new Set();
  }

  private select(ids: string[], on: boolean): void {
    const others = [...(this.selected ?? [])].filter((id) => !ids.includes(id));
    this.selected = new Set(on ? [...others, ...ids] : others);
  }

  private discard(ids: string[]): void {
    this.selected = undefined;
    fire(this, "discard", ids);
  }

  private picked(): void {
    fire(this, "picked");
  }

  override render(): unknown {
    const { conversations, sources } = this.list;
    const wanted = this.source ?? conversations.find(({ id }) => id === this.current)?.source;
    const source = sources.find((one) => one.source === wanted)?.source ?? "yours";
    const rows = conversations.filter((row) => row.source === source);
    return html`<div class="tools row">${this.drawTools(rows.map(({ id }) => id))}</div>
      <div
        class="sources row wrap"
        role="group"
        aria-label=${t("sources")}
        ?hidden=${sources.length < 2}
      >
        ${sources.map(
          (one) =>
            html`<button
              class="chip"
              aria-pressed=${one.source === source}
              @click=${() => this.filter(one.source)}
            >
              ${one.label} <span class="muted">${one.count}</span>
            </button>`,
        )}
      </div>
      <ul class="plain">
        ${repeat(
          rows.slice(0, this.shown),
          ({ id }) => id,
          (row) => this.drawRow(row),
        )}
      </ul>
      ${rows.length ? nothing : html`<p class="none muted">${t("none")}</p>`}
      <button ?hidden=${rows.length <= this.shown} @click=${() => (this.shown += PAGE)}>
        ${t("more")}
      </button>`;
  }

  private drawTools(ids: string[]): unknown {
    const { selected } = this;
    const chosen = ids.filter((id) => selected?.has(id));
    const all = chosen.length === ids.length;
    return html`${
        selected
          ? html`<label class="choice grow">
                <input type="checkbox" .checked=${all} @change=${() => this.select(ids, !all)} />
                ${t("all")}
              </label>
              <button
                class="danger"
                ?disabled=${!chosen.length}
                @click=${() => this.discard(chosen)}
              >
                ${t("delete_some", { count: chosen.length })}
              </button>`
          : html`<a class="button tonal grow" href=${addressOf(NEW)} @click=${this.picked}>
              ${icon(mdiPlus)} ${word("new_chat")}
            </a>`
      }
      <button
        class="icon"
        aria-label=${t(selected ? "done" : "select")}
        ?disabled=${!selected && !ids.length}
        @click=${() => (this.selected = selected ? undefined : new Set())}
      >
        ${icon(selected ? mdiClose : mdiFormatListChecks)}
      </button>`;
  }

  private drawRow(row: Row): unknown {
    const { id, mark } = row;
    const title = titleOf(row);
    const words = html`<span class="title">${title}</span>
      <span class="about muted">
        ${mark === "paused" ? nothing : html`<span class="mark is-${mark}">${markName(mark)}</span> ·`}
        ${relative(this.session.hass, row.updated_at)}
      </span>`;
    if (this.selected) {
      const on = this.selected.has(id);
      return html`<li>
        <label class="choice">
          <input type="checkbox" .checked=${on} @change=${() => this.select([id], !on)} />
          <span class="grow">${words}</span>
        </label>
      </li>`;
    }
    const current = id === this.current;
    return html`<li class=${current ? "current" : ""}>
      <a href=${addressOf(id)} aria-current=${current ? "page" : "false"} @click=${this.picked}
        >${words}</a
      >
      <button
        class="icon"
        aria-label=${t("delete_one", { title })}
        @click=${() => this.discard([id])}
      >
        ${icon(mdiClose)}
      </button>
    </li>`;
  }
}
