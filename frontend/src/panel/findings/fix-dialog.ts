import { html } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { Confirmation, drawUndoable } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import type { Toast } from "../../ui/toast";
import type { Finding } from "./model";
import { applyFix } from "./outcome";

const t = texts({
  only_acts: [
    "No file or setting is changed, so there is nothing to undo.",
    "Keine Datei und keine Einstellung wird geändert, es gibt also nichts rückgängig zu machen.",
  ],
});

interface Preview {
  summary: string;
  diff: string;
  undoable: boolean;
  digest: string;
}

/** A fix that needs no model. */
@define("brain-fix-dialog")
export class BrainFixDialog extends Confirmation<Preview> {
  @property({ attribute: false }) finding!: Finding;

  protected heading(preview?: Preview): string {
    return preview?.summary ?? this.finding.fix ?? "";
  }

  protected about(): string {
    return this.finding.title;
  }

  protected fetch(): Promise<Preview> {
    return this.session.call<Preview>("fix/preview", { finding_id: this.finding.id });
  }

  protected draw({ diff, undoable }: Preview): unknown {
    if (!diff) return html`<p>${t("only_acts")}</p>`;
    return html`<brain-diff .diff=${diff}></brain-diff>${drawUndoable(undoable)}`;
  }

  protected make({ digest }: Preview): Promise<Toast> {
    return applyFix(this.session, "fix/apply", this.finding.id, { digest });
  }
}
