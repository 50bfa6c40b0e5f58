import {
  mdiArrowLeft,
  mdiCheckboxMultipleMarkedOutline,
  mdiCheckCircleOutline,
  mdiClockOutline,
  mdiHomeSearchOutline,
  mdiMagnify,
  mdiRefresh,
} from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { query, state } from "lit/decorators.js";

import { navigate } from "../../core/hass";
import { Live } from "../../core/live";
import type { Summary } from "../../core/summary";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { icon } from "../../ui/icon";
import { notice, whenReady } from "../../ui/states";
import { ROOT } from "../routes";
import "./correction-dialog";
import "./filters";
import "./fix-dialog";
import "./guesses";
import "./list";
import type { BrainFindingList } from "./list";
import {
  inView,
  matching,
  merge,
  NO_FILTER,
  type AppliedFix,
  type Filter,
  type Finding,
  type Findings,
  type ListView,
} from "./model";
import "./picking";
import { notePlace, recallPlace } from "./place";
import "./plan-dialog";
import "./records";
import "./why";

const NO_FIXES: AppliedFix[] = [];

const t = texts({
  checking: ["Checking the house…", "Das Haus wird geprüft …"],
  checked: ["Checked {time}", "Geprüft {time}"],
  check: ["Check now", "Jetzt prüfen"],
  select: ["Select", "Auswählen"],
  first: ["Looking at your house", "brAIn sieht sich dein Haus an"],
  first_text: [
    "The first check runs as soon as Home Assistant has started.",
    "Die erste Prüfung läuft, sobald Home Assistant gestartet ist.",
  ],
  waiting: ["Nothing needs you", "Nichts wartet auf dich"],
  waiting_text: [
    "brAIn keeps checking, and what it finds appears here.",
    "brAIn prüft weiter. Was es findet, erscheint hier.",
  ],
  snoozed: ["Nothing is dismissed", "Nichts ist zurückgestellt"],
  snoozed_text: [
    "A dismissed finding waits here for one to seven days.",
    "Ein zurückgestellter Befund wartet hier ein bis sieben Tage.",
  ],
  held: ["Nothing is held back", "Nichts ist zurückgehalten"],
  held_text: [
    "What the Resident takes for a false alarm waits here for two weeks, with its reason.",
    "Was der Mitbewohner für einen Fehlalarm hält, wartet hier mit Begründung zwei Wochen.",
  ],
  holding: ["Held back by Claude: {count}", "Von Claude zurückgehalten: {count}"],
  no_match: ["No finding matches", "Kein Befund passt"],
  clear: ["Clear the filter", "Filter zurücksetzen"],
  ended: ["This finding has ended", "Dieser Befund ist erledigt"],
  ended_text: [
    "It was answered, or the fault is gone.",
    "Er wurde beantwortet, oder der Fehler ist weg.",
  ],
  all: ["All findings", "Alle Befunde"],
});

type Dialog = "fix" | "plan" | "correct";

