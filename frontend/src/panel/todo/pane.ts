import { mdiCheckAll, mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { answerTaken } from "../../core/vocabulary";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import "../../ui/entry";
import { KeepFocus } from "../../ui/focus";
import { icon } from "../../ui/icon";
import { notice, whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import "./chore-dialog";
import type { Chore, Listed, TodoList } from "./model";
import { choreRow, findingRow, rowStyles } from "./rows";
import { listStyles } from "../../ui/list-styles";
import { Ticks } from "../../ui/ticks";

const MINUTE_MS = 60_000;
const MAX_LENGTH = 500;

const t = texts({
  field: ["Add a to-do", "Neues To-do"],
  add: ["Add", "Hinzufügen"],
  there: ["That is on the list already", "Das steht schon auf der Liste"],
  findings: ["From the findings", "Aus den Befunden"],
  chores: ["Your own", "Deine eigenen"],
  done: ["Done ({count})", "Erledigt ({count})"],
  clear: ["Clear done", "Erledigte löschen"],
  ticked: ["Done: {text}", "Erledigt: {text}"],
  removed: [
    { one: "To-do deleted", other: "{count} to-dos deleted" },
    { one: "To-do gelöscht", other: "{count} To-dos gelöscht" },
  ],
  empty: ["Nothing to do", "Nichts zu tun"],
  empty_text: [
    "Add something above, or answer a finding with “Add to list”.",
    "Trag oben etwas ein, oder beantworte einen Befund mit „Auf die Liste“.",
  ],
  help: [
    "This is brAIn's list under To-do lists in Home Assistant. There it also has the findings that still wait for an answer.",
    "Das ist brAIns Liste unter To-do-Listen in Home Assistant. Dort stehen auch die Befunde, die noch auf eine Antwort warten.",
  ],
});

@define("brain-todo-pane")
export class TodoPane extends Pane {
  static override styles = [
    Pane.styles,
    listStyles,
    rowStyles,
    css`
      .fold {
        justify-content: space-between;
      }
    `,
  ];

  @state() private unfolded = false;
  @state() private editing?: Chore;

  private readonly list = new Live<TodoList>(this, "todo");
  private readonly ticks = new Ticks<TodoList>(this);
  private clock?: number;

  constructor() {
    super();
    new KeepFocus(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A chore falls overdue with no event to say so.
    this.clock = window.setInterval(() => this.requestUpdate(), MINUTE_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.clock);
  }

  override render(): unknown {
    const { editing } = this;
    return html`${whenReady(this.list, (list) => this.draw(this.ticks.held ?? list))}
    ${
      editing
        ? html`<brain-chore-dialog
            .session=${this.session}
            .chore=${editing}
            @dismissed=${() => (this.editing = undefined)}
            @delete=${() => this.delete([editing])}
          ></brain-chore-dialog>`
        : nothing
    }`;
  }

  private draw(list: TodoList): unknown {
    const open = list.chores.filter(({ done }) => !done);
    const done = list.chores.filter(({ done }) => done);
    const finding = (one: Listed): unknown =>
      findingRow(one, this.ticks.has(one.id), () => this.tickFinding(list, one));
    const chore = (one: Chore): unknown =>
      choreRow(this.session.hass, one, one.done !== this.ticks.has(one.id), {
        tick: () => this.tickChore(list, one),
        edit: () => (this.editing = one),
      });
    return html`<div class="stack" tabindex="-1">
      <brain-entry
        .label=${t("field")}
        .action=${t("add")}
        .longest=${MAX_LENGTH}
        .take=${(text: string) => this.add(text)}
      ></brain-entry>
      ${drawRows(open, chore, list.findings.length ? t("chores") : "")}
      ${drawRows(list.findings, finding, t("findings"))}
      ${
        open.length + list.findings.length
          ? nothing
          : notice({ icon: mdiCheckAll, tone: "ok", title: t("empty"), text: t("empty_text") })
      }
      ${done.length ? this.drawFold(done) : nothing} ${drawRows(this.unfolded ? done : [], chore)}
      <p class="muted help">${t("help")}</p>
    </div>`;
  }

  private drawFold(done: Chore[]): unknown {
    const { unfolded } = this;
    return html`<div class="fold row wrap">
      <button aria-expanded=${unfolded} @click=${() => (this.unfolded = !unfolded)}>
        ${icon(unfolded ? mdiChevronUp : mdiChevronDown)} ${t("done", { count: done.length })}
      </button>
      <button @click=${() => this.delete(done)}>${t("clear")}</button>
    </div>`;
  }

  private add(text: string): Promise<boolean> {
    return this.attempt(async () => {
      const { added } = await this.session.call<{ added: boolean }>("todo/add", { text });
      if (!added) toast({ text: t("there") });
    });
  }

  private tickFinding(list: TodoList, { id }: Listed): Promise<void> {
    return this.ticks.flip(list, id, () =>
      this.attempt(async () => {
        await this.session.call("findings/answer", { finding_id: id, answer: "fixed" });
        const undo = (): Promise<null> =>
          this.session.call("findings/take_back", { finding_ids: [id] });
        toast({ text: answerTaken("fixed", { count: 1 }), undo });
      }),
    );
  }

  private tickChore(list: TodoList, { id, text, done }: Chore): Promise<void> {
    const set = (to: boolean): Promise<null> =>
      this.session.call("todo/update", { chore_id: id, done: to });
    return this.ticks.flip(list, id, () =>
      this.attempt(async () => {
        await set(!done);
        if (!done) toast({ text: t("ticked", { text }), undo: () => set(false) });
      }),
    );
  }

  private async delete(chores: Chore[]): Promise<void> {
    const fields = { chore_ids: chores.map(({ id }) => id) };
    this.editing = undefined;
    if (!(await this.attempt(() => this.session.call("todo/remove", fields)))) return;
    const undo = (): Promise<null> => this.session.call("todo/restore", fields);
    toast({ text: t("removed", { count: chores.length }), undo });
  }
}

function drawRows<Item extends { id: string }>(
  items: Item[],
  draw: (item: Item) => unknown,
  heading = "",
): unknown {
  if (!items.length) return nothing;
  return html`${heading ? html`<h2 class="group">${heading}</h2>` : nothing}
    <ul class="plain card rows">
      ${repeat(items, ({ id }) => id, draw)}
    </ul>`;
}
