/** Entities as buttons, each of which opens Home Assistant's dialog for it. */
import { css, html, nothing } from "lit";

import { showEntity, type Hass } from "../core/hass";

export const thingStyles = css`
  .things {
    max-height: 248px;
    gap: 6px;
    margin-top: 4px;
    overflow-y: auto;
  }
  .things button.chip {
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
`;

export function nameOf(hass: Hass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

/** Return a state of an entity, by default its present one, as Home Assistant words it. */
export function stateName(hass: Hass, entityId: string, state?: string | null): string {
  const entity = hass.states[entityId];
  return entity && state !== null ? hass.formatEntityState(entity, state) : (state ?? "?");
}

export function drawThings(hass: Hass, label: string, ids: string[]): unknown {
  if (!ids.length) return nothing;
  return html`<div role="group" aria-label=${label}>
    <p class="muted">${label}</p>
    <div class="things row wrap">
      ${ids.map(
        (id) =>
          html`<button
            class="chip"
            title=${id}
            @click=${(event: Event) => showEntity(event.target as EventTarget, id)}
          >
            ${nameOf(hass, id)}
          </button>`,
      )}
    </div>
  </div>`;
}
