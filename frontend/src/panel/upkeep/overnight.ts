import { mdiCheck, mdiWeatherNight } from "@mdi/js";
import { css, html, nothing } from "lit";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { notice, whenReady } from "../../ui/states";
import { drawHoldup, UpkeepView } from "./view";
import type { Cause, Overnight } from "./wire";

const t = texts({
  title: ["The overnight check", "Die Nachtprüfung"],
  text: [
    "Each night, if there is something new, Claude traces the error log and the health of Z-Wave and Zigbee to a few causes.",
    "Jede Nacht, wenn es Neues gibt, führt Claude das Fehlerprotokoll und den Zustand von Z-Wave und Zigbee auf wenige Ursachen zurück.",
  ],
  press: ["Check now", "Jetzt prüfen"],
  working: [
    "Going through the log and the radios…",
    "Protokoll und Funknetze werden durchgesehen …",
  ],
  checked: ["Last checked · {when}", "Zuletzt geprüft · {when}"],
  none: ["Nothing needs you", "Nichts zu tun"],
  none_text: [
    "The check found nothing to act on in the log or the radios.",
    "Die Prüfung hat im Protokoll und in den Funknetzen nichts gefunden, das dich braucht.",
  ],
  next: ["Try first:", "Versuche zuerst:"],
  records: [
    { one: "Rests on one record", other: "Rests on {count} records" },
    { one: "Beruht auf einem Eintrag", other: "Beruht auf {count} Einträgen" },
  ],
});

@define("brain-overnight")
export class OvernightView extends UpkeepView {
  static override styles = [
    UpkeepView.styles,
    css`
      article.stack {
        gap: 8px;
      }
      article h2 {
        font-size: 16px;
        font-weight: 500;
      }
      summary {
        min-height: 44px;
        margin-bottom: -8px;
        align-content: center;
        color: var(--accent);
        cursor: pointer;
      }
      details li.quote {
        margin-top: 8px;
      }
    `,
  ];

  private readonly live = new Live<Overnight>(this, "upkeep/overnight");

  override render(): unknown {
    return whenReady(this.live, (state) => {
      const { report } = state;
      const words = {
        icon: mdiWeatherNight,
        title: t("title"),
        text: t("text"),
        first: t("press"),
        again: t("press"),
        working: t("working"),
      };
      const last = report
        ? t("checked", { when: relative(this.session.hass, report.at) })
        : undefined;
      return html`<div class="stack">
        ${drawHoldup(state)} ${this.drawHead("overnight", state, words, last)}
        ${report ? drawCauses(report.causes) : nothing}
      </div>`;
    });
  }
}

function drawCauses(causes: Cause[]): unknown {
  if (!causes.length)
    return notice({ icon: mdiCheck, title: t("none"), text: t("none_text"), tone: "ok" });
  return causes.map(
    ({ title, explanation, next_step, records }) =>
      html`<article class="card stack">
        <h2>${title}</h2>
        <p>${explanation}</p>
        <p><strong>${t("next")}</strong> ${next_step}</p>
        <details>
          <summary>${t("records", { count: records.length })}</summary>
          <ul class="plain">
            ${records.map((record) => html`<li class="quote small">${record}</li>`)}
          </ul>
        </details>
      </article>`,
  );
}
