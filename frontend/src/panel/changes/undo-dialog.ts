import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { toast } from "../../ui/toast";
import { FetchedDiff } from "./fetched";
import type { Change } from "./model";

const t = texts({
  heading: ["Undo this change?", "Diese Änderung rückgängig machen?"],
  will: [
    "This is what the undo will do. Whatever else has been edited since stays.",
    "Das wird dabei geändert. Was seither sonst bearbeitet wurde, bleibt.",
  ],
  for_good: [
    "The journal keeps no copies now, so this undo cannot be taken back.",
    "Das Journal behält derzeit keine Kopien, daher ist dieser Schritt endgültig.",
  ],
  cancel: ["Cancel", "Abbrechen"],
  undo: ["Undo the change", "Rückgängig machen"],
  undoing: ["Undoing…", "Läuft …"],
  undone: ["The change is undone", "Die Änderung ist rückgängig gemacht"],
});

/** Shows a dry run of an undo, and makes it. It fires `dismissed`, with the undo's id if made. */
@define("brain-undo-dialog")
export class UndoDialog extends PanelElement {
  @property({ attribute: false }) change!: Change;
  @state() private busy = false;
  @state() private error?: string;

  private readonly preview = new FetchedDiff(this, () =>
    this.session.call<{ diff: string; undoable: boolean }>("changes/preview_undo", {
      change_id: this.change.id,
    }),
  );

  private async undo(): Promise<void> {
    if (this.busy) return;
    const undo = (id: string): Promise<{ change_id: string | null }> =>
      this.session.call("changes/undo", { change_id: id });
    this.busy = true;
    this.error = undefined;
    try {
      const { change_id: id } = await undo(this.change.id);
      const redo = id && this.preview.reply?.undoable ? () => undo(id) : undefined;
      toast({ text: t("undone"), undo: redo });
      fire(this, "dismissed", id);
    } catch (error) {
      this.error = reasonOf(error);
      if (!this.isConnected) toast({ text: this.error, failed: true });
      await this.updateComplete;
      this.renderRoot.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
    }
    this.busy = false;
  }

  override render(): unknown {
    const { busy, error, preview } = this;
    return html`<brain-dialog .heading=${t("heading")}>
      <div class="stack">
        ${error ? html`<p class="error" role="alert"><strong>${error}</strong></p>` : nothing}
        <h3>${this.change.title}</h3>
        ${preview.reply ? html`<p class="muted">${t("will")}</p>` : nothing} ${preview.draw()}
        ${preview.reply?.undoable === false ? html`<p class="error">${t("for_good")}</p>` : nothing}
      </div>
      <button slot="actions" @click=${() => fire(this, "dismissed")}>${t("cancel")}</button>
      <button
        slot="actions"
        class="primary"
        aria-disabled=${busy}
        ?disabled=${!preview.reply}
        @click=${this.undo}
      >
        ${t(busy ? "undoing" : "undo")}
      </button>
    </brain-dialog>`;
  }
}
