import { mdiBroom, mdiCheck } from "@mdi/js";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { notice, whenReady } from "../../ui/states";
import "./tidy-table";
import { UpkeepView } from "./view";
import type { Table, Tidy } from "./wire";

const t = texts({
  title: ["Tidy names and rooms", "Namen und Räume aufräumen"],
  text: [
    "Claude proposes clearer names, rooms for what has none, and aliases for Assist. You tick what you like. Entity ids stay as they are.",
    "Claude schlägt klarere Namen vor, Räume für alles ohne Raum und Aliasse für Assist. Du wählst aus, was dir gefällt. Entitäts-IDs bleiben, wie sie sind.",
  ],
  first: ["Propose", "Vorschlagen"],
  again: ["Propose again", "Neu vorschlagen"],
  next: ["Look at the next", "Die nächsten ansehen"],
  working: ["Claude is going through the names…", "Claude geht die Namen durch …"],
  batch: [
    "Claude is going through the names: part {batch} of {batches}…",
    "Claude geht die Namen durch: Teil {batch} von {batches} …",
  ],
  looked: [
    { one: "One entity looked at · {when}", other: "{count} entities looked at · {when}" },
    { one: "Eine Entität angesehen · {when}", other: "{count} Entitäten angesehen · {when}" },
  ],
  left: [
    "Entities still to look at: {count}. Apply what you want first, as the next table replaces this one.",
    "Noch nicht angesehene Entitäten: {count}. Übernimm zuerst, was du willst, denn die nächste Tabelle ersetzt diese.",
  ],
  none: ["Nothing to tidy", "Nichts aufzuräumen"],
  help: [
    "Protected entities, locks, alarms, doors and gates are left alone.",
    "Geschützte Entitäten, Schlösser, Alarmanlagen, Türen und Tore bleiben unberührt.",
  ],
});

@define("brain-tidy")
export class TidyView extends UpkeepView {
  private readonly live = new Live<Tidy>(this, "upkeep/tidy");

  override render(): unknown {
    return whenReady(this.live, (tidy) => {
      const { table } = tidy;
      const [batch, batches] = tidy.progress ?? [1, 1];
      const words = {
        icon: mdiBroom,
        title: t("title"),
        text: t("text"),
        first: t("first"),
        again: t(table?.left ? "next" : "again"),
        working: t(batches > 1 ? "batch" : "working", { batch, batches }),
      };
      const last = table
        ? t("looked", { count: table.looked_at, when: relative(this.session.hass, table.at) })
        : undefined;
      return html`<div class="stack">
        ${this.drawHead("tidy", tidy, words, last)} ${table ? this.drawTable(table) : nothing}
      </div>`;
    });
  }

  private drawTable({ at, rows, left }: Table): unknown {
    // A tick is for one proposal, so a new table starts with none.
    const table = keyed(
      at,
      html`<brain-tidy-table .session=${this.session} .rows=${rows}></brain-tidy-table>`,
    );
    return html`${left ? html`<p class="remark info">${t("left", { count: left })}</p>` : nothing}
      ${rows.length ? table : notice({ icon: mdiCheck, title: t("none"), tone: "ok" })}
      <p class="help muted">${t("help")}</p>`;
  }
}
