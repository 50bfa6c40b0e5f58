import { css, html, LitElement, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../core/texts";
import { define } from "./define";
import { parseDiff, type Line } from "./diff-model";
import { base } from "./styles";

const FIRST_LINES = 400;
const SIGNS = { added: "+", removed: "−", same: "", gap: "⋯" };

const t = texts({ all: ["Show all {count} lines", "Alle {count} Zeilen zeigen"] });

/** A unified diff, wrapped so that a phone needs no sideways scrolling. */
@define("brain-diff")
export class BrainDiff extends LitElement {
  static override styles = [
    base,
    css`
      section {
        border: 1px solid var(--line);
        border-radius: 8px;
        overflow: hidden;
        font: 13px / 1.5 var(--ha-font-family-code, monospace);
        overflow-wrap: anywhere;
      }
      .name {
        padding: 6px 10px;
        background: var(--wash);
        font-weight: 600;
      }
      .line {
        display: grid;
        grid-template-columns: 22px minmax(0, 1fr);
        min-height: 1.5em;
        padding-right: 8px;
        white-space: pre-wrap;
      }
      .sign + span {
        padding-left: 3ch;
        text-indent: -3ch;
      }
      .sign {
        text-align: center;
        user-select: none;
      }
      .added {
        --tone: var(--success-color, #43a047);
      }
      .removed {
        --tone: var(--error-color, #db4437);
      }
      .added,
      .removed {
        background: color-mix(in srgb, var(--tone) 14%, transparent);
      }
      mark {
        border-radius: 3px;
        background: color-mix(in srgb, var(--tone) 28%, transparent);
        color: inherit;
      }
    `,
  ];

  @property() diff = "";
  /** Leave nothing folded away. */
  @property({ type: Boolean }) whole = false;

  override render(): unknown {
    const files = parseDiff(this.diff);
    const count = files.reduce((sum, file) => sum + file.lines.length, 0);
    let room = this.whole ? count : FIRST_LINES;
    const sections = files.map(({ name, lines }) => {
      if (room <= 0) return nothing;
      const shown = lines.slice(0, room);
      room -= shown.length;
      return html`<section>
        <div class="name" ?hidden=${!name}>${name}</div>
        ${shown.map(drawLine)}
      </section>`;
    });
    return html`<div class="stack">
      ${sections}
      ${
        this.whole || count <= FIRST_LINES
          ? nothing
          : html`<button @click=${() => (this.whole = true)}>${t("all", { count })}</button>`
      }
    </div>`;
  }
}

function drawLine({ kind, text, changed }: Line): unknown {
  const [start, end] = changed ?? [0, 0];
  const marked = start < end ? html`<mark>${text.slice(start, end)}</mark>` : nothing;
  // prettier-ignore
  return html`<div class="line ${kind}"><span class="sign">${SIGNS[kind]}</span><span>${text.slice(0, start)}${marked}${text.slice(end)}</span></div>`;
}
