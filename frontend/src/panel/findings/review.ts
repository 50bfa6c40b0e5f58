/** What the Resident made of a finding, on its card. */
import { css, html, nothing } from "lit";

import { texts } from "../../core/texts";
import type { Finding } from "./model";

const t = texts({
  low: ["The Resident's guess", "Vermutung des Mitbewohners"],
  medium: ["The Resident is fairly sure", "Der Mitbewohner ist ziemlich sicher"],
  high: ["The Resident is sure", "Der Mitbewohner ist sicher"],
  held: ["Why it is held back", "Warum er zurückgehalten wird"],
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
  .review dd + dt {
    margin-top: 8px;
  }
  .unchecked {
    font-size: 13px;
  }
`;

export function drawReview(finding: Finding): unknown {
  const { investigation, confidence, held_because, unchecked } = finding;
  if (!investigation || !confidence) {
    return unchecked
      ? html`<p class="unchecked muted">${t("unchecked", { why: unchecked })}</p>`
      : nothing;
  }
  return html`<dl class="review remark info">
    <dt>${t(confidence)}</dt>
    <dd>${investigation}</dd>
    ${
      held_because
        ? html`<dt>${t("held")}</dt>
            <dd>${held_because}</dd>`
        : nothing
    }
  </dl>`;
}
