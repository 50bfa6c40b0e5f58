import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { absolute, relative } from "../../core/time";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { whenReady } from "../../ui/states";
import { ROOT } from "../routes";
import { drawField, fieldsStyles } from "../settings/fields";
import type { SettingsView } from "../settings/model";
import { dollars, percent, type Account, type UsageWindow } from "./model";
import { drawStanding, isReady } from "./standing";

const t = texts({
  heading: ["Claude usage", "Claude-Nutzung"],
  session: ["Session (5 hours)", "Sitzung (5 Stunden)"],
  week: ["Week", "Woche"],
  resets: ["Resets {relative}, {absolute}", "Beginnt {relative} neu, {absolute}"],
  estimate: [
    "An estimate from brAIn's own runs. Claude Code reports the real figure during a run.",
    "Eine Schätzung aus brAIns eigenen Läufen. Den echten Wert meldet Claude Code während eines Laufs.",
  ],
  today: ["All runs today", "Alle Läufe heute"],
  scheduled: ["Scheduled work today", "Geplante Läufe heute"],
  of: ["{used} of {cap}", "{used} von {cap}"],
  midnight: [
    "Resets at midnight. Costs are Claude Code's reckoning, not Anthropic's bill.",
    "Beginnt um Mitternacht neu. Die Kosten rechnet Claude Code aus; sie sind nicht Anthropics Rechnung.",
  ],
  gate_session: [
    "Scheduled work waits once {limit} of the session is used. The week is not budgeted.",
    "Geplante Läufe warten, sobald {limit} der Sitzung verbraucht sind. Für die Woche gibt es kein Budget.",
  ],
  gate_cost: [
    "Scheduled work waits once it has cost {limit} in a day.",
    "Geplante Läufe warten, sobald sie an einem Tag {limit} gekostet haben.",
  ],
  never: [
    "Voice, and what you or an automation ask for, always run.",
    "Sprache und was du oder eine Automation anfordern, laufen immer.",
  ],
  spent: ["The budget is used up for now.", "Das Budget ist vorerst aufgebraucht."],
  budget: ["Change the budget", "Budget ändern"],
  account: ["Claude account", "Claude-Konto"],
  connect: ["Connect Claude", "Claude verbinden"],
});

/** What the pill opens: the figures, when they reset, what they hold up, and the pause. */
@define("brain-usage-dialog")
export class UsageDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    fieldsStyles,
    css`
      :host {
        display: contents;
      }
      .meter {
        height: 8px;
        margin: 6px 0;
        border-radius: 4px;
        background: var(--line);
        overflow: hidden;
      }
      .meter div {
        height: 100%;
        background: var(--tone, var(--primary-color));
      }
    `,
  ];

  @property({ attribute: false }) account!: Account;
  private readonly settings = new Live<SettingsView>(this, "settings");

  private leave(): void {
    fire(this, "dismissed");
  }

  override render(): unknown {
    const { account } = this;
    const figures = account.session ?? account.cost;
    const connect = account.standing === "unpaired" || account.standing === "signed_out";
    return html`<brain-dialog heading=${t("heading")}>
      <div class="fields">
        ${isReady(account) ? nothing : drawStanding(account)}
        ${figures ? this.drawFigures() : nothing}
        ${whenReady(this.settings, (view) => drawField(this.session, view, "auto_enabled"), 1)}
      </div>
      <a
        slot="actions"
        class="button"
        href="${ROOT}/settings/budget"
        ?hidden=${!figures}
        @click=${this.leave}
        >${t("budget")}</a
      >
      <a
        slot="actions"
        class="button ${connect ? "primary" : "tonal"}"
        href="${ROOT}/settings/account"
        @click=${this.leave}
        >${t(connect ? "connect" : "account")}</a
      >
    </brain-dialog>`;
  }

  private drawFigures(): unknown {
    const { session, week, cost, budget_spent, budget_percent, daily_budget_usd } = this.account;
    const gate = cost
      ? t("gate_cost", { limit: dollars(daily_budget_usd) })
      : t("gate_session", { limit: percent(budget_percent) });
    return html`<div class="stack">
      ${session && this.drawWindow(t("session"), session, budget_spent)}
      ${week && this.drawWindow(t("week"), week, false)} ${cost && this.drawCost(cost)}
      <p><strong ?hidden=${!budget_spent}>${t("spent")}</strong> ${gate} ${t("never")}</p>
    </div>`;
  }

  private drawWindow(name: string, used: UsageWindow, spent: boolean): unknown {
    const { hass } = this.session;
    const at = used.resets_at;
    const parts = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;
    const note = at
      ? t("resets", { relative: relative(hass, at), absolute: absolute(hass, at, parts) })
      : t("estimate");
    const figure = (used.estimated ? "~" : "") + percent(used.percent);
    return meter(name, figure, used.percent, note, spent);
  }

  private drawCost(cost: NonNullable<Account["cost"]>): unknown {
    const { daily_budget_usd: cap, budget_spent } = this.account;
    const figure = t("of", { used: dollars(cost.scheduled_usd), cap: dollars(cap) });
    const share = cap ? (100 * cost.scheduled_usd) / cap : 100;
    return html`${row(t("today"), dollars(cost.total_usd))}
    ${meter(t("scheduled"), figure, share, t("midnight"), budget_spent)}`;
  }
}

function row(name: string, figure: string): unknown {
  return html`<div class="row">
    <h3 class="grow">${name}</h3>
    <strong>${figure}</strong>
  </div>`;
}

function meter(name: string, figure: string, share: number, note: string, spent: boolean): unknown {
  return html`<div>
    ${row(name, figure)}
    <div class="meter ${spent ? "warning" : ""}">
      <div style="width: ${Math.min(share, 100)}%"></div>
    </div>
    <p class="muted">${note}</p>
  </div>`;
}
