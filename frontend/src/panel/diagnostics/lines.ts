/** An examination's lines. */
import {
  mdiAlertCircleOutline,
  mdiAlertOutline,
  mdiCheck,
  mdiCircleSmall,
  mdiDotsHorizontal,
  mdiMinus,
} from "@mdi/js";
import { css, html, nothing } from "lit";

import { texts } from "../../core/texts";
import { icon } from "../../ui/icon";
import type { Line } from "./wire";

const t = texts({
  ok: ["OK", "In Ordnung"],
  skipped: ["Skipped", "Übersprungen"],
  warning: ["Needs attention", "Braucht Aufmerksamkeit"],
  failed: ["Failed", "Fehlgeschlagen"],
  now: ["Under way…", "Läuft …"],
  later: ["Waiting", "Wartet"],
  advice: ["What to do:", "Was zu tun ist:"],
});

const ICONS = {
  ok: mdiCheck,
  skipped: mdiMinus,
  warning: mdiAlertOutline,
  failed: mdiAlertCircleOutline,
  now: mdiDotsHorizontal,
  later: mdiCircleSmall,
};

export const linesStyles = css`
  .lines li.line {
    display: flex;
    gap: 12px;
    margin-top: 12px;
    overflow-wrap: anywhere;
  }
  .line > svg {
    flex: none;
    color: var(--muted);
  }
  .line.is-ok > svg {
    color: var(--good);
  }
  .line.is-warning > svg {
    color: var(--warning-color, #ffa600);
  }
  .line.is-failed > svg,
  .line.is-failed .how {
    color: var(--danger);
  }
  .line strong {
    font-weight: 500;
  }
`;

export function drawLines(lines: Line[]): unknown {
  const next = lines.find(({ state }) => !state);
  return html`<ul class="plain lines">
    ${lines.map((line) => {
      const { title, says, advice, details = [] } = line;
      const state = line.state ?? (line === next ? "now" : "later");
      return html`<li class="line is-${state}">
        ${icon(ICONS[state])}
        <div>
          <p><strong>${title}</strong> <span class="how muted">· ${t(state)}</span></p>
          ${says ? html`<p>${says}</p>` : nothing}
          ${details.map((detail) => html`<p class="muted small">${detail}</p>`)}
          ${advice ? html`<p><strong>${t("advice")}</strong> ${advice}</p>` : nothing}
        </div>
      </li>`;
    })}
  </ul>`;
}
