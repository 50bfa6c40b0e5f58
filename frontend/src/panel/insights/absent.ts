import { html, nothing } from "lit";

import { texts } from "../../core/texts";
import { ROOT } from "../routes";

const t = texts({
  absent: [
    "Making a card needs Claude, which cannot be reached. Charts still stay current.",
    "Zum Erstellen einer Karte braucht es Claude, und das ist nicht erreichbar. Diagramme bleiben trotzdem aktuell.",
  ],
  none: ["Cards are made by Claude.", "Karten werden von Claude erstellt."],
  connect: ["Connect Claude", "Claude verbinden"],
});

export function drawAbsence(absence: string | null): unknown {
  if (!absence) return nothing;
  return html`<div class="remark info row wrap">
    <p class="grow">${t(["no_shim", "auth"].includes(absence) ? "none" : "absent")}</p>
    <a class="button" href="${ROOT}/settings/account">${t("connect")}</a>
  </div>`;
}
