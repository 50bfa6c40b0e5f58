import { html } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { Confirmation, drawUndoable } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import type { Toast } from "../../ui/toast";

const t = texts({
  heading: ["Apply the ticked rows?", "Die gewählten Zeilen übernehmen?"],
  about: ["They are made as one change.", "Sie werden als eine Änderung ausgeführt."],
  done: [
    { one: "One entity tidied", other: "{count} entities tidied" },
    { one: "Eine Entität aufgeräumt", other: "{count} Entitäten aufgeräumt" },
  ],
});

interface Preview {
  count: number;
  diff: string;
  digest: string;
  undoable: boolean;
  cautions: string[];
}

@define("brain-tidy-dialog")
export class TidyDialog extends Confirmation<Preview> {
  @property({ attribute: false }) rows: string[] = [];

  protected heading(): string {
    return t("heading");
  }

  protected about(): string {
    return t("about");
  }

  protected fetch(): Promise<Preview> {
    return this.session.call<Preview>("upkeep/tidy/preview", { rows: this.rows });
  }

  protected draw({ diff, undoable, cautions }: Preview): unknown {
    return html`${cautions.map((caution) => html`<p class="remark warning">${caution}</p>`)}
      ${drawUndoable(undoable)}<brain-diff .diff=${diff}></brain-diff>`;
  }

  protected async make({ digest, count }: Preview): Promise<Toast> {
    const { session, rows } = this;
    const { change_id } = await session.call<{ change_id: string | null }>("upkeep/tidy/apply", {
      rows,
      digest,
    });
    const undo = change_id ? () => session.call("changes/undo", { change_id }) : undefined;
    return { text: t("done", { count }), undo };
  }
}
