import { mdiClose, mdiPlus } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { pickerStyles } from "./entities-styles";
import { candidates, isPattern, nameOf, search, suggestions } from "./entity-search";
import type { Candidate } from "./entity-search";
import { ListControl } from "./list";

const MOST_SHOWN = 6;

const t = texts({
  search: ["Add by name or id", "Nach Name oder ID hinzufügen"],
  remove: ["Remove {name}", "{name} entfernen"],
  add: ["Add {name}", "{name} hinzufügen"],
  gone: ["No longer exists, or is disabled", "Gibt es nicht mehr oder ist deaktiviert"],
  suggested: ["Suggested:", "Vorschläge:"],
  nothing: ["Nothing found to add", "Nichts zum Hinzufügen gefunden"],
  more: ["{count} more. Type to narrow it down.", "{count} weitere. Tippe, um einzugrenzen."],
});

/** Entities as chips, and a combobox that adds more. */
@define("brain-setting-entities")
export class EntitiesControl extends ListControl {
  static override styles = [ListControl.styles, pickerStyles];

  /** Offer the house's locks and alarms. */
  @property({ type: Boolean }) suggest = false;
  @state() private query = "";
  @state() private active = 0;
  /** Read from the house when the list opens, and there for as long as it is open. */
  @state() private among?: Candidate[];

  private get patterns(): boolean {
    return this.field.control === "patterns";
  }

  private get found(): Candidate[] {
    return this.among ? search(this.among, this.query, this.value, this.patterns) : [];
  }

  private open(): void {
    this.among ??= candidates(this.session.hass.states, this.field.domains ?? [], this.patterns);
    this.active = 0;
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector(".popup")?.scrollIntoView({ block: "nearest" }),
    );
  }

  private close(): void {
    this.among = undefined;
  }

  private typed(event: Event): void {
    this.query = (event.target as HTMLInputElement).value;
    this.open();
  }

  private pressed(event: KeyboardEvent): void {
    const shown = this.found.slice(0, MOST_SHOWN);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = shown[this.active];
    if (step && shown.length) this.active = (this.active + step + shown.length) % shown.length;
    else if (step) this.open();
    else if (event.key === "Enter" && chosen && !event.isComposing) this.pick(chosen.id);
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  private pick(id: string): void {
    this.query = "";
    this.close();
    void this.save([...this.value, id]);
  }

  override render(): unknown {
    return this.frame(
      html`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain row wrap" ?hidden=${!this.value.length}>
          ${this.value.map((id) => this.drawChip(id))}
        </ul>
        ${this.drawFinder()} ${this.suggest ? this.drawSuggestions() : nothing}
      </div>`,
    );
  }

  private drawChip(id: string): unknown {
    const { states } = this.session.hass;
    const name = nameOf(states, id);
    const gone = !isPattern(id) && !(id in states);
    return html`<li class="picked row ${gone ? "gone" : ""}">
      <span class="grow">${name}<small>${gone ? t("gone") : id}</small></span>
      <button class="icon" aria-label=${t("remove", { name })} @click=${() => this.drop(id, name)}>
        ${icon(mdiClose)}
      </button>
    </li>`;
  }

  private drawFinder(): unknown {
    const { found } = this;
    const more = found.length > MOST_SHOWN ? t("more", { count: found.length - MOST_SHOWN }) : "";
    const note = found.length ? more : t("nothing");
    return html`<div class="finder">
      <input
        id="input"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${t("search")}
        aria-autocomplete="list"
        aria-controls="found"
        aria-describedby="help problem"
        aria-expanded=${found.length ? "true" : "false"}
        aria-activedescendant=${ifDefined(found.length ? `found-${this.active}` : undefined)}
        .value=${live(this.query)}
        @input=${this.typed}
        @click=${this.open}
        @blur=${this.close}
        @keydown=${this.pressed}
      />
      <div class="popup" ?hidden=${!this.among} @mousedown=${keepFocus}>
        <ul
          id="found"
          class="plain"
          role="listbox"
          aria-labelledby="label"
          ?hidden=${!found.length}
        >
          ${found
            .slice(0, MOST_SHOWN)
            .map(
              ({ id, name }, at) =>
                html`<li
                  id="found-${at}"
                  role="option"
                  aria-selected=${at === this.active ? "true" : "false"}
                  @click=${() => this.pick(id)}
                >
                  ${name}<small>${id}</small>
                </li>`,
            )}
        </ul>
        <p class="muted" role="status" ?hidden=${!note}>${note}</p>
      </div>
    </div>`;
  }

  private drawSuggestions(): unknown {
    const { states } = this.session.hass;
    const ids = suggestions(states, this.value).slice(0, MOST_SHOWN);
    const take = (id: string): void => {
      this.holdFocus();
      void this.save([...this.value, id]);
    };
    return html`<div class="row wrap" ?hidden=${!ids.length}>
      <span class="muted">${t("suggested")}</span>
      ${ids.map((id) => {
        const name = nameOf(states, id);
        return html`<button class="chip" aria-label=${t("add", { name })} @click=${() => take(id)}>
          ${icon(mdiPlus)} ${name}
        </button>`;
      })}
    </div>`;
  }
}

function keepFocus(event: Event): void {
  event.preventDefault();
}
