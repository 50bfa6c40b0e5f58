import { html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { Confirmation, drawUndoable } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import type { Toast } from "../../ui/toast";
import type { Proposal } from "./model";

const t = texts({
  heading: ["Accept this proposal?", "Diesen Vorschlag annehmen?"],
  done: ["Written, and running", "Geschrieben und aktiv"],
});

interface Preview {
  diff: string;
  digest: string;
  undoable: boolean;
  caution: string | null;
}

@define("brain-accept-dialog")
export class BrainAcceptDialog extends Confirmation<Preview> {
  @property({ attribute: false }) proposal!: Proposal;

  protected heading(): string {
    return t("heading");
  }

  protected about(): string {
    return this.proposal.title;
  }

  protected fetch(): Promise<Preview> {
    return this.session.call<Preview>("proposals/preview", { proposal_id: this.proposal.id });
  }

  protected draw({ diff, undoable, caution }: Preview): unknown {
    return html`${caution ? html`<p class="remark warning">${caution}</p>` : nothing}
      <brain-diff .diff=${diff}></brain-diff>${drawUndoable(undoable)}`;
  }

  protected async make({ digest }: Preview): Promise<Toast> {
    const { session, proposal } = this;
    const fields = { proposal_id: proposal.id, digest };
    const done = await session.call<{ change_id: string | null }>("proposals/accept", fields);
    const undo = done.change_id ? () => session.call("changes/undo", done) : undefined;
    return { text: t("done"), about: proposal.title, undo };
  }
}
