import { mdiAlertOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { download } from "../../core/download";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { listStyles } from "../../ui/list-styles";
import { whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";

interface Row {
  id: string;
  at: string;
  title: string;
  error: string | null;
  findings: number;
  labelled: number;
}

interface Listing {
  captures: Row[];
  problem: string | null;
}

const t = texts({
  title: ["Captured runs", "Mitgeschnittene Läufe"],
  warning: [
    "The names of your rooms and devices are a floor plan, and their history shows when you are home. Secrets and coordinates are taken out; names, history and what brAIn remembers are not. Read a capture before you hand it on.",
    "Die Namen deiner Räume und Geräte sind ein Grundriss, und ihr Verlauf zeigt, wann du zu Hause bist. Geheimnisse und Koordinaten werden entfernt; Namen, Verlauf und was brAIn sich merkt nicht. Lies einen Mitschnitt, bevor du ihn weitergibst.",
  ],
  none: [
    "None yet. While capture is on, each card that is made leaves one.",
    "Noch keine. Solange der Mitschnitt an ist, hinterlässt jede erstellte Karte einen.",
  ],
  findings: [
    { one: "1 finding, {labelled} labelled", other: "{count} findings, {labelled} labelled" },
    { one: "1 Befund, {labelled} bewertet", other: "{count} Befunde, {labelled} bewertet" },
  ],
  no_findings: ["No findings", "Keine Befunde"],
  failed: ["The run failed", "Der Lauf schlug fehl"],
  download: ["Download", "Herunterladen"],
  export: ["Export", "Exportieren"],
  exported: ["Copied to {path}", "Nach {path} kopiert"],
  delete: ["Delete", "Löschen"],
  sure: ["Delete this capture?", "Diesen Mitschnitt löschen?"],
  final: [
    "This cannot be undone. A copy that you exported or downloaded stays.",
    "Das lässt sich nicht rückgängig machen. Eine exportierte oder heruntergeladene Kopie bleibt.",
  ],
  keep: ["Keep it", "Behalten"],
  deleted: ["Capture deleted", "Mitschnitt gelöscht"],
});

@define("brain-captures")
export class BrainCaptures extends PanelElement {
  static override styles = [
    PanelElement.styles,
    listStyles,
    css`
      h3 {
        font-weight: 400;
      }
      .warning {
        align-items: flex-start;
        margin: 8px 0;
      }
      .warning svg {
        color: var(--caution);
      }
      li.row {
        padding: 8px 0;
        row-gap: 0;
      }
      li .grow {
        flex-basis: 240px;
      }
      li .row {
        gap: 0;
        margin-left: auto;
      }
    `,
  ];

  private readonly live = new Live<Listing>(this, "capture");
  @state() private doomed?: Row;
  @query("h3") private heading!: HTMLElement;

  private async save({ id }: Row): Promise<void> {
    await this.attempt(async () => {
      const capture = await this.session.call<object>("capture/get", { capture_id: id });
      download(`${id}.json`, `${JSON.stringify(capture, null, 2)}\n`, "application/json");
    });
  }

  private async export({ id }: Row): Promise<void> {
    await this.attempt(async () => {
      const copy = await this.session.call<{ path: string }>("capture/export", { capture_id: id });
      toast({ text: t("exported", copy) });
    });
  }

  private async delete({ id, title }: Row): Promise<void> {
    this.doomed = undefined;
    await this.attempt(async () => {
      await this.session.call("capture/delete", { capture_id: id });
      toast({ text: t("deleted"), about: title });
      this.heading.focus();
    });
  }

  override render(): unknown {
    const drawList = ({ captures }: Listing): unknown =>
      captures.length
        ? html`<ul class="plain rows">
            ${repeat(
              captures,
              ({ id }) => id,
              (row) => this.drawRow(row),
            )}
          </ul>`
        : html`<p class="muted">${t("none")}</p>`;
    const problem = this.live.value?.problem;
    return html`<h3 tabindex="-1">${t("title")}</h3>
      <div class="warning row">
        ${icon(mdiAlertOutline)}
        <p class="grow">${t("warning")}</p>
      </div>
      ${problem ? html`<p class="error" role="status">${problem}</p>` : nothing}
      ${whenReady(this.live, drawList, 1)} ${this.doomed ? this.drawQuestion(this.doomed) : nothing}`;
  }

  private drawRow(row: Row): unknown {
    const { id, findings: count, labelled } = row;
    const outcome = t(row.error ? "failed" : count ? "findings" : "no_findings", {
      count,
      labelled,
    });
    return html`<li class="row wrap">
      <div class="grow" id="about-${id}">
        <p>${row.title}</p>
        <p class="muted">${absolute(this.session.hass, row.at)} · ${outcome}</p>
      </div>
      <div class="row wrap" role="group" aria-labelledby="about-${id}">
        <button @click=${() => this.save(row)}>${t("download")}</button>
        <button @click=${() => this.export(row)}>${t("export")}</button>
        <button @click=${() => (this.doomed = row)}>${t("delete")}</button>
      </div>
    </li>`;
  }

  private drawQuestion(row: Row): unknown {
    const close = (): void => (this.doomed = undefined);
    return html`<brain-dialog heading=${t("sure")} @dismissed=${close}>
      <div class="stack">
        <p>${row.title} · ${absolute(this.session.hass, row.at)}</p>
        <p class="muted">${t("final")}</p>
      </div>
      <button slot="actions" @click=${close}>${t("keep")}</button>
      <button slot="actions" class="primary" @click=${() => this.delete(row)}>
        ${t("delete")}
      </button>
    </brain-dialog>`;
  }
}
