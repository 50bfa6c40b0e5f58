import { mdiCloudOffOutline } from "@mdi/js";
import { css, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { html, unsafeStatic } from "lit/static-html.js";

import type { Hass } from "../core/hass";
import { keep, recall } from "../core/kept";
import { Keyboard } from "../core/keyboard";
import { Live } from "../core/live";
import { Session } from "../core/session";
import type { Summary } from "../core/summary";
import { language, texts } from "../core/texts";
import { define } from "../ui/define";
import { loading, notice, stateStyles, whenReady } from "../ui/states";
import { base } from "../ui/styles";
import "../ui/toast";
import "./bar";
import { Presses } from "./presses";
import { resolve, routeName, WELCOME, type Route } from "./routes";

const FOLDED = "folded";

const t = texts({
  away: [
    "Waiting for Home Assistant. What you see may be out of date.",
    "Warte auf Home Assistant. Was du siehst, kann veraltet sein.",
  ],
  not_fetched: ["This page could not be loaded", "Diese Seite konnte nicht geladen werden"],
  not_fetched_text: [
    "The connection dropped, or brAIn has been updated.",
    "Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.",
  ],
  reload: ["Reload", "Neu laden"],
});

/** What Home Assistant puts on the page at /brain. */
@define("brain-panel")
export class BrainPanel extends LitElement {
  static override styles = [
    base,
    stateStyles,
    css`
      :host {
        height: 100dvh;
      }
      .frame {
        --tabs-height: 0px;
        position: relative;
        display: flex;
        flex-direction: column;
        height: 100%;
        padding: var(--safe-area-inset-top, 0px) 0 var(--tabs-height);
        overflow: hidden;
        background: var(--primary-background-color);
        line-height: 1.45;
      }
      main {
        position: relative;
        flex: 1;
        overflow-y: auto;
        /* What takes the focus stays clear of a row of buttons that sticks to the bottom. */
        scroll-padding-bottom: calc(var(--safe-area-inset-bottom, 0px) + 72px);
        scrollbar-gutter: stable both-edges;
      }
      .column {
        max-width: 860px;
        margin: auto;
        padding: 16px 16px 88px;
      }
      .filled main {
        overflow: hidden;
        scrollbar-gutter: auto;
      }
      .filled .column {
        max-width: none;
        height: 100%;
        padding: 0;
      }
      /* At the bottom it would cover what is being typed. */
      .filled brain-toast {
        top: calc(var(--safe-area-inset-top, 0px) + 116px);
        bottom: auto;
      }
      .frame.filled {
        padding-bottom: max(var(--tabs-height), var(--safe-area-inset-bottom, 0px));
      }
      .frame.typing {
        padding-bottom: 0;
      }
      .folded brain-toast {
        top: calc(var(--safe-area-inset-top, 0px) + 60px);
      }
      .away {
        padding: 8px 16px;
        background: color-mix(in srgb, var(--warning-color) 20%, transparent);
        text-align: center;
      }
      @media (max-width: 640px) {
        .tabbed {
          --tabs-height: calc(57px + var(--safe-area-inset-bottom, 0px));
        }
        main {
          scrollbar-gutter: auto;
        }
        .column {
          padding-inline: 12px;
        }
        .tabbed:not(.filled) brain-toast {
          bottom: calc(var(--tabs-height) + 8px);
        }
      }
    `,
  ];

  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) route = { path: "" };
  @state() session?: Session;
  @state() private dark = false;
  @state() private sidebarHidden = false;
  @state() private folded = Boolean(recall(FOLDED));
  @query("main") private main?: HTMLElement;

  private readonly summary = new Live<Summary>(this, "summary");
  private readonly fetched = new Map<Route, "loading" | "done" | "failed">();
  private readonly presses = new Presses(() => this.main);
  private readonly keyboard = new Keyboard(this);
  private shown?: Route;

  set hass(hass: Hass) {
    this.session = Session.following(this.session, hass);
    this.dark = hass.themes.darkMode;
    this.sidebarHidden = hass.dockedSidebar === "always_hidden";
  }

  override render(): unknown {
    const { session, summary } = this;
    if (!session) return nothing;
    const [route, path] = resolve(this.route.path, summary.value?.onboarded ?? true);
    const stale = summary.status === "away" && summary.value;
    // A notice in place of the pane has no button that would bring the bar back.
    const filled =
      Boolean(route.fills && summary.value) &&
      summary.status !== "not_loaded" &&
      this.fetched.get(route) === "done";
    const room = filled ? this.keyboard.room : undefined;
    const typing = room !== undefined;
    const folded = typing || (filled && this.folded);
    const tabbed = route !== WELCOME && !folded;
    return keyed(
      session,
      html`<div
        class=${classMap({ frame: true, tabbed, filled, folded, typing })}
        @brain-fold=${this.fold}
        @click=${this.presses}
        lang=${language()}
        style=${styleMap({
          "color-scheme": this.dark ? "dark" : "light",
          top: room && `${room.top}px`,
          height: room && `${room.height}px`,
        })}
      >
        <brain-bar
          ?hidden=${folded}
          .session=${session}
          .route=${route}
          .summary=${summary.value}
          .menu=${this.narrow || this.sidebarHidden}
        ></brain-bar>
        ${stale ? html`<p class="away" role="status">${t("away")}</p>` : nothing}
        <main aria-label=${routeName(route.name)} tabindex="-1">
          <div class="column">${whenReady(summary, () => this.drawPane(route, path))}</div>
        </main>
        <brain-toast></brain-toast>
      </div>`,
    );
  }

  override updated(changed: PropertyValues): void {
    const [route] = resolve(this.route.path, true);
    if (changed.has("route") && route !== this.shown) this.main?.scrollTo(0, 0);
    this.shown = route;
  }

  private fold(): void {
    this.folded = !this.folded;
    keep(FOLDED, this.folded ? "yes" : "");
  }

  private drawPane(route: Route, path: string): unknown {
    if (!this.fetched.has(route)) void this.fetch(route);
    switch (this.fetched.get(route)) {
      case "done": {
        const tag = unsafeStatic(`brain-${route.name}-pane`);
        /* eslint-disable lit/binding-positions, lit/no-invalid-html -- a static tag */
        return html`<${tag}
          .session=${this.session}
          .path=${path}
          ?folded=${this.folded}
          ?typing=${this.keyboard.room !== undefined}
        ></${tag}>`;
        /* eslint-enable lit/binding-positions, lit/no-invalid-html */
      }
      case "failed":
        return notice({
          icon: mdiCloudOffOutline,
          tone: "warning",
          title: t("not_fetched"),
          text: t("not_fetched_text"),
          action: html`<button class="tonal" @click=${() => location.reload()}>
            ${t("reload")}
          </button>`,
        });
      default:
        return loading();
    }
  }

  private async fetch(route: Route): Promise<void> {
    this.fetched.set(route, "loading");
    const outcome = await route.load().then(
      () => "done" as const,
      () => "failed" as const,
    );
    this.fetched.set(route, outcome);
    this.requestUpdate();
  }
}
