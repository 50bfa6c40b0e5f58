/** Draws what a card asks about. Nothing of a command or a diff is folded away. */
import { html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import "../../ui/diff";
import { fieldsOf, visible } from "./model";
import type { CallCard, ChangeCard, Target, ToolCard } from "./wire";
import { t } from "./words";

/** How many targets show without scrolling. */
const FIT = 4;

export function drawSubject(hass: Hass, card: CallCard | ChangeCard | ToolCard): unknown {
  if (card.kind === "call") return drawCall(hass, card);
  if (card.kind === "tool") {
    return html`${card.diff ? nothing : html`<pre>${visible(card.text)}</pre>`}
    ${card.purpose ? html`<p class="muted">${t("purpose", { purpose: card.purpose })}</p>` : nothing}
    ${drawDiff(card.diff)}`;
  }
  return html`${card.diff ? drawDiff(card.diff) : html`<pre>${card.action}</pre>`}
  ${card.hold ? html`<p>${t("held", { reason: card.hold })}</p>` : nothing}
  ${card.undoable ? nothing : html`<p class="error">${t("final")}</p>`}`;
}

function drawDiff(diff: string | null): unknown {
  if (!diff) return nothing;
  return html`<brain-diff whole .diff=${visible(diff.replaceAll("\r\n", "\n"))}></brain-diff>`;
}

function drawCall(hass: Hass, card: CallCard): unknown {
  const fields = fieldsOf(card).map((field) => `\n${visible(field.join(": "))}`);
  const more = card.more_targets;
  const count = card.targets.length + more;
  return html`<pre><strong>${visible(card.action)}</strong>${fields}</pre>
    ${count > FIT ? html`<p>${t("reaches", { count })}</p>` : nothing}
    <ul
      class="plain targets"
      tabindex="0"
      aria-label=${t("targets")}
      ?hidden=${!card.targets.length}
    >
      ${card.targets.map((target) => drawTarget(hass, target))}
      ${more ? html`<li class="muted">${t("more", { count: more })}</li>` : nothing}
    </ul>
    <p class="muted" ?hidden=${!card.leads_to.length}>
      ${t("leadsTo", { actions: card.leads_to.join(", ") })}
    </p>
    ${card.unbounded ? html`<p class="error">${t("unbounded")}</p>` : nothing}
    ${card.final ? html`<p class="error">${t("final")}</p>` : nothing}`;
}

function drawTarget(hass: Hass, target: Target): unknown {
  const about = [target.possibly && t("possibly"), target.room, target.entity_id];
  return html`<li class="row">
    <div class="grow">
      <p>${target.name}</p>
      <p class="muted small">${about.filter(Boolean).join(" · ")}</p>
    </div>
    <p class="reading">${stateOf(hass, target)}</p>
  </li>`;
}

function stateOf(hass: Hass, { entity_id, state, unit }: Target): string {
  const entity = hass.states[entity_id];
  const worded = entity && state !== null && hass.formatEntityState(entity, state);
  return typeof worded === "string" ? worded : [state, unit].filter(Boolean).join(" ");
}
