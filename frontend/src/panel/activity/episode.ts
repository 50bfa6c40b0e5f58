import { mdiChevronDown } from "@mdi/js";
import { css, html, nothing } from "lit";

import { showEntity, type Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { icon } from "../../ui/icon";
import type { Episode, Move } from "./model";
import { causeName, causeOf, KIND_ICONS, kindName, stateOf } from "./words";

const t = texts({
  changes: ["{count} changes until {time}", "{count} Änderungen bis {time}"],
  left_out: ["{count} more in between", "{count} weitere dazwischen"],
  overrides: ["Overrode “{name}”", "Hat „{name}“ übersteuert"],
});

export const episodeStyles = css`
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 56px;
    padding: 8px 12px;
    outline-offset: -2px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > svg {
    color: var(--muted);
  }
  [open] > summary > svg {
    rotate: 180deg;
  }
  summary span {
    overflow-wrap: anywhere;
  }
  summary .grow > span,
  .move .grow > span {
    display: block;
  }
  time {
    flex: none;
    width: 62px;
    color: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .disc {
    width: 32px;
    height: 32px;
  }
  .disc svg {
    width: 20px;
    height: 20px;
  }
  .disc.security {
    --tone: var(--warning-color, #ffa600);
  }
  .disc.motion {
    --tone: var(--muted);
  }
  .title {
    font-weight: 500;
  }
  .small {
    font-size: 13px;
  }
  .override {
    color: var(--caution);
  }
  details ul {
    background: var(--wash);
  }
  button.move {
    gap: 10px;
    width: 100%;
    padding: 4px 12px;
    border-radius: 0;
    outline-offset: -2px;
    color: inherit;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .gap {
    padding: 4px 12px 4px 84px;
  }
`;

export function drawEpisode(hass: Hass, episode: Episode): unknown {
  const { kind, area, start, end, count, moves } = episode;
  const [first] = moves;
  if (!first) return nothing;
  const isOne = moves.every(({ entity_id }) => entity_id === first.entity_id);
  const title = isOne ? first.name : [kindName(kind), area].filter(Boolean).join(" · ");
  const what = count > 1 ? t("changes", { count, time: clock(hass, end) }) : stateOf(hass, first);
  const told = [what, ...new Set(moves.map(causeOf))].filter(Boolean).join(" · ");
  const gapAt = count > moves.length ? moves.length / 2 : -1;
  const gap = html`<li class="gap muted small">
    ${t("left_out", { count: count - moves.length })}
  </li>`;
  return html`<li>
    <details>
      <summary>
        <time datetime=${start}>${clock(hass, start)}</time>
        <span class="disc ${kind}">${icon(KIND_ICONS[kind])}</span>
        <span class="grow">
          <span class="title">${title}</span>
          <span class="muted small">${told}</span>
          ${moves.some((one) => one.overrides) ? html`<span class="override small">${causeName("overrides")}</span>` : nothing}
        </span>
        ${icon(mdiChevronDown)}
      </summary>
      <ul class="plain">
        ${moves.map((move, at) => html`${at === gapAt ? gap : nothing}${drawMove(hass, move)}`)}
      </ul>
    </details>
  </li>`;
}

function drawMove(hass: Hass, move: Move): unknown {
  const open = (event: Event): void => showEntity(event.currentTarget as Element, move.entity_id);
  return html`<li>
    <button class="move" @click=${open}>
      <time datetime=${move.at}>${clock(hass, move.at)}</time>
      <span class="grow">
        <span>${move.name}: ${stateOf(hass, move)}</span>
        <span class="muted small">${causeOf(move)}</span>
        ${move.overrides ? html`<span class="override small">${t("overrides", { name: move.overrides })}</span>` : nothing}
      </span>
    </button>
  </li>`;
}

function clock(hass: Hass, moment: string): string {
  return absolute(hass, moment, { timeStyle: "short" });
}
