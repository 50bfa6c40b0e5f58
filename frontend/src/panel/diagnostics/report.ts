import { mdiDownload } from "@mdi/js";
import { css, html } from "lit";
import { query, state } from "lit/decorators.js";

import { download } from "../../core/download";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";

const t = texts({
  title: ["Report a problem", "Ein Problem melden"],
  text: [
    "An archive to attach to a bug report: versions, settings, the last day's runs and the end of the log. It holds no prompts, replies, states, memory or tokens, and brAIn sends it nowhere.",
    "Ein Archiv zum Anhängen an einen Fehlerbericht: Versionen, Einstellungen, die Läufe des letzten Tages und das Ende des Protokolls. Es enthält keine Prompts, Antworten, Zustände, Erinnerungen oder Tokens, und brAIn verschickt es nicht.",
  ],
  noNames: [
    "Replace the names of things, rooms and people",
    "Namen von Dingen, Räumen und Personen ersetzen",
  ],
  download: ["Download report", "Bericht herunterladen"],
});

@define("brain-report-download")
export class BrainReportDownload extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      h3 {
        font-weight: 400;
      }
      div.row {
        margin-top: 8px;
      }
      label {
        flex: 1 1 260px;
      }
    `,
  ];

  @query("input") private noNames!: HTMLInputElement;
  @state() private busy = false;

  private async save(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.attempt(async () => {
      const { name, data } = await this.session.call<{ name: string; data: string }>(
        "diagnostics/report",
        { no_names: this.noNames.checked },
      );
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      download(name, bytes, "application/zip");
    });
    this.busy = false;
  }

  override render(): unknown {
    return html`<h3>${t("title")}</h3>
      <p class="muted">${t("text")}</p>
      <div class="row wrap">
        <label class="choice"><input type="checkbox" />${t("noNames")}</label>
        <button class="tonal" aria-busy=${this.busy} @click=${() => this.save()}>
          ${icon(mdiDownload)}${t("download")}
        </button>
      </div>`;
  }
}
