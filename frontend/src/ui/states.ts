/** What a view shows when it has nothing, is waiting, or has failed. */
import { mdiCloudOffOutline, mdiPowerPlugOffOutline } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";

import type { LiveStatus } from "../core/live";
import { texts } from "../core/texts";
import { icon } from "./icon";

const t = texts({
  loading: ["Loading", "Wird geladen"],
  away: ["Waiting for brAIn", "Warte auf brAIn"],
  away_text: [
    "Home Assistant is starting, or cannot be reached. This goes on by itself.",
    "Home Assistant startet oder ist nicht erreichbar. Es geht von selbst weiter.",
  ],
  not_loaded: ["brAIn is not running", "brAIn läuft nicht"],
  not_loaded_text: [
    "It is being reloaded, is disabled or could not be set up. See Settings → Devices & services.",
    "Es wird neu geladen, ist deaktiviert oder konnte nicht eingerichtet werden. Siehe Einstellungen → Geräte & Dienste.",
  ],
});

export const stateStyles = css`
  .state {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 48px 16px;
    text-align: center;
  }
  .state .disc {
    width: 64px;
    height: 64px;
    margin-bottom: 8px;
  }
  .state .disc svg {
    width: 36px;
    height: 36px;
  }
  .state p {
    max-width: 42ch;
  }
  .bone {
    height: 96px;
    border-radius: var(--radius);
    background: var(--wash);
  }
  @media (prefers-reduced-motion: no-preference) {
    .bone {
      animation: breathe 1s ease-in-out infinite alternate;
    }
  }
  @keyframes breathe {
    to {
      opacity: 0.4;
    }
  }
`;

export interface Notice {
  icon: string;
  title: string;
  text?: string;
  tone?: "ok" | "warning" | "serious";
  action?: TemplateResult;
}

/** Fill a view with one message: that it is empty, or what went wrong. */
export function notice({ icon: path, title, text, tone, action }: Notice): TemplateResult {
  return html`<div class="state" role="status">
    <span class="disc ${tone ?? ""}">${icon(path)}</span>
    <h2>${title}</h2>
    ${text ? html`<p class="muted">${text}</p>` : nothing} ${action ?? nothing}
  </div>`;
}

export function loading(rows = 3): TemplateResult {
  return html`<div class="stack" role="status" aria-label=${t("loading")}>
    ${Array.from({ length: rows }, () => html`<div class="bone"></div>`)}
  </div>`;
}

/** Draw a subscription's value, or say why there is none. */
export function whenReady<Value>(
  live: { value?: Value; status: LiveStatus },
  draw: (value: Value) => unknown,
  rows?: number,
): unknown {
  const { value, status } = live;
  if (value !== undefined && status !== "not_loaded") return draw(value);
  if (status === "loading" || status === "ready") return loading(rows);
  const path = status === "away" ? mdiCloudOffOutline : mdiPowerPlugOffOutline;
  return notice({ icon: path, title: t(status), text: t(`${status}_text`), tone: "warning" });
}
