/** The part of Home Assistant's front end that brAIn relies on. */
import type {
  Connection,
  HassEntityState,
  HassEntityStates,
  HassServices,
} from "home-assistant-js-websocket";

export interface Hass {
  connection: Connection;
  states: HassEntityStates;
  services: HassServices;
  language: string;
  locale: { time_format: string; time_zone: string };
  config: { time_zone: string };
  user?: { is_admin: boolean };
  themes: { darkMode: boolean };
  dockedSidebar: string;
  formatEntityState(entity: HassEntityState, state?: string): string;
}

/** Fire an event that leaves every shadow root. */
export function fire(source: EventTarget, type: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Go to a page of Home Assistant's, without loading it anew. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", path);
  else history.pushState(null, "", path);
  fire(window, "location-changed", { replace });
}

/** Open Home Assistant's dialog for an entity. */
export function showEntity(source: EventTarget, entityId: string): void {
  fire(source, "hass-more-info", { entityId });
}
