import { mdiCogOutline, mdiMenu } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../core/hass";
import type { Summary } from "../core/summary";
import { texts } from "../core/texts";
import { define } from "../ui/define";
import { PanelElement } from "../ui/element";
import { icon } from "../ui/icon";
import "./account/pill";
import { ROOT, ROUTES, routeName, TABS, WELCOME, type Route } from "./routes";

const t = texts({
  menu: ["Sidebar", "Seitenleiste"],
  tabs: ["brAIn's tabs", "Bereiche von brAIn"],
  panes: ["Panes", "Ansichten"],
});

/** The top of the panel: its tabs, and the panes of the one that is open. */
@define("brain-bar")
export class BrainBar extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        border-bottom: 1px solid var(--line);
        background: var(--sidebar-background-color, var(--surface));
      }
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        column-gap: 4px;
        min-height: 55px;
        padding: 0 8px;
      }
      h1 {
        margin: 0 24px 0 12px;
        font-size: 20px;
        font-weight: 400;
        white-space: nowrap;
      }
      .end {
        justify-content: flex-end;
        flex: 1;
        gap: 4px;
      }
      nav {
        display: flex;
      }
      nav a {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 6px;
        min-width: 44px;
        min-height: 44px;
        padding: 0 14px;
        color: var(--muted);
        font-weight: 500;
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -2px;
      }
      .tabs a {
        border-radius: 22px;
      }
      .tabs a[aria-current="page"],
      .button.icon[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
      .panes {
        max-width: 860px;
        margin: auto;
        padding: 0 16px;
      }
      .panes a[aria-current="page"] {
        box-shadow: inset 0 -2px var(--accent);
        color: var(--accent);
      }
      .count {
        min-width: 20px;
        padding: 0 6px;
        border-radius: 10px;
        background: var(--wash);
        color: var(--text);
        font-size: 12px;
        line-height: 20px;
        text-align: center;
      }
      .tabs .count {
        background: var(--accent);
        color: var(--card-background-color, #fff);
      }
      /* On a phone the tabs go to the bottom, as on Home Assistant's own pages. */
      @media (max-width: 640px) {
        h1 {
          margin: 0 8px;
        }
        .tabs {
          position: absolute;
          inset: auto 0 0;
          z-index: 4;
          height: var(--tabs-height);
          padding: 6px 8px calc(6px + var(--safe-area-inset-bottom, 0px));
          border-top: 1px solid var(--line);
          background: var(--sidebar-background-color, var(--surface));
        }
        .tabs a {
          flex: auto;
          padding: 0 4px;
        }
        .panes {
          flex-wrap: wrap;
          gap: 0 2px;
          padding: 0 4px;
        }
        .panes a {
          flex: auto;
          gap: 2px;
          padding: 0;
          font-size: 13px;
        }
        .panes .count {
          min-width: 18px;
          padding: 0 4px;
        }
      }
    `,
  ];

  @property({ attribute: false }) route?: Route;
  @property({ attribute: false }) summary?: Summary;
  /** Home Assistant's sidebar is out of sight, so the bar needs the button that opens it. */
  @property({ type: Boolean }) menu = false;

  override render(): unknown {
    const { route } = this;
    const panes = ROUTES.filter((one) => one.tab && one.tab === route?.tab && this.offers(one));
    return html`<header>
        <button
          class="icon"
          aria-label=${t("menu")}
          ?hidden=${!this.menu}
          @click=${() => fire(this, "hass-toggle-menu")}
        >
          ${icon(mdiMenu)}
        </button>
        <h1>brAIn</h1>
        ${route === WELCOME ? nothing : this.drawTools()}
      </header>
      ${
        panes.length > 1
          ? html`<nav class="panes" aria-label=${t("panes")}>
              ${panes.map((pane) => this.drawLink(pane, pane, pane === route))}
            </nav>`
          : nothing
      }`;
  }

  private offers({ offered }: Pick<Route, "offered">): boolean {
    return !offered || Boolean(this.summary && offered(this.summary));
  }

  private drawTools(): unknown {
    return html`<nav class="tabs" aria-label=${t("tabs")}>
        ${TABS.map((tab) => {
          if (!this.offers(tab)) return nothing;
          const first = ROUTES.find((one) => one.tab === tab.name);
          return first && this.drawLink(tab, first, this.route?.tab === tab.name, icon(tab.icon));
        })}
      </nav>
      <div class="end row">
        <brain-usage-pill .session=${this.session}></brain-usage-pill>
        <a
          class="button icon"
          href="${ROOT}/settings"
          aria-label=${routeName("settings")}
          aria-current=${this.route?.name === "settings" ? "page" : "false"}
          >${icon(mdiCogOutline)}</a
        >
      </div>`;
  }

  private drawLink(
    { name, count }: Pick<Route, "name" | "count">,
    to: Route,
    current: boolean,
    picture?: unknown,
  ): unknown {
    const number = this.summary && count?.(this.summary);
    return html`<a href="${ROOT}/${to.name}" aria-current=${current ? "page" : "false"}>
      ${picture} ${routeName(name)} ${number ? html`<span class="count">${number}</span>` : nothing}
    </a>`;
  }
}
