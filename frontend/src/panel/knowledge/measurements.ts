import {
  mdiChartBellCurve,
  mdiChevronRight,
  mdiDoorOpen,
  mdiGestureTapButton,
  mdiHomeThermometerOutline,
  mdiRefresh,
  mdiTrendingUp,
  mdiWashingMachine,
  mdiWeatherSunset,
} from "@mdi/js";
import { css, html, nothing } from "lit";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { whenReady } from "../../ui/states";
import { addressOf } from "./places";
import { knowledgeStyles } from "./styles";
import type { Measurement, Measurements } from "./wire";

const ICONS: Record<string, string> = {
  baselines: mdiChartBellCurve,
  rooms: mdiHomeThermometerOutline,
  rhythm: mdiWeatherSunset,
  appliances: mdiWashingMachine,
  closures: mdiDoorOpen,
  habits: mdiGestureTapButton,
  trends: mdiTrendingUp,
};

const t = texts({
  measuring: ["Measuring…", "Es wird gemessen …"],
  measured: ["Last pass: {when}", "Letzter Lauf: {when}"],
  run: ["Measure now", "Jetzt messen"],
  ready: ["Ready: {ready}", "Fertig: {ready}"],
  partly: [
    "Ready: {ready} · still collecting: {waiting}",
    "Fertig: {ready} · sammelt noch: {waiting}",
  ],
  help: [
    "brAIn works these out each night from Home Assistant's own history. Claude is not involved, and nothing leaves the house.",
    "brAIn berechnet das jede Nacht aus dem Verlauf von Home Assistant. Claude ist nicht beteiligt, und nichts verlässt das Haus.",
  ],
});

/** How far each measurement is. */
@define("brain-measurements")
export class MeasurementList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    knowledgeStyles,
    css`
      .disc.idle {
        --tone: var(--muted);
      }
      .bar {
        max-width: 240px;
        height: 4px;
        margin-top: 6px;
        border-radius: 2px;
        background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0);
      }
      h2 {
        font-size: 16px;
        font-weight: 500;
      }
    `,
  ];

  private readonly all = new Live<Measurements>(this, "measurements");

  override render(): unknown {
    return whenReady(this.all, ({ measuring, measurements }) => {
      const last = measurements.find((one) => one.measured_at)?.measured_at;
      const when = last && t("measured", { when: relative(this.session.hass, last) });
      const run = (): Promise<unknown> => this.session.call("measurements/run");
      return html`<div class="stack">
        <div class="status row">
          <p class="grow muted" role="status">${measuring ? t("measuring") : when}</p>
          <button @click=${() => this.attempt(run)}>${icon(mdiRefresh)}${t("run")}</button>
        </div>
        <ul class="plain card rows">
          ${measurements.map((one) => html`<li>${drawOne(one)}</li>`)}
        </ul>
        <p class="muted help">${t("help")}</p>
      </div>`;
    });
  }
}

function drawOne(one: Measurement): unknown {
  const { ready, waiting, progress } = one;
  const share = Math.min(100, (100 * one.days) / one.needs_days);
  const body = html`<span class="disc ${progress === "ready" ? "" : "idle"}">
      ${icon(ICONS[one.name] ?? mdiChartBellCurve)}
    </span>
    <div class="grow">
      <h2>${one.title}</h2>
      <p class="muted">${one.reason ?? t(waiting ? "partly" : "ready", { ready, waiting })}</p>
      ${progress === "collecting" && share < 100 ? html`<div class="bar" style="--share: ${share}%"></div>` : nothing}
    </div>`;
  return ready
    ? html`<a class="entry" href=${addressOf(one.name)}>${body}${icon(mdiChevronRight)}</a>`
    : html`<div class="entry">${body}</div>`;
}
