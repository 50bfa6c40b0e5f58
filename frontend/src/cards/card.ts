import { css, html, LitElement, nothing, type CSSResultGroup } from "lit";
import { state } from "lit/decorators.js";

import type { Hass } from "../core/hass";
import type { Session } from "../core/session";
import type { Summary } from "../core/summary";
import { language, texts } from "../core/texts";
import { icon } from "../ui/icon";
import { stateStyles, whenReady } from "../ui/states";
import { base } from "../ui/styles";
import { feed } from "./feed";

export const PANEL = "/brain";

export const shared = texts({
  well: ["All is well", "Alles in Ordnung"],
  unchecked: ["Not checked yet", "Noch nicht geprüft"],
  checking: ["Checking the house…", "Das Haus wird geprüft …"],
  stale: [
    "Waiting for brAIn. This may be out of date.",
    "Warte auf brAIn. Das kann veraltet sein.",
  ],
});

/** What the findings and the status card share: the frame, the title, and what shows while there is no summary. */
export abstract class Card<Config extends { title: string }> extends LitElement {
  static override styles: CSSResultGroup = [
    base,
    stateStyles,
    css`
      :host {
        height: 100%;
        container-type: inline-size;
      }
      :host([hidden]) {
        display: none;
      }
      ha-card {
        display: block;
        height: 100%;
        padding: 6px 0;
        overflow-y: auto;
        line-height: 1.4;
      }
      .title {
        padding: 8px 16px 4px;
      }
      a {
        color: inherit;
        text-decoration: none;
      }
      @media (hover: hover) {
        a:not(.button):hover {
          text-decoration: underline;
        }
      }
      :focus-visible {
        outline-offset: -2px;
      }
      .disc {
        width: 36px;
        height: 36px;
      }
      .line {
        display: flex;
        align-items: center;
        gap: 10px;
        min-height: 44px;
        padding: 0 12px;
      }
      .words {
        display: grid;
        align-content: center;
        flex: 1;
        min-width: 0;
        min-height: 44px;
        padding: 4px 0;
        overflow-wrap: anywhere;
        hyphens: auto;
      }
      strong {
        font-weight: 500;
      }
      small {
        color: var(--muted);
        font-size: 12px;
      }
      .stale {
        padding: 4px 16px;
      }
      .state {
        gap: 4px;
        padding: 12px;
      }
      .state .disc {
        width: 48px;
        height: 48px;
      }
      .state .disc svg {
        width: 28px;
        height: 28px;
      }
      .state h2 {
        font-size: 16px;
        font-weight: 500;
      }
      .bone {
        height: 32px;
        margin: 6px 12px;
      }
      @container (max-width: 260px) {
        .title {
          padding-inline: 12px;
          font-size: 16px;
          font-weight: 500;
        }
      }
    `,
  ];

  @state() protected config?: Config;
  @state() protected admin = false;

  /** Home Assistant sets this at every change of any state in the house. */
  set hass(hass: Hass) {
    this.admin = hass.user?.is_admin ?? false;
    feed.follow(hass);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    feed.join(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    feed.leave(this);
  }

  protected abstract draw(summary: Summary, config: Config, session: Session): unknown;

  override render(): unknown {
    const { config } = this;
    const { session, summary } = feed;
    if (!config || !session) return nothing;
    const stale = summary.status === "away" && summary.value;
    return html`<ha-card lang=${language()} tabindex="-1">
      ${config.title ? html`<h2 class="title">${config.title}</h2>` : nothing}
      ${whenReady(summary, (value) => this.draw(value, config, session), 1)}
      ${stale ? html`<p class="stale" role="status"><small>${shared("stale")}</small></p>` : nothing}
    </ha-card>`;
  }

  /** Draw a row's words, which for an administrator lead to a page of the panel. */
  protected words(content: unknown, page?: string): unknown {
    return this.admin && page
      ? html`<a class="words" href="${PANEL}/${page}">${content}</a>`
      : html`<div class="words">${content}</div>`;
  }
}

export function disc(path: string, tone = ""): unknown {
  return html`<span class="disc ${tone}">${icon(path)}</span>`;
}
