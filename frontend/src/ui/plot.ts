import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { reasonOf } from "../core/session";
import type { Locale } from "../core/time";
import { define } from "./define";
import { PanelElement } from "./element";
import type { Painted } from "./painter";
import type { Plot } from "./plot-model";
import { recolourStyles } from "./recolour";

const COLOURS = [
  ...["var(--accent)", "#e08a00", "var(--good)", "var(--danger)"],
  ...["#9467d8", "#d860a8", "#8c6d52", "#7f8c9a"],
];

/** Bars, or lines and perhaps a band behind them. The library that draws them is loaded for the first. */
@define("brain-plot")
export class BrainPlot extends PanelElement {
  static override styles = [
    PanelElement.styles,
    recolourStyles,
    css`
      .frame {
        position: relative;
        height: 240px;
      }
      ul.plain {
        justify-content: center;
        gap: 4px 16px;
        margin-top: 8px;
        font-size: 13px;
      }
      .mark {
        width: 20px;
        border-top: 2px solid;
      }
      .dashed {
        border-top-style: dashed;
      }
      .bar {
        width: 12px;
        border-top-width: 12px;
        border-radius: 3px;
      }
      .band {
        height: 12px;
        border: 0;
        background: currentColor;
        color: color-mix(in srgb, var(--primary-color, #009ac7) 20%, transparent);
      }
      /* A canvas knows no variables, so the colours are read from here. It is painted again when they change. */
      .frame {
        border-color: var(--line);
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) plot!: Plot;
  @property({ attribute: false }) locale!: Locale;
  @property() label = "";
  @state() private error?: string;
  @query("canvas") private canvas!: HTMLCanvasElement;

  private painted?: Painted;
  private paintedIn?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    // A dashboard moves a card by taking it out and putting it back.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.painted?.destroy();
  }

  override updated(): void {
    if (this.error === undefined) void this.paint();
  }

  override render(): unknown {
    const { lines, band, bars } = this.plot;
    const twoAxes = new Set(lines.map(({ unit }) => unit)).size > 1;
    return html`<div
        class="frame recoloured"
        @transitionend=${this.recolour}
        @animationend=${this.recolour}
      >
        <canvas role="img" aria-label=${this.label}></canvas>
      </div>
      ${this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing}
      <ul class="plain row wrap">
        ${lines.map(
          ({ label, dashed, unit }, at) =>
            html`<li class="row">
              <span
                class="line mark ${dashed ? "dashed" : ""} ${bars ? "bar" : ""}"
                style="color: ${COLOURS[at % COLOURS.length]}"
              ></span>
              ${label}${twoAxes && unit ? ` (${unit})` : ""}
            </li>`,
        )}
        ${band ? html`<li class="row"><span class="band mark"></span>${band.label}</li>` : nothing}
      </ul>`;
  }

  private recolour({ target }: Event): void {
    if (getComputedStyle(target as Element).color !== this.paintedIn) void this.paint();
  }

  private async paint(): Promise<void> {
    try {
      const { paint } = await import("./painter");
      const styles = (selector: string): CSSStyleDeclaration[] =>
        [...this.renderRoot.querySelectorAll(selector)].map((one) => getComputedStyle(one));
      const [frame] = styles(".frame");
      if (!this.isConnected || !frame) return;
      this.painted?.destroy();
      this.paintedIn = frame.color;
      this.painted = paint(this.canvas, this.locale, this.plot, {
        text: frame.color,
        grid: frame.borderTopColor,
        font: frame.fontFamily,
        lines: styles(".line").map(({ color }) => color),
        band: styles(".band")[0]?.color,
      });
    } catch (error) {
      this.error = reasonOf(error);
    }
  }
}
