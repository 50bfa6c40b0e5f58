import { mdiContentCopy, mdiOpenInNew } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { copy } from "../../core/clipboard";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { UpkeepView } from "./view";

const t = texts({
  private: ["Not published", "Nicht veröffentlicht"],
  public: ["Published", "Veröffentlicht"],
  about: [
    "Whoever has the link and can reach this Home Assistant can read the book and each later edition, with no login.",
    "Wer den Link hat und dieses Home Assistant erreicht, kann das Buch und jede spätere Fassung ohne Anmeldung lesen.",
  ],
  publish: ["Publish", "Veröffentlichen"],
  link: ["Link to the house book", "Link zum Hausbuch"],
  copy: ["Copy", "Kopieren"],
  copied: ["Link copied", "Link kopiert"],
  not_copied: [
    "Select the link and copy it by hand.",
    "Markiere den Link und kopiere ihn von Hand.",
  ],
  open: ["Open", "Öffnen"],
  revoke: ["Revoke", "Widerrufen"],
  revoked: ["The link no longer works", "Der Link funktioniert nicht mehr"],
  delete: ["Delete the book…", "Buch löschen …"],
  sure: ["Delete the house book?", "Das Hausbuch löschen?"],
  sure_text: [
    "Its link stops working, and it is no longer rewritten. You can have a new one written at any time.",
    "Sein Link funktioniert dann nicht mehr, und es wird nicht mehr neu geschrieben. Du kannst jederzeit ein neues schreiben lassen.",
  ],
  keep: ["Keep it", "Behalten"],
  confirm: ["Delete", "Löschen"],
});

/** Publishes the book, revokes its link, or deletes it. */
@define("brain-book-sharing")
export class BookSharing extends UpkeepView {
  static override styles = [
    UpkeepView.styles,
    css`
      section h2 {
        font-size: 16px;
        font-weight: 500;
      }
      section .row {
        gap: 4px;
      }
    `,
  ];

  @property({ attribute: false }) path: string | null = null;
  @state() private deleting = false;

  override render(): unknown {
    const { path } = this;
    return html`<div class="stack">
        <section class="card stack">
          <h2>${t(path ? "public" : "private")}</h2>
          <p class="muted">${t("about")}</p>
          ${path ? this.drawLink(location.origin + path) : html`<div><button class="tonal" @click=${() => this.send("book/publish")}>${t("publish")}</button></div>`}
        </section>
        <button class="more danger" @click=${() => (this.deleting = true)}>${t("delete")}</button>
      </div>
      ${this.deleting ? this.drawQuestion() : nothing}`;
  }

  private drawLink(link: string): unknown {
    return html`<input readonly aria-label=${t("link")} .value=${link} />
      <div class="row wrap">
        <button class="tonal" @click=${() => this.copy(link)}>
          ${icon(mdiContentCopy)}${t("copy")}
        </button>
        <a class="button" href=${link} target="_blank" rel="noreferrer"
          >${icon(mdiOpenInNew)}${t("open")}</a
        >
        <button class="danger" @click=${this.revoke}>${t("revoke")}</button>
      </div>`;
  }

  private drawQuestion(): unknown {
    const close = (): boolean => (this.deleting = false);
    return html`<brain-dialog heading=${t("sure")} @dismissed=${close}>
      <p>${t("sure_text")}</p>
      <button slot="actions" @click=${close}>${t("keep")}</button>
      <button slot="actions" class="danger" @click=${this.delete}>${t("confirm")}</button>
    </brain-dialog>`;
  }

  private async copy(link: string): Promise<void> {
    const copied = await copy(link, this.renderRoot);
    toast({ text: t(copied ? "copied" : "not_copied"), failed: !copied });
  }

  private async revoke(): Promise<void> {
    if (await this.send("book/revoke")) toast({ text: t("revoked") });
  }

  private async delete(): Promise<void> {
    this.deleting = false;
    await this.send("book/delete");
  }
}
