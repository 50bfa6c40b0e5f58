/** The rows of the to-do list. */
import {
  mdiCalendarAlert,
  mdiCalendarBlankOutline,
  mdiChevronRight,
  mdiPencilOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";

import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { answerName, SEVERITY_ICONS, severityName } from "../../core/vocabulary";
import { icon } from "../../ui/icon";
import { ROOT } from "../routes";
import { dayName } from "../../core/clock";
import { isOverdue, splitDue, type Chore, type Listed } from "./model";

const t = texts({
  edit: ["Edit: {text}", "Bearbeiten: {text}"],
  open: ["Open the finding: {text}", "Befund öffnen: {text}"],
  overdue: ["Overdue", "Überfällig"],
});

export const rowStyles = css`
  li {
    display: flex;
    align-items: flex-start;
    padding: 4px;
  }
  li label.choice {
    justify-content: center;
    flex: none;
    touch-action: manipulation;
  }
  li > .grow {
    padding: 10px 0 10px 4px;
  }
  li .icon svg {
    color: var(--muted);
  }
  .text {
    font-size: 16px;
  }
  .ticked .text {
    color: var(--muted);
    text-decoration: line-through;
  }
  .detail {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    overflow: hidden;
    white-space: pre-line;
  }
  .tag {
    gap: 4px;
    margin-top: 2px;
    font-size: 13px;
  }
  .tag svg {
    width: 16px;
    height: 16px;
    color: var(--tone, inherit);
  }
`;

export function findingRow(finding: Listed, ticked: boolean, tick: () => unknown): unknown {
  const { id, severity, title } = finding;
  return html`<li class=${ticked ? "ticked" : ""}>
    ${box(`${answerName("fixed")}: ${title}`, ticked, tick)}
    <div class="grow">
      <p class="text">${title}</p>
      ${detail(finding.detail)}
      <p class="tag row muted ${severity}">
        ${icon(SEVERITY_ICONS[severity])} ${severityName(severity)}
      </p>
    </div>
    <a class="button icon" href="${ROOT}/findings/${id}" aria-label=${t("open", { text: title })}>
      ${icon(mdiChevronRight)}
    </a>
  </li>`;
}

export function choreRow(
  hass: Hass,
  chore: Chore,
  ticked: boolean,
  on: { tick: () => unknown; edit: () => unknown },
): unknown {
  const { text } = chore;
  return html`<li class=${ticked ? "ticked" : ""}>
    ${box(text, ticked, on.tick)}
    <div class="grow">
      <p class="text">${text}</p>
      ${detail(chore.description)} ${dueTag(hass, chore)}
    </div>
    <button class="icon" aria-label=${t("edit", { text })} @click=${on.edit}>
      ${icon(mdiPencilOutline)}
    </button>
  </li>`;
}

function box(name: string, ticked: boolean, tick: () => unknown): unknown {
  return html`<label class="choice">
    <input type="checkbox" aria-label=${name} .checked=${live(ticked)} @change=${tick} />
  </label>`;
}

function detail(text: string | null): unknown {
  return text ? html`<p class="detail muted">${text}</p>` : nothing;
}

function dueTag(hass: Hass, chore: Chore): unknown {
  if (!chore.due) return nothing;
  const [day, time] = splitDue(hass, chore.due);
  const clock = time ? `, ${absolute(hass, chore.due, { timeStyle: "short" })}` : "";
  const when = dayName(hass, day) + clock;
  return isOverdue(hass, chore)
    ? html`<p class="tag row error">${icon(mdiCalendarAlert)} ${t("overdue")} · ${when}</p>`
    : html`<p class="tag row muted">${icon(mdiCalendarBlankOutline)} ${when}</p>`;
}
