import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { Fetched } from "../../ui/fetched";
import type { Document } from "./wire";

const t = texts({
  heading: ["Edit the memory", "Gedächtnis bearbeiten"],
  help: [
    "One fact a line. What you remove is forgotten, and what you write counts as confirmed.",
    "Ein Fakt pro Zeile. Was du entfernst, wird vergessen, und was du schreibst, gilt als bestätigt.",
  ],
  discard: ["Discard", "Verwerfen"],
  save: ["Save", "Speichern"],
});

/** What was typed and not saved. A stray tap beside the sheet must not lose it. */
let draft: Document | undefined;

/** The document as text. It fires `dismissed`. */
@define("brain-memory-editor")
export class MemoryEditor extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      textarea {
        height: 50dvh;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `,
  ];

  @state() private error?: string;
  private readonly stored = new Fetched<Document>(this);

  override render(): unknown {
    const get = async (): Promise<Document> => draft ?? this.session.call("memory/document");
    return html`<brain-dialog .heading=${t("heading")}>
      <div class="stack">
        ${this.stored.draw(
          "",
          get,
          ({ text, version }) =>
            html`<label class="field">
              <span class="muted">${t("help")}</span>
              <textarea
                .value=${text}
                @input=${(event: Event) => (draft = { text: (event.target as HTMLTextAreaElement).value, version })}
              ></textarea>
            </label>`,
        )}
        ${this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing}
      </div>
      <button slot="actions" @click=${this.close}>${t("discard")}</button>
      <button slot="actions" class="primary" @click=${this.save}>${t("save")}</button>
    </brain-dialog>`;
  }

  private async save(): Promise<void> {
    try {
      if (draft) await this.session.call("memory/edit", draft);
      this.close();
    } catch (error) {
      this.error = reasonOf(error);
    }
  }

  private close(): void {
    draft = undefined;
    fire(this, "dismissed");
  }
}
