import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire, navigate } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { toast } from "../../ui/toast";
import { addressOf, command, NEW } from "./model";
import type { Deleted } from "./wire";
import { titleOf } from "./words";

const t = texts({
  deleted: [
    { one: "Conversation deleted", other: "{count} conversations deleted" },
    { one: "Unterhaltung gelöscht", other: "{count} Unterhaltungen gelöscht" },
  ],
  skipped: [
    { one: "1 is still open, and was kept", other: "{count} are still open, and were kept" },
    { one: "1 ist noch offen und bleibt", other: "{count} sind noch offen und bleiben" },
  ],
  in_terminal: [
    "The terminal has that open. End it there first, with /exit.",
    "Das ist im Terminal geöffnet. Beende es zuerst dort, mit /exit.",
  ],
  not_restored: [
    "Not all of it could be put back: the trash keeps things only for a short while.",
    "Nicht alles ließ sich zurückholen: Der Papierkorb hebt nur kurz auf.",
  ],
  question: ["Close and delete?", "Schließen und löschen?"],
  open: [
    { one: "This conversation is still open:", other: "These conversations are still open:" },
    { one: "Diese Unterhaltung ist noch offen:", other: "Diese Unterhaltungen sind noch offen:" },
  ],
  loses: [
    "Closing ends the answer that is being written, and Undo does not bring that back.",
    "Schließen beendet die Antwort, die gerade entsteht, und Rückgängig holt sie nicht zurück.",
  ],
  keep: ["Keep", "Behalten"],
  close: ["Close and delete", "Schließen und löschen"],
});

/** Deletes conversations with an Undo, and asks before it closes any that are open. */
@define("brain-ask-trash")
export class Trash extends PanelElement {
  @property() current = "";
  @state() private open: Deleted["skipped"] = [];

  async discard(conversations: string[], close = false): Promise<void> {
    this.open = [];
    await this.attempt(async () => {
      const fields = { conversations, close };
      const { deleted, skipped } = await command(this.session, "chat/delete", fields);
      const closable = close ? [] : skipped.filter(({ mark }) => mark !== "terminal");
      if (deleted.length) this.report(deleted, skipped.length);
      else if (closable.length) this.open = closable;
      else if (skipped.length) toast({ text: t("in_terminal"), failed: true });
    });
    // The sheet would cover the toast.
    if (!this.open.length) fire(this, "discarded");
  }

  private report(conversations: string[], skipped: number): void {
    const left = conversations.find((id) => id === this.current);
    if (left) navigate(addressOf(NEW), { replace: true });
    toast({
      text: t("deleted", { count: conversations.length }),
      about: skipped ? t("skipped", { count: skipped }) : undefined,
      undo: async () => {
        const { restored } = await command(this.session, "chat/restore", { conversations });
        if (restored.length < conversations.length) throw new Error(t("not_restored"));
        if (left && this.isConnected && this.current === NEW) navigate(addressOf(left));
      },
    });
  }

  override render(): unknown {
    const { open } = this;
    if (!open.length) return nothing;
    const keep = (): void => void (this.open = []);
    const close = (): Promise<void> =>
      this.discard(
        open.map(({ id }) => id),
        true,
      );
    return html`<brain-dialog heading=${t("question")} @dismissed=${keep}>
      <div class="stack">
        <p>${t("open", { count: open.length })}</p>
        <ul>
          ${open.map((one) => html`<li>${titleOf(one)}</li>`)}
        </ul>
        ${open.some(({ mark }) => mark !== "live") ? html`<p>${t("loses")}</p>` : nothing}
      </div>
      <button slot="actions" @click=${keep}>${t("keep")}</button>
      <button slot="actions" class="primary" @click=${close}>${t("close")}</button>
    </brain-dialog>`;
  }
}
