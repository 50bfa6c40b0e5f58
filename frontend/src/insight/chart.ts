import { css, html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";

import { texts } from "../core/texts";
import { absolute, type Locale } from "../core/time";
import { define } from "../ui/define";
import "../ui/plot";
import { exactly, partsOf, type Plot } from "../ui/plot-model";
import { base } from "../ui/styles";
import type { Drawing } from "./wire";

const t = texts({
  figures: ["Figures", "Zahlen"],
  empty: ["Nothing is recorded for this period.", "Für diesen Zeitraum ist nichts aufgezeichnet."],
  since: ["Since {when}", "Seit {when}"],
  none: ["no data", "keine Daten"],
});

function plotOf({ kind, bucket, starts, series }: Drawing): Plot {
  return {
    unit: series[0]?.unit ?? "",
    lines: series.map(({ label, unit, values }) => ({
      label,
      unit,
      dashed: false,
      points: starts.map((x, at) => [x, values[at] ?? null]),
    })),
    band: null,
    bars: kind === "line" ? undefined : kind === "stacked" ? kind : "beside",
    bucket,
  };
}

/** A chart with the recorder's figures, which it can also list. */
@define("brain-chart")
export class BrainChart extends LitElement {
  static override styles = [
    base,
    css`
      .totals li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 2px 12px;
        padding: 4px 0;
      }
      .bar {
        grid-column: 1 / -1;
        min-width: 2px;
        height: 8px;
        border-radius: 4px;
        background: var(--accent);
      }
      summary {
        align-content: center;
        width: fit-content;
        min-height: 44px;
        margin-bottom: -10px;
        color: var(--muted);
        font-size: 13px;
        cursor: pointer;
      }
      .figures {
        max-height: 264px;
        margin-top: 10px;
        overflow-y: auto;
        font-size: 13px;
        font-variant-numeric: tabular-nums;
      }
      .figures li {
        gap: 0 12px;
        padding: 6px 0;
        border-top: 1px solid var(--line);
      }
      strong {
        font-weight: 500;
      }
    `,
  ];

  @property({ attribute: false }) drawing!: Drawing;
  @property({ attribute: false }) locale!: Locale;
  @property() label = "";
  @state() private listed = false;

  override render(): unknown {
    const { drawing, locale } = this;
    if (drawing.series.every(({ values }) => values.every((value) => value === null))) {
      return html`<p class="muted">${t("empty")}</p>`;
    }
    if (drawing.kind === "totals") return this.drawTotals();
    return html`<brain-plot
        .locale=${guard([drawing], () => locale)}
        .plot=${guard([drawing], () => plotOf(drawing))}
        .label=${this.label}
      ></brain-plot>
      <details @toggle=${() => (this.listed = true)}>
        <summary>${t("figures")}</summary>
        ${this.listed ? this.drawFigures() : nothing}
      </details>`;
  }

  private worded(value: number | null | undefined, unit: string): string {
    return typeof value === "number" ? exactly(value, unit, this.locale.language) : t("none");
  }

  private dayOf(seconds: number): string {
    const moment = Number.isFinite(seconds) ? seconds : (this.drawing.starts[0] ?? 0);
    return absolute(this.locale, new Date(moment * 1000).toISOString(), { dateStyle: "medium" });
  }

  private drawTotals(): unknown {
    const rows = this.drawing.series.map((one) => ({ ...one, value: one.values[0] ?? null }));
    const most = Math.max(...rows.map(({ value }) => Math.abs(value ?? 0))) || 1;
    rows.sort((one, other) => (other.value ?? -Infinity) - (one.value ?? -Infinity) || 0);
    // The recorder may have kept less than the period, and less of one series than of another.
    const days = rows.map(({ since }) => since && this.dayOf(since));
    const first = this.dayOf(Math.min(...rows.map(({ since }) => since ?? Infinity)));
    return html`<small class="muted">${t("since", { when: first })}</small>
      <ul class="plain totals" aria-label=${this.label}>
        ${rows.map(
          ({ label, unit, value }, at) =>
            html`<li>
              <span
                >${label}
                <small class="muted"
                  >${days[at] && days[at] !== first ? t("since", { when: days[at] }) : nothing}</small
                ></span
              ><strong>${this.worded(value, unit)}</strong>
              <span
                class="bar"
                ?hidden=${value === null}
                style="width: ${(100 * Math.abs(value ?? 0)) / most}%"
              ></span>
            </li>`,
        )}
      </ul>`;
  }

  private drawFigures(): unknown {
    const { starts, series, bucket } = this.drawing;
    const rows = starts.map(
      (x, at) =>
        html`<li class="row wrap">
          <strong
            >${absolute(this.locale, new Date(x * 1000).toISOString(), partsOf(bucket))}</strong
          >
          ${series.map(
            ({ label, unit, values }) =>
              html`<span
                ><span class="muted">${label}</span> ${this.worded(values[at], unit)}</span
              >`,
          )}
        </li>`,
    );
    return html`<ul class="plain figures" tabindex="0" aria-label=${t("figures")}>
      ${rows.reverse()}
    </ul>`;
  }
}
