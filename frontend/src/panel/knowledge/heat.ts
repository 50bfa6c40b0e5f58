import { css, html } from "lit";
import { property, state } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { quantity } from "../../ui/plot-model";
import type { Heat } from "./wire";

const DAYS = [0, 1, 2, 3, 4, 5, 6];
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const LABELLED_EVERY = 6;
const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

const t = texts({
  unobserved: ["not observed", "nicht beobachtet"],
  hint: ["Point at an hour to see its value.", "Zeig auf eine Stunde, um ihren Wert zu sehen."],
});

/** The hours of a week, the stronger in colour the higher their value. It is a table to a screen reader. */
@define("brain-heat")
export class HeatMap extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        --low: color-mix(in srgb, var(--primary-color, #009ac7) 10%, var(--surface));
        --high: var(--accent);
      }
      table {
        width: 100%;
        border-spacing: 1px;
        table-layout: fixed;
      }
      th {
        padding: 0;
        color: var(--muted);
        font-size: 12px;
        font-weight: 400;
        text-align: start;
        white-space: nowrap;
      }
      thead td {
        width: 36px;
      }
      tbody td {
        position: relative;
        height: 24px;
        padding: 0;
        border-radius: 2px;
        background: color-mix(in oklab, var(--high) var(--share), var(--low));
      }
      tbody td.none {
        background: repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 0 4px);
      }
      td.pointed {
        outline: 2px solid var(--text);
      }
      .key {
        margin-top: 8px;
        font-size: 12px;
      }
      .scale {
        width: 72px;
        height: 8px;
        border-radius: 4px;
        background: linear-gradient(to right in oklab, var(--low), var(--high));
      }
      .key p {
        flex: 1 1 200px;
        text-align: end;
      }
    `,
  ];

  @property({ attribute: false }) heat!: Heat;
  @state() private pointed?: number;

  override render(): unknown {
    const { values, title } = this.heat;
    const known = values.filter((value) => value !== null);
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const cell = (at: number): unknown => {
      const value = values[at] ?? null;
      const share = value === null ? 0 : (100 * (value - low)) / (high - low || 1);
      return html`<td
        class="${value === null ? "none" : ""} ${at === this.pointed ? "pointed" : ""}"
        style="--share: ${share}%"
        @pointerenter=${() => (this.pointed = at)}
      >
        <span class="unseen">${this.reading(value)}</span>
      </td>`;
    };
    return html`<table aria-label=${title}>
        <thead>
          <tr>
            <td></td>
            ${HOURS.filter((hour) => hour % LABELLED_EVERY === 0).map(
              (hour) => html`<th scope="colgroup" colspan=${LABELLED_EVERY}>${hour}:00</th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${DAYS.map(
            (day) =>
              html`<tr>
                <th scope="row">${this.dayName(day, "short")}</th>
                ${HOURS.map((hour) => cell(day * 24 + hour))}
              </tr>`,
          )}
        </tbody>
      </table>
      <div class="key row wrap muted" ?hidden=${!known.length}>
        ${this.reading(low)}<span class="scale"></span>${this.reading(high)}
        <p>${this.pointed === undefined ? t("hint") : this.describe(this.pointed)}</p>
      </div>`;
  }

  private describe(at: number): string {
    const day = this.dayName(Math.floor(at / 24), "long");
    return `${day}, ${at % 24}:00 · ${this.reading(this.heat.values[at] ?? null)}`;
  }

  private reading(value: number | null): string {
    return value === null
      ? t("unobserved")
      : quantity(value, this.heat.unit, this.session.language);
  }

  private dayName(day: number, weekday: "short" | "long"): string {
    const date = new Date(A_MONDAY + day * DAY_MS);
    return date.toLocaleDateString(this.session.language, { weekday, timeZone: "UTC" });
  }
}
