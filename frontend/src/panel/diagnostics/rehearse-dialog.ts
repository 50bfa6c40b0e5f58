import { html, nothing } from "lit";

import { texts } from "../../core/texts";
import { Confirmation } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import type { Toast } from "../../ui/toast";
import type { Offer } from "./wire";

const t = texts({
  heading: ["Rehearse?", "Probe starten?"],
  about: [
    "brAIn creates these, has the checks and Claude look for faults, and removes them again. Nobody is notified.",
    "brAIn legt Folgendes an, lässt die Prüfungen und Claude nach Fehlern suchen und entfernt es wieder. Niemand wird benachrichtigt.",
  ],
  first: [
    "It first removes what an earlier run left in: {places}.",
    "Zuerst entfernt es, was ein früherer Lauf hinterlassen hat: {places}.",
  ],
  begun: ["The rehearsal has begun", "Die Probe hat begonnen"],
});

/** Names what a rehearsal would create. */
@define("brain-rehearse-dialog")
export class RehearseDialog extends Confirmation<Offer> {
  protected override heading(): string {
    return t("heading");
  }

  protected override about(): string {
    return t("about");
  }

  protected override fetch(): Promise<Offer> {
    return this.session.call<Offer>("doctor/rehearse");
  }

  protected override draw({ would_create, leftovers, diff }: Offer): unknown {
    return html`${
      leftovers.length ? html`<p>${t("first", { places: leftovers.join(", ") })}</p>` : nothing
    }
    ${would_create.map(({ id, purpose }) => html`<p><code>${id}</code><br />${purpose}</p>`)}
    ${diff ? html`<brain-diff .diff=${diff}></brain-diff>` : nothing}`;
  }

  protected override async make(): Promise<Toast> {
    await this.session.call("doctor/rehearse", { consent: true });
    return { text: t("begun") };
  }
}
