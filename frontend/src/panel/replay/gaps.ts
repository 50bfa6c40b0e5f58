import { html, nothing } from "lit";

import { texts } from "../../core/texts";
import type { Gap } from "./model";

const t = texts({ heading: ["Not replayed", "Nicht nachgespielt"] });

/** Draw all in which a replay may differ from what would really have happened. */
export function drawGaps(gaps: Gap[]): unknown {
  if (!gaps.length) return nothing;
  return html`<div class="remark warning" role="group" aria-label=${t("heading")}>
    <strong>${t("heading")}</strong>
    ${gaps.map(({ reason }) => html`<p>${reason}</p>`)}
  </div>`;
}
