import { mdiAutoFix } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { SEVERITIES, type Severity } from "../../core/summary";
import { texts } from "../../core/texts";
import { SEVERITY_ICONS, severityName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import {
  hasFix,
  inView,
  NO_FILTER,
  type Filter,
  type Finding,
  type Findings,
  type View,
} from "./model";

const LONGEST_SEARCH = 255;

const t = texts({
  show: ["Show", "Anzeigen"],
  search: ["Search", "Suchen"],
  waiting: ["Waiting", "Offen"],
  snoozed: ["Dismissed", "Zurückgestellt"],
  held: ["Held back", "Zurückgehalten"],
  why: ["Why was I not told?", "Warum keine Meldung?"],
  answered: ["Just answered", "Eben beantwortet"],
  fixes: ["Fixed lately", "Zuletzt repariert"],
  corrections: ["Kept quiet", "Stummgeschaltet"],
  unchecked: ["Not checked", "Nicht geprüft"],
  fixable: ["Has a fix", "Behebbar"],
});

/** Fires `filter` with the whole of the new filter. */
@define("brain-finding-filters")
export class BrainFindingFilters extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .fields {
        flex: 1 1 100%;
      }
      .fields > * {
        flex: 1;
        min-width: 0;
      }
      .chips {
        gap: 6px;
      }
      button.chip {
        padding: 0 10px;
      }
      .name {
        font-weight: 400;
      }
      button.chip svg {
        color: var(--tone, var(--accent));
      }
      @media (max-width: 640px) {
        .chips {
          flex: 1 1 100%;
        }
        button.chip {
          flex: 1 1 0;
          flex-wrap: wrap;
          gap: 0 4px;
          padding: 4px 2px;
        }
        .name {
          width: 100%;
          font-size: 11px;
        }
      }
    `,
  ];

  @property({ attribute: false }) findings!: Findings;
  @property({ attribute: false }) filter!: Filter;
  /** How many fixes were applied lately. */
  @property({ type: Number }) fixes = 0;

  override render(): unknown {
    const { all, answered, corrections, skipped, failed } = this.findings;
    const { view, words } = this.filter;
    const shown = inView(all, view);
    const counts: Record<View, number | null> = {
      waiting: inView(all, "waiting").filter(({ status }) => status !== "fixed").length,
      snoozed: inView(all, "snoozed").length,
      held: inView(all, "held").length,
      answered: answered.length,
      fixes: this.fixes,
      corrections: corrections.length,
      unchecked: Object.keys({ ...skipped, ...failed }).length,
      why: null,
    };
    return html`<div class="row wrap">
      <div class="fields row">
        <select aria-label=${t("show")} @change=${this.viewChosen}>
          ${(Object.keys(counts) as View[]).map(
            (one) =>
              html`<option value=${one} .selected=${one === view}>
                ${t(one)} ${counts[one] === null ? "" : `(${counts[one]})`}
              </option>`,
          )}
        </select>
        <input
          type="search"
          maxlength=${LONGEST_SEARCH}
          aria-label=${t("search")}
          placeholder=${t("search")}
          .value=${words}
          ?hidden=${!shown.length && view !== "why"}
          @input=${(event: Event) => this.change({ words: (event.target as HTMLInputElement).value })}
        />
      </div>
      ${shown.length ? this.drawChips(shown) : nothing}
    </div>`;
  }

  private drawChips(shown: Finding[]): unknown {
    const { severities, fixable } = this.filter;
    const chip = (
      name: string,
      path: string,
      tone: string,
      count: number,
      on: boolean,
      press: () => void,
    ): unknown =>
      count || on
        ? html`<button class="chip ${tone}" aria-pressed=${on} @click=${press}>
            ${icon(path)}<span>${count}</span><span class="name">${name}</span>
          </button>`
        : nothing;
    const toggled = (one: Severity): Severity[] =>
      SEVERITIES.filter((other) => severities.includes(other) !== (other === one));
    return html`<div class="chips row wrap">
      ${SEVERITIES.map((one) =>
        chip(
          severityName(one),
          SEVERITY_ICONS[one],
          one,
          shown.filter(({ severity }) => severity === one).length,
          severities.includes(one),
          () => this.change({ severities: toggled(one) }),
        ),
      )}
      ${chip(t("fixable"), mdiAutoFix, "", shown.filter(hasFix).length, fixable, () =>
        this.change({ fixable: !fixable }),
      )}
    </div>`;
  }

  private viewChosen(event: Event): void {
    this.change({ ...NO_FILTER, view: (event.target as HTMLSelectElement).value as View });
  }

  private change(part: Partial<Filter>): void {
    fire(this, "filter", { ...this.filter, ...part });
  }
}
