import { css, html, LitElement, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { base } from "../../ui/styles";
import { duration } from "./model";
import type { Activity } from "./wire";

const t = texts({
  waiting: ["Working", "Arbeitet"],
  thinking: ["Thinking", "Überlegt"],
  writing: ["Writing", "Schreibt"],
  tool: ["Running {tool}", "Führt {tool} aus"],
  asking: ["Waiting for you", "Wartet auf dich"],
});

/** The status line of a turn. It counts the seconds by itself. */
@define("brain-activity")
export class ActivityLine extends LitElement {
  static override styles = [
    base,
    css`
      p {
        min-height: 36px;
        font-size: 14px;
        font-variant-numeric: tabular-nums;
      }
      .dots {
        display: flex;
        gap: 3px;
      }
      i {
        width: 6px;
        height: 6px;
        border-radius: 50%;
        background: var(--accent);
      }
      @media (prefers-reduced-motion: no-preference) {
        i {
          animation: fade 0.6s calc(var(--n) * 0.2s) infinite alternate;
        }
      }
      @keyframes fade {
        to {
          opacity: 0.2;
        }
      }
    `,
  ];

  @property({ attribute: false }) activity?: Activity;
  @property({ type: Boolean }) asking = false;
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = window.setInterval(() => this.requestUpdate(), 1000);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.timer);
  }

  override render(): unknown {
    if (!this.activity) return nothing;
    const { doing, tool, since } = this.activity;
    return html`<p class="row muted">
      <span class="dots">${[0, 1, 2].map((n) => html`<i style="--n: ${n}"></i>`)}</span>
      <span role="status">${t(this.asking ? "asking" : doing, { tool: tool ?? "" })}</span>
      <span role="timer">${duration((Date.now() - Date.parse(since)) / 1000)}</span>
    </p>`;
  }
}
