/** What the Resident made of a finding, on its card. */
import { css, html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { DAY_AND_TIME, type Finding } from "./model";

const t = texts({
  low: ["Claude's guess", "Claudes Vermutung"],
  medium: ["Claude is fairly sure", "Claude ist ziemlich sicher"],
  high: ["Claude is sure", "Claude ist sicher"],
  note: ["A note from Claude", "Hinweis von Claude"],
  held: ["Why Claude holds it back", "Warum Claude ihn zurückhält"],
  unchecked: ["Not checked by Claude. {why}", "Von Claude nicht geprüft. {why}"],
});

export const reviewStyles = css`
  .review {
    margin: 4px 0;
  }
  .review dt {
    font-weight: 500;
  }
  .review dd {
    margin: 0;
  }
  .review .caution {
    font-weight: 500;
  }
  .review dd + * {
    margin-top: 8px;
  }
  .unchecked {
    font-size: 13px;
  }
`;

export function drawReview(hass: Hass, finding: Finding): unknown {
  const { investigation, investigated_at, confidence, caution, held_because, unchecked } = finding;
  if (!investigation || !investigated_at) {
    return unchecked
      ? html`<p class="unchecked muted">${t("unchecked", { why: unchecked })}</p>`
      : nothing;
  }
  const time = absolute(hass, investigated_at, DAY_AND_TIME);
  return html`<dl class="review remark ${caution ? "warning" : "info"}">
    <dt>${t(confidence ?? "note")} · ${time}</dt>
    <dd>${investigation}</dd>
    ${caution ? html`<dd class="caution">${caution}</dd>` : nothing}
    ${
      held_because
        ? html`<dt>${t("held")}</dt>
            <dd>${held_because}</dd>`
        : nothing
    }
  </dl>`;
}
