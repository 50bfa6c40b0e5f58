import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { answerName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { KeepFocus } from "../../ui/focus";
import { listStyles } from "../../ui/list-styles";
import type { Pass } from "./wire";

const t = texts({
  heading: ["History of the memory", "Verlauf des Gedächtnisses"],
  by_model: ["Tidied by Claude", "Von Claude aufgeräumt"],
  filed: ["Filed as it was", "Unverändert abgelegt"],
  cleared: ["Removed", "Entfernt"],
  vanished: ["The file was deleted or emptied", "Die Datei wurde gelöscht oder geleert"],
  undone: ["Undone", "Rückgängig gemacht"],
});

/** What each consolidation added and removed. It fires `dismissed`. */
@define("brain-passes")
export class PassList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    listStyles,
    css`
      li {
        padding: 8px 0;
      }
      ins,
      del {
        display: block;
        padding-left: 16px;
        overflow-wrap: anywhere;
        text-indent: -16px;
      }
      ins {
        color: var(--good);
        text-decoration: none;
      }
      del {
        color: var(--danger);
      }
    `,
  ];

  @property({ attribute: false }) passes: Pass[] = [];
  @state() private error?: string;

  constructor() {
    super();
    new KeepFocus(this);
  }

  override render(): unknown {
    return html`<brain-dialog .heading=${t("heading")}>
      ${this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing}
      <ul class="plain rows" tabindex="-1">
        ${this.passes.map((one) => this.drawPass(one))}
      </ul>
    </brain-dialog>`;
  }

  private drawPass({ id, at, kind, by_model, added, removed, undone }: Pass): unknown {
    return html`<li>
      <div class="row">
        <div class="grow">
          <h3>${t(by_model ? "by_model" : kind)}</h3>
          <p class="muted">${absolute(this.session.hass, at)}</p>
        </div>
        ${
          undone
            ? html`<span class="muted">${t("undone")}</span>`
            : html`<button @click=${() => this.undo(id)}>${answerName("undo")}</button>`
        }
      </div>
      ${removed.map((line) => html`<del>− ${line}</del>`)}
      ${added.map((line) => html`<ins>+ ${line}</ins>`)}
    </li>`;
  }

  private async undo(id: string): Promise<void> {
    this.error = undefined;
    try {
      await this.session.call("memory/undo", { pass_id: id });
    } catch (error) {
      this.error = reasonOf(error);
    }
  }
}
