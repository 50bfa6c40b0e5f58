/** What the views of a change share. */
import { html, nothing } from "lit";

import { texts } from "../../core/texts";
import type { Change } from "./model";

const t = texts({ more: ["{names} and {count} more", "{names} und {count} weitere"] });

export const whyFinal = texts({
  irreversible: [
    "This cannot be undone: Home Assistant has no way to take it back.",
    "Das lässt sich nicht rückgängig machen: Home Assistant kann es nicht zurücknehmen.",
  ],
  not_kept: [
    "This cannot be undone: the journal keeps no copy to go back to.",
    "Das lässt sich nicht rückgängig machen: Das Journal hat keine Kopie des alten Stands.",
  ],
});

export function touchedLine({ touched, more }: Change): unknown {
  const names = touched.join(", ");
  return names
    ? html`<span class="touched">${more ? t("more", { names, count: more }) : names}</span>`
    : nothing;
}