/** Its path is empty, a finding's id, or that and `/fix`. */
@define("brain-findings-pane")
export class BrainFindingsPane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      .status.row {
        gap: 0;
        margin: -8px -4px -4px 4px;
      }
      .status button {
        padding: 0 8px;
        white-space: nowrap;
      }
      .back {
        justify-self: start;
      }
    `,
  ];

  @state() private filter: Filter = recallPlace()?.filter ?? NO_FILTER;
  @state() private picked?: ReadonlySet<string>;
  @state() private dialog?: { kind: Dialog; finding: Finding };
  @query("brain-finding-list") private list?: BrainFindingList;

  private start = recallPlace()?.finding;
  private readonly findings = new Live(this, "findings", merge);
  private readonly summary = new Live<Summary>(this, "summary");
  private readonly applied = new Live<{ fixes: AppliedFix[] }>(this, "fixes");

  private get fixes(): AppliedFix[] {
    return this.applied.value?.fixes ?? NO_FIXES;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("path") && !this.path) this.dialog = undefined;
    const [id = "", action] = this.path.split("/");
    if (action !== "fix" || !this.findings.value) return;
    const finding = this.findings.value.all.find((one) => one.id === id);
    if (finding?.fix) this.dialog ??= { kind: "fix", finding };
    // Going back to this page must not open the dialog again.
    navigate(`${ROOT}/findings/${id}`, { replace: true });
  }

  override render(): unknown {
    const [id] = this.path.split("/");
    return html`<div
        class="stack"
        @fix=${this.openDialog}
        @plan=${this.openDialog}
        @correct=${this.openDialog}
        @pick=${this.pick}
        @click=${(event: Event) => notePlace(event, this.filter)}
        @picked=${(event: CustomEvent<Set<string> | null>) => (this.picked = event.detail ?? undefined)}
        @filter=${(event: CustomEvent<Filter>) => {
          [this.filter, this.start] = [event.detail, undefined];
        }}
      >
        ${whenReady(this.findings, (findings) => (id ? this.drawOne(findings, id) : this.drawAll(findings)))}
      </div>
      <div @dismissed=${this.closeDialog}>${this.drawDialog()}</div>`;
  }

  private drawOne({ all }: Findings, id: string): unknown {
    const found = all.filter((one) => one.id === id);
    return html`<a class="button back" href="${ROOT}/findings">${icon(mdiArrowLeft)}${t("all")}</a>
      ${
        found.length
          ? html`<brain-finding-list
              open
              .session=${this.session}
              .findings=${found}
              .fixes=${this.fixes}
            ></brain-finding-list>`
          : notice({
              icon: mdiCheckCircleOutline,
              tone: "ok",
              title: t("ended"),
              text: t("ended_text"),
            })
      }`;
  }

  private drawAll(findings: Findings): unknown {
    const { session, filter } = this;
    if (this.summary.value?.ever_checked === false && !findings.all.length) {
      return notice({ icon: mdiHomeSearchOutline, title: t("first"), text: t("first_text") });
    }
    const { view } = filter;
    const there = inView(findings.all, view);
    const shown = matching(there, filter);
    return html`${this.drawStatus(shown.length > 1 && view !== "held" && !this.picked)}
      ${view === "waiting" && this.summary.value?.guesses ? html`<brain-guesses .session=${session}></brain-guesses>` : nothing}
      <brain-finding-filters
        .session=${session}
        .findings=${findings}
        .filter=${filter}
        .fixes=${this.fixes.length}
      ></brain-finding-filters>
      ${
        view === "waiting" || view === "snoozed" || view === "held"
          ? shown.length
            ? this.drawList(shown)
            : this.drawNone(view, there.length > 0, inView(findings.all, "held").length)
          : view === "why"
            ? html`<brain-why .session=${session} .about=${filter.words}></brain-why>`
            : html`<brain-finding-records
                .session=${session}
                .findings=${findings}
                .fixes=${this.fixes}
                .view=${view}
              ></brain-finding-records>`
      }`;
  }

  private drawStatus(canPick: boolean): unknown {
    const { checking, checked_at } = this.summary.value ?? {};
    const time =
      checked_at &&
      absolute(this.session.hass, checked_at, {
        weekday: "short",
        hour: "numeric",
        minute: "2-digit",
      });
    const check = (): Promise<unknown> => this.session.call("findings/check");
    return html`<div class="status row">
      <p class="grow muted">${checking ? t("checking") : time && t("checked", { time })}</p>
      <button @click=${() => this.attempt(check)}>${icon(mdiRefresh)}${t("check")}</button>
      <button ?hidden=${!canPick} @click=${() => (this.picked = new Set())}>
        ${icon(mdiCheckboxMultipleMarkedOutline)}${t("select")}
      </button>
    </div>`;
  }

  private drawList(shown: Finding[]): unknown {
    const { session, picked } = this;
    return html`${
        picked
          ? html`<brain-finding-picking
              .session=${session}
              .findings=${shown}
              .picked=${picked}
            ></brain-finding-picking>`
          : nothing
      }
      <brain-finding-list
        .session=${session}
        .findings=${shown}
        .picked=${picked}
        .fixes=${this.fixes}
        .start=${this.start}
      ></brain-finding-list>`;
  }

  private drawNone(view: ListView, isFiltered: boolean, held: number): unknown {
    if (isFiltered) {
      const clear = (): Filter => (this.filter = { ...NO_FILTER, view });
      const action = html`<button class="tonal" @click=${clear}>${t("clear")}</button>`;
      return notice({ icon: mdiMagnify, title: t("no_match"), action });
    }
    if (view === "waiting" && this.summary.value?.guesses) return nothing;
    const words = { title: t(view), text: t(`${view}_text`) };
    if (view !== "waiting") return notice({ icon: mdiClockOutline, ...words });
    const show = (): Filter => (this.filter = { ...NO_FILTER, view: "held" });
    const action = held
      ? html`<button class="tonal" @click=${show}>${t("holding", { count: held })}</button>`
      : undefined;
    return notice({ icon: mdiCheckCircleOutline, tone: "ok", ...words, action });
  }

  private drawDialog(): unknown {
    if (!this.dialog) return nothing;
    const { kind, finding } = this.dialog;
    if (kind === "plan") {
      return html`<brain-plan-dialog
        .session=${this.session}
        .finding=${finding}
      ></brain-plan-dialog>`;
    }
    return kind === "fix"
      ? html`<brain-fix-dialog .session=${this.session} .finding=${finding}></brain-fix-dialog>`
      : html`<brain-correction-dialog
          .session=${this.session}
          .finding=${finding}
        ></brain-correction-dialog>`;
  }

  private openDialog(event: CustomEvent<Finding>): void {
    this.dialog = { kind: event.type as Dialog, finding: event.detail };
  }

  private async closeDialog(): Promise<void> {
    this.dialog = undefined;
    await this.updateComplete;
    await this.list?.keepFocus();
  }

  private pick({ detail: { id } }: CustomEvent<Finding>): void {
    const picked = new Set(this.picked);
    if (!picked.delete(id)) picked.add(id);
    this.picked = picked;
  }
}
