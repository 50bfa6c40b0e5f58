/** What the views of the pane share. */
import { css, html, nothing, type CSSResultGroup, type TemplateResult } from "lit";

import { texts } from "../../core/texts";
import { PanelElement } from "../../ui/element";
import { listStyles } from "../../ui/list-styles";
import { notice } from "../../ui/states";
import { ROOT } from "../routes";
import type { Claude, Work } from "./wire";

const t = texts({
  no_shim: [
    "This needs Claude, which is not connected.",
    "Das braucht Claude, und Claude ist nicht verbunden.",
  ],
  auth: [
    "This needs Claude, which is not signed in.",
    "Das braucht Claude, und Claude ist nicht angemeldet.",
  ],
  connect: ["Connect Claude", "Claude verbinden"],
  paused: [
    "Scheduled runs are paused, so this only runs when you press.",
    "Geplante Läufe sind pausiert, deshalb läuft das nur auf Knopfdruck.",
  ],
  budget: [
    "The budget for scheduled runs is spent, so for now this only runs when you press.",
    "Das Budget für geplante Läufe ist verbraucht, deshalb läuft das vorerst nur auf Knopfdruck.",
  ],
});

/** How a view words its one press, and what it says before there is a result. */
export interface Wording {
  icon: string;
  title: string;
  text: string;
  first: string;
  again: string;
  working: string;
}

export function drawLack({ lacks }: Claude): unknown {
  if (!lacks) return nothing;
  return html`<div class="remark info row wrap lack">
    <p>${t(lacks)}</p>
    <a class="button" href="${ROOT}/settings/account">${t("connect")}</a>
  </div>`;
}

export function drawHoldup({ lacks, holdup }: Claude): unknown {
  return holdup && !lacks ? html`<p class="remark info">${t(holdup)}</p>` : nothing;
}

export function drawWork({ working, error }: Work, doing: string): unknown {
  if (working)
    return html`<p class="remark info row" role="status"><span class="spinner"></span>${doing}</p>`;
  return error ? html`<p class="remark serious" role="alert">${error}</p>` : nothing;
}

export class UpkeepView extends PanelElement {
  static override styles: CSSResultGroup = [
    PanelElement.styles,
    listStyles,
    css`
      .small {
        font-size: 13px;
      }
      .lack {
        justify-content: space-between;
        gap: 0 8px;
      }
      .lack a {
        margin: -4px -8px -4px auto;
      }
      .status {
        padding-left: 4px;
      }
      .state button {
        margin-top: 8px;
      }
      .quote {
        margin: 0;
        padding: 2px 0 2px 12px;
        border-left: 3px solid var(--line);
        overflow-wrap: anywhere;
      }
      .spinner {
        flex: none;
        width: 16px;
        height: 16px;
        border: 2px solid var(--line);
        border-top-color: var(--accent);
        border-radius: 50%;
      }
      @media (prefers-reduced-motion: no-preference) {
        .spinner {
          animation: turn 1s linear infinite;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
    `,
  ];

  protected send(name: string, fields?: object): Promise<boolean> {
    return this.attempt(() => this.session.call(`upkeep/${name}`, fields));
  }

  /** Draw the press under a line on the last result, or with none what the view is for. */
  protected drawHead(kind: string, state: Claude & Work, words: Wording, last?: string): unknown {
    const press = (look: string, label: string): TemplateResult =>
      html`<button
        class=${look}
        ?disabled=${state.working || Boolean(state.lacks)}
        @click=${() => this.send(`${kind}/begin`)}
      >
        ${label}
      </button>`;
    const work = drawWork(state, words.working);
    if (last === undefined) {
      return html`${drawLack(state)} ${work}
      ${notice({ ...words, action: press("primary", words.first) })}`;
    }
    return html`${drawLack(state)}
      <div class="status row">
        <p class="grow muted">${last}</p>
        ${press("tonal", words.again)}
      </div>
      ${work}`;
  }
}
