import { mdiAlertOutline, mdiUndoVariant } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { fire } from "../core/hass";
import { reasonOf } from "../core/session";
import { texts } from "../core/texts";
import "./dialog";
import { PanelElement } from "./element";
import { icon } from "./icon";
import { loading } from "./states";
import { toast, type Toast } from "./toast";

const t = texts({
  undoable: ["You can undo this afterwards.", "Du kannst das danach rückgängig machen."],
  final: ["This cannot be undone.", "Das lässt sich nicht rückgängig machen."],
  close: ["Close", "Schließen"],
  apply: ["Apply", "Ausführen"],
  applying: ["Applying…", "Wird ausgeführt …"],
  cancel: ["Don't change it", "Nicht ändern"],
  again: ["Look again", "Erneut ansehen"],
});

export function drawUndoable(undoable: boolean): unknown {
  return html`<p class="row">
    ${icon(undoable ? mdiUndoVariant : mdiAlertOutline)} ${t(undoable ? "undoable" : "final")}
  </p>`;
}

/** A dialog that shows what would change, and applies exactly that. It fires `dismissed`. */
export abstract class Confirmation<Preview> extends PanelElement {
  @state() private preview?: Preview;
  @state() private error?: string;
  @state() private applying = false;

  /** Whether it is worth looking again after a failure. */
  protected readonly repeatable: boolean = true;

  protected abstract heading(preview?: Preview): string;
  protected abstract about(): string;
  protected abstract fetch(): Promise<Preview>;
  protected abstract draw(preview: Preview): unknown;
  protected abstract make(preview: Preview): Promise<Toast>;

  /** What "Don't change it" does beside closing. */
  protected turnDown(): Promise<unknown> {
    return Promise.resolve();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.look();
  }

  override render(): unknown {
    const { preview, error, applying } = this;
    return html`<brain-dialog heading=${this.heading(preview)}>
      <div class="stack">
        <p class="muted">${this.about()}</p>
        ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
        ${preview ? this.draw(preview) : nothing} ${preview || error ? nothing : loading(1)}
      </div>
      <button slot="actions" @click=${this.cancel}>
        ${t(error || applying ? "close" : "cancel")}
      </button>
      <button
        slot="actions"
        class="primary"
        ?disabled=${!preview && !error}
        ?hidden=${Boolean(error) && !this.repeatable}
        @click=${error ? this.look : this.apply}
      >
        ${t(error ? "again" : applying ? "applying" : "apply")}
      </button>
    </brain-dialog>`;
  }

  private async cancel(): Promise<void> {
    const isAnswer = this.preview && !this.applying;
    fire(this, "dismissed");
    if (isAnswer) await this.attempt(() => this.turnDown());
  }

  private async look(): Promise<void> {
    this.error = undefined;
    try {
      this.preview = await this.fetch();
    } catch (error) {
      this.error = reasonOf(error);
    }
  }

  private async apply(): Promise<void> {
    if (this.applying || !this.preview) return;
    this.applying = true;
    try {
      toast(await this.make(this.preview));
      fire(this, "dismissed");
    } catch (error) {
      this.preview = undefined;
      this.error = reasonOf(error);
      if (!this.isConnected) toast({ text: this.error, failed: true });
    }
    this.applying = false;
  }
}
