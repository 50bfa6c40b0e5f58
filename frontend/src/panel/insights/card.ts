import {
  mdiAutoFix,
  mdiDeleteOutline,
  mdiHistory,
  mdiRefresh,
  mdiShareVariantOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import "../../insight/current";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import type { Card, Progress } from "./wire";

export type Dialog = "refine" | "share" | "history";

const t = texts({
  waiting: ["Waiting for its turn", "Wartet, bis sie dran ist"],
  looking: ["Claude is looking into it", "Claude sieht nach"],
  writing: ["Claude is writing", "Claude schreibt"],
  retrying: ["Trying again from a summary", "Neuer Versuch aus einer Übersicht"],
  checking: ["Checking the reply", "Die Antwort wird geprüft"],
  looks: [
    { one: "1 look-up", other: "{count} look-ups" },
    { one: "1 Abfrage", other: "{count} Abfragen" },
  ],
  stop: ["Stop", "Abbrechen"],
  stays: ["The card below is the last good one.", "Die Karte darunter ist die letzte gute."],
  again: ["Try again", "Erneut versuchen"],
  regenerate: ["Regenerate", "Neu erstellen"],
  refine: ["Refine", "Anpassen"],
  share: ["Share", "Teilen"],
  history: ["Earlier versions", "Frühere Fassungen"],
  delete: ["Delete", "Löschen"],
  deleted: ["Card deleted", "Karte gelöscht"],
  recurring: ["Keep up to date", "Aktuell halten"],
  published: ["Published", "Veröffentlicht"],
});

/** A card in the panel. It fires `open` for a dialog. */
@define("brain-insight-item")
export class BrainInsightItem extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      article.card {
        padding-bottom: 4px;
      }
      .question {
        font-size: 13px;
        margin-bottom: -8px;
      }
      .remark.row {
        padding: 2px 4px 2px 12px;
      }
      .remark p {
        min-width: 55%;
        padding: 6px 0;
      }
      footer.row {
        gap: 0;
        margin: 0 -8px;
        border-top: 1px solid var(--line);
      }
      footer button:not(.icon) {
        padding: 0 8px;
      }
      footer .icon {
        color: var(--muted);
      }
      footer label.choice {
        flex: 1;
        gap: 8px;
        min-width: max-content;
        padding-left: 8px;
      }
      .wheel {
        flex: none;
        width: 18px;
        height: 18px;
        border: 2px solid var(--accent);
        border-right-color: transparent;
        border-radius: 50%;
      }
      @media (prefers-reduced-motion: no-preference) {
        .wheel {
          animation: turn 1s linear infinite;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
    `,
  ];

  @property({ attribute: false }) card!: Card;

  override render(): unknown {
    const { id, name, question, version, progress, error } = this.card;
    return html`<article class="card stack" aria-label=${version?.title ?? name}>
      ${version ? nothing : html`<h3>${name}</h3>`}
      ${progress ? this.drawProgress(progress) : error && this.drawError(error)}
      ${version && question ? html`<p class="muted question">${question}</p>` : nothing}
      ${
        version &&
        html`<brain-current-insight
          .session=${this.session}
          .card=${id}
          .version=${version}
        ></brain-current-insight>`
      }
      ${this.drawFooter()}
    </article>`;
  }

  private drawProgress({ step, looks }: Progress): unknown {
    const count = looks && step === "looking" ? ` · ${t("looks", { count: looks })}` : "";
    return html`<div class="remark info row">
      <span class="wheel"></span>
      <p class="grow" role="status">${t(step)}${count}</p>
      <button @click=${() => this.send("stop")}>${t("stop")}</button>
    </div>`;
  }

  private drawError(error: string): unknown {
    const { version, wish, keep } = this.card;
    const again = (): Promise<boolean> =>
      wish ? this.send("refine", { wish, keep }) : this.send("regenerate");
    return html`<div class="remark warning row wrap">
      <p class="grow" role="alert">${error} ${version ? t("stays") : nothing}</p>
      <button @click=${again}>${t("again")}</button>
    </div>`;
  }

  private drawFooter(): unknown {
    const { version, progress, recurring, explains, earlier, published } = this.card;
    const open = (dialog: Dialog) => (): void => fire(this, "open", [dialog, this.card.id]);
    const small = (name: "history" | "delete", path: string, run: () => unknown): unknown =>
      html`<button class="icon" aria-label=${t(name)} title=${t(name)} @click=${run}>
        ${icon(path)}
      </button>`;
    return html`<footer class="row wrap">
      <div class="row wrap" style="gap: 0" ?hidden=${!version}>
        <button ?disabled=${Boolean(progress)} @click=${() => this.send("regenerate")}>
          ${icon(mdiRefresh)}${t("regenerate")}
        </button>
        <button ?disabled=${Boolean(progress)} @click=${open("refine")}>
          ${icon(mdiAutoFix)}${t("refine")}
        </button>
        <button @click=${open("share")}>
          ${icon(mdiShareVariantOutline)}${t(published ? "published" : "share")}
        </button>
      </div>
      <div class="row" style="flex: 1; gap: 0; justify-content: end">
        <label class="choice" ?hidden=${explains}>
          <input
            type="checkbox"
            .checked=${live(recurring)}
            @change=${() => this.send("set", { recurring: !recurring })}
          />
          ${t("recurring")}
        </label>
        ${earlier ? small("history", mdiHistory, open("history")) : nothing}
        ${small("delete", mdiDeleteOutline, () => this.delete())}
      </div>
    </footer>`;
  }

  private async send(name: string, fields: object = {}): Promise<boolean> {
    const sent = await this.attempt(() =>
      this.session.call(`cards/${name}`, { card_id: this.card.id, ...fields }),
    );
    if (!sent) this.requestUpdate();
    return sent;
  }

  private async delete(): Promise<void> {
    const { session, card } = this;
    if (!(await this.send("delete"))) return;
    const undo = (): Promise<unknown> => session.call("cards/put_back", { card_id: card.id });
    toast({ text: t("deleted"), about: card.version?.title ?? card.name, undo });
  }
}
