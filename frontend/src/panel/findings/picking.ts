import { css, html } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../../core/hass";
import type { Answer } from "../../core/summary";
import { texts } from "../../core/texts";
import { answerName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { answerAll } from "./answers";
import type { Finding } from "./model";

const ANSWERS: Answer[] = ["add_to_list", "dismiss", "not_a_problem", "fixed", "got_it"];

const t = texts({
  all: ["{picked} of {count} selected", "{picked} von {count} ausgewählt"],
  done: ["Cancel", "Abbrechen"],
});

/** The bar that answers several findings. It fires `picked` with the new set, or with none. */
@define("brain-finding-picking")
export class BrainFindingPicking extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        position: sticky;
        top: 8px;
        z-index: 2;
      }
      .card {
        padding: 4px 8px;
        border-color: var(--accent);
        box-shadow: 0 2px 12px #0003;
      }
      label.choice {
        padding-left: 14px;
      }
      .wrap {
        gap: 0;
      }
      button {
        padding: 0 10px;
      }
    `,
  ];

  /** What the filter lets through. Nothing out of sight is answered. */
  @property({ attribute: false }) findings: Finding[] = [];
  @property({ attribute: false }) picked: ReadonlySet<string> = new Set();

  override firstUpdated(): void {
    this.renderRoot.querySelector("input")?.focus();
  }

  override render(): unknown {
    const { findings } = this;
    const picked = findings.filter(({ id }) => this.picked.has(id));
    const all = picked.length === findings.length;
    const offered = ANSWERS.filter((one) => findings.some(({ answers }) => answers.includes(one)));
    return html`<div class="card">
      <div class="row">
        <label class="choice grow">
          <input
            type="checkbox"
            .checked=${all}
            .indeterminate=${!all && picked.length > 0}
            @change=${() => fire(this, "picked", new Set(all ? [] : findings.map(({ id }) => id)))}
          />
          ${t("all", { picked: picked.length, count: findings.length })}
        </label>
        <button @click=${() => fire(this, "picked")}>${t("done")}</button>
      </div>
      <div class="row wrap">
        ${offered.map((one) => {
          const ids = picked.filter(({ answers }) => answers.includes(one)).map(({ id }) => id);
          return html`<button ?disabled=${!ids.length} @click=${() => this.give(ids, one)}>
            ${answerName(one)}
          </button>`;
        })}
      </div>
    </div>`;
  }

  private async give(ids: string[], given: Answer): Promise<void> {
    fire(this, "picked");
    await this.attempt(() => answerAll(this.session, ids, given));
  }
}
