import { css, html, LitElement, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../core/texts";
import { absolute, type Locale } from "../core/time";
import { define } from "../ui/define";
import { base } from "../ui/styles";
import "./chart";
import type { Drawing, Version } from "./wire";

const t = texts({
  written: ["Written by Claude, {when}.", "Von Claude geschrieben, {when}."],
  drawn: ["The chart is drawn from the recorder.", "Das Diagramm stammt aus dem Recorder."],
});

/** One version of a card, in the panel, on a dashboard or on its own page. */
@define("brain-insight")
export class BrainInsight extends LitElement {
  static override styles = [
    base,
    css`
      h2 {
        font-size: 18px;
        font-weight: 500;
      }
      .summary {
        white-space: pre-line;
      }
      .highlights {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
      .highlights li {
        display: grid;
        flex: 1 1 96px;
        align-content: start;
        max-width: 100%;
        overflow-wrap: break-word;
        padding: 8px 10px;
        border-radius: 8px;
        background: var(--wash);
      }
      strong {
        font-size: 18px;
        font-weight: 500;
      }
      small,
      figcaption {
        color: var(--muted);
        font-size: 12px;
      }
      figure {
        margin: 0;
      }
      figcaption {
        margin-bottom: 8px;
        font-size: 13px;
        overflow-wrap: anywhere;
      }
      .room {
        height: 240px;
        border-radius: 8px;
        background: var(--wash);
      }
    `,
  ];

  @property({ attribute: false }) version!: Version;
  @property({ attribute: false }) locale!: Locale;
  /** The chart's figures, or why there are none. */
  @property({ attribute: false }) drawing?: Drawing | string;
  /** Whether to leave out all but the visual. */
  @property({ type: Boolean }) bare = false;

  override willUpdate(): void {
    if (this.version.html) void import("./frame");
  }

  override render(): unknown {
    const { title, summary, highlights, has_chart, made_at } = this.version;
    if (this.bare) return this.drawVisual();
    return html`<div class="stack">
      <h2>${title}</h2>
      <p class="summary">${summary}</p>
      <ul class="plain highlights" ?hidden=${!highlights.length}>
        ${highlights.map(
          ({ label, value, note }) =>
            html`<li><small>${label}</small><strong>${value}</strong><small>${note}</small></li>`,
        )}
      </ul>
      ${this.drawVisual()}
      <small>
        ${t("written", { when: absolute(this.locale, made_at) })}
        ${has_chart ? t("drawn") : nothing}
      </small>
    </div>`;
  }

  private drawVisual(): unknown {
    const { html: markup, has_chart, caption } = this.version;
    if (!markup && !has_chart) return nothing;
    return html`<figure>
      <figcaption>${caption}</figcaption>
      ${markup ? html`<brain-frame .markup=${markup} .label=${caption}></brain-frame>` : this.drawChart()}
    </figure>`;
  }

  private drawChart(): unknown {
    const { drawing, locale } = this;
    if (drawing === undefined) return html`<div class="room"></div>`;
    if (typeof drawing === "string") return html`<p class="error">${drawing}</p>`;
    // Its days are the house's, wherever the person is.
    const atHome = {
      language: locale.language,
      config: locale.config,
      locale: { ...locale.locale, time_zone: "server" },
    };
    return html`<brain-chart
      .drawing=${drawing}
      .locale=${atHome}
      .label=${this.version.caption}
    ></brain-chart>`;
  }
}
