import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { css, html, nothing } from "lit";
import { query, state } from "lit/decorators.js";

import { copy } from "../../core/clipboard";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Fetched } from "../../ui/fetched";
import { icon } from "../../ui/icon";
import { CardDialog } from "./card-dialog";
import "./place-dialog";

const t = texts({
  heading: ["Share this card", "Diese Karte teilen"],
  dashboard: ["On a dashboard", "Auf einem Dashboard"],
  everyone: [
    "Everyone who can open the dashboard sees the card.",
    "Wer das Dashboard öffnen kann, sieht die Karte.",
  ],
  view: ["Dashboard and view", "Dashboard und Ansicht"],
  default: ["Overview", "Übersicht"],
  numbered: ["View {number}", "Ansicht {number}"],
  add: ["Add…", "Hinzufügen …"],
  nowhere: [
    "Your dashboards are generated or kept in YAML, so brAIn cannot add to them.",
    "Deine Dashboards werden erzeugt oder in YAML geführt, darum kann brAIn nichts hinzufügen.",
  ],
  paste: ["Or paste this into one:", "Oder füge dies in eines ein:"],
  copy: ["Copy", "Kopieren"],
  copied: ["Copied", "Kopiert"],
  page: ["As a page", "Als Seite"],
  public: [
    "Anyone who has its address and can reach Home Assistant can read it, with no login.",
    "Wer ihre Adresse kennt und Home Assistant erreicht, kann sie ohne Anmeldung lesen.",
  ],
  publish: ["Publish", "Veröffentlichen"],
  withdraw: ["Take it down", "Zurückziehen"],
  whole: ["Open the page", "Seite öffnen"],
  chart: ["Chart alone", "Nur Diagramm"],
});

interface Place {
  url_path: string;
  view: number;
  dashboard_title: string | null;
  view_title: string | null;
}

function nameOf({ dashboard_title, view_title, view }: Place): string {
  return `${dashboard_title ?? t("default")} › ${view_title ?? t("numbered", { number: view + 1 })}`;
}

@define("brain-share-dialog")
export class BrainShareDialog extends CardDialog {
  static override styles = [
    CardDialog.styles,
    css`
      .yaml {
        align-items: start;
        padding-left: 12px;
        border-radius: 8px;
        background: var(--wash);
      }
      code {
        padding: 10px 0;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
      * + h3 {
        margin-top: 12px;
      }
    `,
  ];

  @state() private place?: Place;
  @state() private copied?: string;
  @query("select") private select!: HTMLSelectElement;

  private readonly places = new Fetched<{ places: Place[] }>(this, 1);

  override render(): unknown {
    const { place, card } = this;
    if (place) {
      return html`<brain-place-dialog
        .session=${this.session}
        .placing=${{ card_id: card.id, url_path: place.url_path, view: place.view }}
        .where=${nameOf(place)}
      ></brain-place-dialog>`;
    }
    return html`<brain-dialog heading=${t("heading")}>
      <div class="stack">
        <h3>${t("dashboard")}</h3>
        <p class="muted">${t("everyone")}</p>
        ${this.places.draw(
          "",
          () => this.session.call("cards/places"),
          ({ places }) => this.drawPlaces(places),
        )}
        <p>${t("paste")}</p>
        ${this.drawYaml(`type: custom:brain-insight-card\ncard: ${card.id}`)}
        <h3>${t("page")}</h3>
        <p class="muted">${t("public")}</p>
        ${this.drawPage()} ${this.drawError()}
      </div>
    </brain-dialog>`;
  }

  private drawPlaces(places: Place[]): unknown {
    if (!places.length) return html`<p>${t("nowhere")}</p>`;
    return html`<div class="row">
      <select class="grow" aria-label=${t("view")}>
        ${places.map((place) => html`<option>${nameOf(place)}</option>`)}
      </select>
      <button class="primary" @click=${() => (this.place = places[this.select.selectedIndex])}>
        ${t("add")}
      </button>
    </div>`;
  }

  private drawPage(): unknown {
    const { published, explains } = this.card;
    if (!published) {
      return html`<div>
        <button class="tonal" @click=${() => this.send("publish")}>${t("publish")}</button>
      </div>`;
    }
    const link = (name: "whole" | "chart", href: string): unknown =>
      html`<a class="button" href=${href} target="_blank" rel="noreferrer">${t(name)}</a>`;
    return html`${this.drawYaml(`type: iframe\nurl: ${published.card}\naspect_ratio: 150%\ngrid_options: {rows: 11}`)}
      <div class="row wrap" style="gap: 0">
        ${link("whole", published.card)} ${explains ? nothing : link("chart", published.chart)}
        <button class="danger" @click=${() => this.send("withdraw")}>${t("withdraw")}</button>
      </div>`;
  }

  private drawYaml(yaml: string): unknown {
    const done = this.copied === yaml;
    const press = async ({ currentTarget }: Event): Promise<void> => {
      const near = (currentTarget as Element).parentElement ?? undefined;
      if (await copy(yaml, near)) this.copied = yaml;
    };
    return html`<div class="yaml row">
      <code class="grow">${yaml}</code>
      <button class="icon" aria-label=${t(done ? "copied" : "copy")} @click=${press}>
        ${icon(done ? mdiCheck : mdiContentCopy)}
      </button>
    </div>`;
  }
}
