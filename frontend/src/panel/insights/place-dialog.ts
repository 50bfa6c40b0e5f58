import { html } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { Confirmation, drawUndoable } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import type { Toast } from "../../ui/toast";

const t = texts({
  heading: ["Add the card here?", "Die Karte hier hinzufügen?"],
  done: ["Added to the dashboard", "Zum Dashboard hinzugefügt"],
});

export interface Placing {
  card_id: string;
  url_path: string;
  view: number;
}

interface Preview {
  diff: string;
  digest: string;
  undoable: boolean;
}

@define("brain-place-dialog")
export class BrainPlaceDialog extends Confirmation<Preview> {
  @property({ attribute: false }) placing!: Placing;
  @property() where = "";

  protected heading(): string {
    return t("heading");
  }

  protected about(): string {
    return this.where;
  }

  protected fetch(): Promise<Preview> {
    return this.session.call<Preview>("cards/place", this.placing);
  }

  protected draw({ diff, undoable }: Preview): unknown {
    return html`<brain-diff .diff=${diff}></brain-diff>${drawUndoable(undoable)}`;
  }

  protected async make({ digest }: Preview): Promise<Toast> {
    const { session, placing } = this;
    const { change_id } = await session.call<{ change_id: string | null }>("cards/place", {
      ...placing,
      digest,
    });
    const undo = change_id ? () => session.call("changes/undo", { change_id }) : undefined;
    return { text: t("done"), about: this.where, undo };
  }
}
