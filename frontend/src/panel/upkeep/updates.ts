import { mdiCheck, mdiHandBackRightOutline, mdiHelp, mdiPackageUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";

import { showEntity } from "../../core/hass";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { notice, whenReady } from "../../ui/states";
import { drawLack, drawWork, UpkeepView } from "./view";
import type { Update, Updates, Verdict } from "./wire";

const t = texts({
  none: ["No update is waiting", "Kein Update steht an"],
  none_text: [
    "When one is, Claude can read its release notes against your configuration.",
    "Sobald eins ansteht, kann Claude seine Versionshinweise mit deiner Konfiguration abgleichen.",
  ],
  ask: ["Should I update tonight?", "Heute Abend aktualisieren?"],
  again: ["Ask again", "Erneut fragen"],
  open: ["Open the update", "Update öffnen"],
  working: ["Reading the release notes…", "Die Versionshinweise werden gelesen …"],
  safe: ["Safe", "Unbedenklich"],
  wait: ["Wait", "Warten"],
  cannot_tell: ["Can't tell", "Nicht zu beurteilen"],
  note: ["From the release notes", "Aus den Versionshinweisen"],
  help: [
    "The quotes are checked to exist. The verdict is Claude's opinion, and brAIn installs nothing here.",
    "Die Zitate sind nachgeprüft. Das Urteil ist Claudes Meinung, und brAIn installiert hier nichts.",
  ],
});

const LOOKS: Record<Verdict["advice"], [icon: string, tone: string]> = {
  safe: [mdiCheck, "ok"],
  wait: [mdiHandBackRightOutline, "warning"],
  cannot_tell: [mdiHelp, "info"],
};

@define("brain-updates")
export class UpdatesView extends UpkeepView {
  static override styles = [
    UpkeepView.styles,
    css`
      header.row {
        gap: 12px;
      }
      h2.name {
        font-size: 16px;
        font-weight: 500;
      }
    `,
  ];

  private readonly live = new Live<Updates>(this, "upkeep/updates");

  override render(): unknown {
    return whenReady(this.live, (state) => {
      if (!state.updates.length) {
        return notice({ icon: mdiCheck, title: t("none"), text: t("none_text"), tone: "ok" });
      }
      return html`<div class="stack">
        ${drawLack(state)}
        ${repeat(
          state.updates,
          (update) => update.entity_id,
          (update) => this.drawUpdate(update, Boolean(state.lacks)),
        )}
        <p class="help muted">${t("help")}</p>
      </div>`;
    });
  }

  private drawUpdate(update: Update, lacksClaude: boolean): unknown {
    const { entity_id, verdict } = update;
    const [path, tone] = verdict ? LOOKS[verdict.advice] : [mdiPackageUp, ""];
    return html`<article class="card stack">
      <header class="row">
        <span class="disc ${tone}">${icon(path)}</span>
        <div class="grow">
          <h2 class="name">${update.name}</h2>
          <p class="muted">${update.installed} → ${update.latest}</p>
        </div>
      </header>
      ${drawWork(update, t("working"))} ${verdict ? this.drawVerdict(verdict) : nothing}
      <div class="row wrap">
        <button
          class="tonal"
          ?disabled=${update.working || (lacksClaude && update.needs_claude)}
          @click=${() => this.send("updates/begin", { entity_id })}
        >
          ${t(verdict ? "again" : "ask")}
        </button>
        <button @click=${() => showEntity(this, entity_id)}>${t("open")}</button>
      </div>
    </article>`;
  }

  private drawVerdict({ advice, at, reason, note, config }: Verdict): unknown {
    const place = config && [config.file, config.line].filter(Boolean).join(":");
    return html`<div role="status">
        <p>
          <strong>${t(advice)}</strong>
          <span class="muted">· ${relative(this.session.hass, at)}</span>
        </p>
        <p>${reason}</p>
      </div>
      ${note ? drawQuote(t("note"), note) : nothing}
      ${config ? drawQuote(place, html`<code>${config.text}</code>`) : nothing}`;
  }
}

function drawQuote(from: string | null, words: unknown): unknown {
  return html`<blockquote class="quote">
    <p class="muted small">${from}</p>
    <p>${words}</p>
  </blockquote>`;
}
