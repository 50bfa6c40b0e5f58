import { mdiAlertOutline, mdiUndoVariant } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import "../../ui/diff";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { loading } from "../../ui/states";
import { toast } from "../../ui/toast";
import type { Finding } from "./model";

const t = texts({
  undoable: ["You can undo this afterwards.", "Du kannst das danach rückgängig machen."],
  final: ["This cannot be undone.", "Das lässt sich nicht rückgängig machen."],
  only_acts: [
    "No file or setting is changed, so there is nothing to undo.",
    "Keine Datei und keine Einstellung wird geändert, es gibt also nichts rückgängig zu machen.",
  ],
  close: ["Close", "Schließen"],
  apply: ["Apply", "Ausführen"],
  applying: ["Applying…", "Wird ausgeführt …"],
  cancel: ["Don't change it", "Nicht ändern"],
  again: ["Look again", "Erneut ansehen"],
  held: ["Fixed, and checked", "Repariert und geprüft"],
  partly: ["Part of it is fixed", "Ein Teil ist repariert"],
  still_there: ["Done, but the fault is still there", "Erledigt, aber der Fehler besteht noch"],
  unchecked: ["Done, but it could not be checked", "Erledigt, aber nicht geprüft"],
});

interface Preview {
  summary: string;
  diff: string;
  undoable: boolean;
  digest: string;
}

interface Applied {
  outcome: "held" | "partly" | "still_there" | "unchecked";
  change_id: string | null;
}

/** Shows what a fix would change, and applies exactly that. */
@define("brain-fix-dialog")
export class BrainFixDialog extends PanelElement {
  @property({ attribute: false }) finding!: Finding;
  @state() private preview?: Preview;
  @state() private error?: string;
  @state() private applying = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.look();
  }

  override render(): unknown {
    const { preview, error, finding } = this;
    return html`<brain-dialog heading=${preview?.summary ?? finding.fix ?? ""}>
      <div class="stack">
        <p class="muted">${finding.title}</p>
        ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
        ${preview ? drawPreview(preview) : nothing} ${preview || error ? nothing : loading(1)}
      </div>
      <button slot="actions" @click=${() => fire(this, "dismissed")}>
        ${t(error ? "close" : "cancel")}
      </button>
      <button
        slot="actions"
        class="primary"
        ?disabled=${!preview && !error}
        @click=${error ? this.look : this.apply}
      >
        ${t(error ? "again" : this.applying ? "applying" : "apply")}
      </button>
    </brain-dialog>`;
  }

  private async look(): Promise<void> {
    this.error = undefined;
    try {
      this.preview = await this.session.call<Preview>("fix/preview", this.fields);
    } catch (error) {
      this.error = reasonOf(error);
    }
  }

  private async apply(): Promise<void> {
    if (this.applying) return;
    this.applying = true;
    const { session, fields } = this;
    try {
      const digest = this.preview?.digest;
      const done = await session.call<Applied>("fix/apply", { ...fields, digest });
      const undo = done.change_id ? () => session.call("fix/undo", fields) : undefined;
      toast({ text: t(done.outcome), undo });
      fire(this, "dismissed");
    } catch (error) {
      this.preview = undefined;
      this.error = reasonOf(error);
      if (!this.isConnected) toast({ text: this.error, failed: true });
    }
    this.applying = false;
  }

  private get fields(): object {
    return { finding_id: this.finding.id };
  }
}

function drawPreview({ diff, undoable }: Preview): unknown {
  if (!diff) return html`<p>${t("only_acts")}</p>`;
  return html`<brain-diff .diff=${diff}></brain-diff>
    <p class="row">
      ${icon(undoable ? mdiUndoVariant : mdiAlertOutline)} ${t(undoable ? "undoable" : "final")}
    </p>`;
}
