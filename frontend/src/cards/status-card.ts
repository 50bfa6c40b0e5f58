import {
  mdiCheck,
  mdiFormatListChecks,
  mdiHandBackRightOutline,
  mdiHeartPulse,
  mdiPauseCircleOutline,
  mdiRefresh,
  mdiTimerSand,
} from "@mdi/js";
import { html, nothing, type CSSResultGroup } from "lit";

import type { Session } from "../core/session";
import { SEVERITIES, type Summary } from "../core/summary";
import { texts } from "../core/texts";
import { relative } from "../core/time";
import { SEVERITY_ICONS } from "../core/vocabulary";
import { define } from "../ui/define";
import { icon } from "../ui/icon";
import { Card, disc, shared } from "./card";
import { STATUS_CARD } from "./catalogue";
import { attempt } from "./notify";
import { configForm, readConfig } from "./options";
import { STATUS_OPTIONS, statusLabel, type StatusConfig } from "./status-config";
import { statusStyles } from "./status-styles";

const CHECK = { type: "call_service", domain: "brain", service: "check" };
const TICK_MS = 30_000;
const MINUTE_MS = 60_000;

const t = texts({
  waiting: [
    { one: "1 finding", other: "{count} findings" },
    { one: "1 Befund", other: "{count} Befunde" },
  ],
  none: ["No findings", "Keine Befunde"],
  critical: ["{count} critical", "{count} kritisch"],
  serious: ["{count} serious", "{count} ernst"],
  warning: [
    { one: "1 warning", other: "{count} warnings" },
    { one: "1 Warnung", other: "{count} Warnungen" },
  ],
  info: ["{count} info", { one: "1 Hinweis", other: "{count} Hinweise" }],
  checked: ["Checked {when}", "Geprüft {when}"],
  just_checked: ["Checked just now", "Gerade geprüft"],
  checked_earlier: ["Checked before brAIn last started", "Vor dem letzten Start von brAIn geprüft"],
  check: ["Check now", "Jetzt prüfen"],
  degraded: ["brAIn needs attention", "brAIn braucht Aufmerksamkeit"],
  failed: ["brAIn is not working", "brAIn funktioniert nicht"],
  paused: ["brAIn is paused", "brAIn ist pausiert"],
  todo: [
    { one: "1 to-do", other: "{count} to-dos" },
    { one: "1 To-do", other: "{count} To-dos" },
  ],
  held: [
    { one: "1 change is waiting for you", other: "{count} changes are waiting for you" },
    { one: "1 Änderung wartet auf dich", other: "{count} Änderungen warten auf dich" },
  ],
});

@define(STATUS_CARD)
export class StatusCard extends Card<StatusConfig> {
  static override styles: CSSResultGroup = [Card.styles, statusStyles];

  private clock?: number;

  static getStubConfig(): Partial<StatusConfig> {
    return {};
  }

  static getConfigForm(): object {
    return configForm(STATUS_OPTIONS, statusLabel);
  }

  setConfig(given: object): void {
    this.config = readConfig(STATUS_OPTIONS, given);
  }

  getCardSize(): number {
    return this.config?.title ? 4 : 3;
  }

  getGridOptions(): object {
    return { columns: 12, rows: "auto", min_columns: 6, min_rows: 1 };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.clock = window.setInterval(() => {
      this.requestUpdate();
    }, TICK_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.clock);
  }

  protected draw(summary: Summary, config: StatusConfig, session: Session): unknown {
    const { counts, health, paused, todo, held } = summary;
    const present = SEVERITIES.filter((severity) => counts[severity]);
    const [gravest] = present;
    const when = config.show_checked && lastCheck(summary, session);
    const calm = summary.ever_checked ? disc(mdiCheck, "ok") : disc(mdiTimerSand);
    return html`<div class="line head">
        ${gravest ? disc(SEVERITY_ICONS[gravest], gravest) : calm}
        ${this.words(
          html`<strong>${headline(summary)}</strong>
            ${when ? html`<small>${when}</small>` : nothing}`,
          "findings",
        )}
        ${config.show_check_button ? drawButton(summary, session) : nothing}
      </div>
      <ul class="plain counts row wrap" ?hidden=${!config.show_counts || !gravest}>
        ${present.map(
          (severity) =>
            html`<li class="row ${severity}">
              ${icon(SEVERITY_ICONS[severity])} ${t(severity, { count: counts[severity] })}
            </li>`,
        )}
      </ul>
      ${
        config.show_health && health.state !== "ok"
          ? this.drawNote(
              mdiHeartPulse,
              html`${t(health.state)} ${health.problems.map((why) => html`<small>${why}</small>`)}`,
              { tone: health.state === "failed" ? "serious" : "warning" },
            )
          : nothing
      }
      ${
        config.show_health && paused
          ? this.drawNote(mdiPauseCircleOutline, t("paused"), { page: "settings" })
          : nothing
      }
      ${
        config.show_held && held
          ? this.drawNote(mdiHandBackRightOutline, t("held", { count: held }), { page: "changes" })
          : nothing
      }
      ${
        config.show_todo && todo
          ? this.drawNote(mdiFormatListChecks, t("todo", { count: todo }), { page: "todo" })
          : nothing
      }`;
  }

  private drawNote(path: string, content: unknown, { page = "", tone = "" }): unknown {
    return html`<div class="line note ${tone}">${icon(path)} ${this.words(content, page)}</div>`;
  }
}

function headline({ waiting, ever_checked, health, held }: Summary): string {
  if (waiting) return t("waiting", { count: waiting });
  if (!ever_checked) return shared("unchecked");
  return health.state === "ok" && !held ? shared("well") : t("none");
}

function lastCheck({ checking, checked_at, ever_checked }: Summary, { hass }: Session): string {
  if (checking) return shared("checking");
  if (!checked_at) return ever_checked ? t("checked_earlier") : "";
  // This device's clock may be behind Home Assistant's.
  if (Date.now() - Date.parse(checked_at) < MINUTE_MS) return t("just_checked");
  return t("checked", { when: relative(hass, checked_at) });
}

function drawButton({ checking }: Summary, session: Session): unknown {
  const press = async (): Promise<void> => {
    if (checking) return;
    await attempt(() => session.hass.connection.sendMessagePromise(CHECK));
  };
  // It is never disabled outright, which would take the focus from it.
  return html`<button
    class="check"
    title=${t("check")}
    aria-label=${t("check")}
    aria-disabled=${checking}
    @click=${press}
  >
    ${icon(mdiRefresh)} <span>${t("check")}</span>
  </button>`;
}
