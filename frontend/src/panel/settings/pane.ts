import { mdiPause, mdiPlay } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";

import { navigate } from "../../core/hass";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { icon } from "../../ui/icon";
import { whenReady } from "../../ui/states";
import "../account/card";
import "../diagnostics/doctor";
import "../diagnostics/report";
import { ROOT } from "../routes";
import "../terminal/stale";
import "./captures";
import { drawField, fieldsStyles } from "./fields";
import type { Section, SettingsView } from "./model";
import "./tripwire";

const PAUSE = "pause";

const t = texts({
  running: ["Scheduled work is on", "Geplante Läufe sind an"],
  paused: ["Scheduled work is paused", "Geplante Läufe sind pausiert"],
  account: ["Claude account", "Claude-Konto"],
  diagnostics: ["Diagnostics", "Diagnose"],
  welcome: ["Run the first steps again", "Erste Schritte wiederholen"],
  manual: ["Settings in the manual", "Einstellungen im Handbuch"],
  entry: ["Voice agents and insight jobs", "Sprachagenten und Berichte"],
});

/** A card for each section. `/brain/settings/<section>` leads to one. */
@define("brain-settings-pane")
export class SettingsPane extends Pane {
  static override styles = [
    Pane.styles,
    fieldsStyles,
    css`
      section {
        scroll-margin-top: 16px;
      }
      header.row {
        gap: 12px;
        margin-bottom: 12px;
      }
      .card.warning {
        border-color: var(--tone);
        background: color-mix(in srgb, var(--tone) 10%, var(--surface));
      }
      .links {
        justify-content: center;
        row-gap: 0;
      }
    `,
  ];

  private readonly live = new Live<SettingsView>(this, "settings");
  private reached?: string;

  override updated(changed: PropertyValues): void {
    if (changed.has("path")) this.reached = undefined;
    const section = [...this.renderRoot.querySelectorAll("section")].find(
      ({ id }) => id === this.path,
    );
    if (!section || this.reached === this.path) return;
    this.reached = this.path;
    section.querySelector("h2")?.focus({ preventScroll: true });
    // The fields above it have no height until they are drawn.
    requestAnimationFrame(() => section.scrollIntoView());
  }

  override render(): unknown {
    return whenReady(this.live, (view) => {
      const cards = view.sections.map((section) => this.drawSection(view, section));
      return html`<div class="stack">
        ${cards[0]} ${this.drawAccount()} ${cards.slice(1)} ${this.drawDiagnostics()}
        <div class="links row wrap">
          <a class="button" href="${ROOT}/welcome">${t("welcome")}</a>
          <a class="button" href="/config/integrations/integration/brain">${t("entry")}</a>
          <a class="button" href="${ROOT}/help/settings">${t("manual")}</a>
        </div>
      </div>`;
    });
  }

  private drawAccount(): unknown {
    const back = (): void => navigate(`${ROOT}/settings/account`, { replace: true });
    return html`<section id="account" class="card" aria-labelledby="account-title">
      <header class="row"><h2 id="account-title" tabindex="-1">${t("account")}</h2></header>
      <brain-account .session=${this.session} .paired=${back}></brain-account>
    </section>`;
  }

  private drawDiagnostics(): unknown {
    return html`<section id="diagnostics" class="card" aria-labelledby="diagnostics-title">
      <header class="row"><h2 id="diagnostics-title" tabindex="-1">${t("diagnostics")}</h2></header>
      <div class="fields">
        <brain-doctor .session=${this.session}></brain-doctor>
        <brain-report-download .session=${this.session}></brain-report-download>
      </div>
    </section>`;
  }

  private drawSection(view: SettingsView, { name, title, fields }: Section): unknown {
    const { session } = this;
    const isPause = name === PAUSE;
    const paused = isPause && !view.settings.auto_enabled;
    const tone = paused ? "warning" : "ok";
    return html`<section id=${name} class="card ${tone}" aria-labelledby="${name}-title">
      <header class="row">
        ${isPause ? html`<span class="disc">${icon(paused ? mdiPause : mdiPlay)}</span>` : nothing}
        <h2 id="${name}-title" tabindex="-1">
          ${isPause ? t(paused ? "paused" : "running") : title}
        </h2>
      </header>
      <div class="fields">
        ${fields.map(({ key, control }) => {
          const field = drawField(session, view, key, { suggest: control === "patterns" });
          if (key !== "dangerously_skip_permissions") return field;
          return html`<div>
            ${field}<brain-terminal-stale .session=${session}></brain-terminal-stale>
          </div>`;
        })}
        ${
          name === "safety"
            ? html`<brain-tripwire .session=${session} .entityId=${view.tripwire}></brain-tripwire>`
            : nothing
        }
        ${name === "capture" ? html`<brain-captures .session=${session}></brain-captures>` : nothing}
      </div>
    </section>`;
  }
}
