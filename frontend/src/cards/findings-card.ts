import { mdiCheck, mdiChevronDown, mdiTimerSand } from "@mdi/js";
import { html, nothing, type CSSResultGroup } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { fire } from "../core/hass";
import type { Session } from "../core/session";
import type { Answer, Brief, Summary } from "../core/summary";
import { texts } from "../core/texts";
import { answerName, answerTaken, SEVERITY_ICONS, severityName } from "../core/vocabulary";
import { define } from "../ui/define";
import { icon } from "../ui/icon";
import { Card, disc, PANEL, shared } from "./card";
import { FINDINGS_CARD, followPageLanguage } from "./catalogue";
import { feed } from "./feed";
import { FINDINGS_OPTIONS, findingsLabel, select, type FindingsConfig } from "./findings-config";
import { findingsStyles } from "./findings-styles";
import { attempt, offerUndo } from "./notify";
import { configForm, readConfig } from "./options";

const t = texts({
  title: ["Findings", "Befunde"],
  answers: ["Answers to: {title}", "Antworten auf: {title}"],
  more: ["{count} more", { one: "1 weiterer", other: "{count} weitere" }],
  none: ["No finding is waiting.", "Kein Befund wartet."],
  none_so_grave: ["Nothing pressing", "Nichts Dringendes"],
  lesser: [
    { one: "1 lesser finding is waiting.", other: "{count} lesser findings are waiting." },
    { one: "1 leichterer Befund wartet.", other: "{count} leichtere Befunde warten." },
  ],
  unchecked: ["What brAIn finds will show here.", "Was brAIn findet, erscheint hier."],
});

@define(FINDINGS_CARD)
export class FindingsCard extends Card<FindingsConfig> {
  static override styles: CSSResultGroup = [Card.styles, findingsStyles];

  /** Asks the dashboard to leave a hidden card on the page, where it hears of new findings. */
  readonly connectedWhileHidden = true;
  /** Set while the dashboard is being edited. */
  @property({ type: Boolean }) preview = false;
  @state() private opened?: string;
  @state() private answering?: string;
  /** The place of the row that had the focus before this drawing. */
  private focusedRow = -1;

  static getStubConfig(): Partial<FindingsConfig> {
    followPageLanguage();
    return { title: t("title"), min_severity: "info", max_findings: 3 };
  }

  static getConfigForm(): object {
    return configForm(FINDINGS_OPTIONS, findingsLabel);
  }

  setConfig(given: object): void {
    this.config = readConfig(FINDINGS_OPTIONS, given);
  }

  getCardSize(): number {
    const rows = this.shown()?.length ?? this.config?.max_findings ?? 1;
    return Math.max(rows, 1) + (this.config?.title ? 2 : 1);
  }

  getGridOptions(): object {
    return { columns: 12, rows: "auto", min_columns: 6, min_rows: 2 };
  }

  override willUpdate(): void {
    this.focusedRow = this.rows().findIndex((row) => row.matches(":focus-within"));
  }

  override updated(): void {
    // That brAIn is not running must not look as if all were well.
    const empty = feed.summary.status !== "not_loaded" && !this.shown()?.length;
    // The picker, which also offers a copied card, does not set `preview`.
    const offered = (this.getRootNode() as { host?: Element }).host?.matches("hui-card-picker");
    const hidden = Boolean(this.config?.hide_empty) && empty && !this.preview && !offered;
    if (hidden !== this.hidden) {
      this.hidden = hidden;
      fire(this, "card-visibility-changed", { value: !hidden });
    }
    if (this.focusedRow >= 0 && !this.shadowRoot?.activeElement) {
      const rows = this.rows();
      const heir = (rows[this.focusedRow] ?? rows.at(-1))?.querySelector("a");
      (heir ?? this.renderRoot.querySelector<HTMLElement>("ha-card"))?.focus({
        preventScroll: true,
      });
    }
  }

  protected draw(summary: Summary, config: FindingsConfig, session: Session): unknown {
    const { shown, more, lesser } = select(summary, config);
    if (!shown.length) return this.drawEmpty(summary, lesser);
    return html`<ul class="plain">
        ${repeat(
          shown,
          ({ id }) => id,
          (finding) => this.drawRow(finding, config.show_answers && this.admin, session),
        )}
      </ul>
      ${
        more
          ? html`<div class="line more">${this.words(t("more", { count: more }), "findings")}</div>`
          : nothing
      }`;
  }

  private drawEmpty({ ever_checked, checking }: Summary, count: number): unknown {
    const [title, text] = count
      ? [t("none_so_grave"), t("lesser", { count })]
      : ever_checked
        ? [shared("well"), t("none")]
        : [shared(checking ? "checking" : "unchecked"), t("unchecked")];
    return html`<div class="line" role="status">
      ${ever_checked || count ? disc(mdiCheck, count ? "" : "ok") : disc(mdiTimerSand)}
      ${this.words(html`<strong>${title}</strong> <small>${text}</small>`, "findings")}
    </div>`;
  }

  private drawRow(finding: Brief, mayAnswer: boolean, session: Session): unknown {
    const { id, severity, title, fix } = finding;
    const answers = mayAnswer ? finding.answers : [];
    const open = this.opened === id;
    const label = t("answers", { title });
    const toggle = html`<button
      class="icon toggle"
      aria-label=${label}
      aria-expanded=${open}
      @click=${() => (this.opened = open ? undefined : id)}
    >
      ${icon(mdiChevronDown)}
    </button>`;
    const buttons = html`<div
      class="answers"
      role="group"
      aria-label=${label}
      aria-busy=${this.answering === id}
    >
      ${
        fix
          ? html`<a class="button primary" href="${PANEL}/findings/${id}/fix" title=${fix}>
              ${answerName("fix")}
            </a>`
          : nothing
      }
      ${answers.map(
        (answer) =>
          html`<button
            class="tonal"
            @click=${(press: MouseEvent) => this.answer(press, session, id, answer)}
          >
            ${answerName(answer)}
          </button>`,
      )}
    </div>`;
    return html`<li class=${open ? "open" : ""}>
      <div class="line ${severity}">
        ${disc(SEVERITY_ICONS[severity], severity)}
        ${this.words(html`${title} <small>${severityName(severity)}</small>`, `findings/${id}`)}
        ${answers.length ? toggle : nothing}
      </div>
      ${answers.length ? buttons : nothing}
    </li>`;
  }

  private async answer(
    press: MouseEvent,
    session: Session,
    id: string,
    answer: Answer,
  ): Promise<void> {
    // The second half of a double click would answer the finding that has moved up.
    if (press.detail > 1 || this.answering === id) return;
    this.answering = id;
    if (await attempt(() => session.call("findings/answer", { finding_id: id, answer }))) {
      offerUndo(answerTaken(answer, { count: 1 }), () =>
        session.call("findings/take_back", { finding_ids: [id] }),
      );
    }
    this.answering = undefined;
  }

  private shown(): Brief[] | undefined {
    const { value } = feed.summary;
    return value && this.config && select(value, this.config).shown;
  }

  private rows(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll("li")];
  }
}
