/** The views that list what was said and what was left out, and not findings. */
import { mdiAutoFix, mdiBellOffOutline, mdiCheckAll, mdiHistory } from "@mdi/js";
import { css, html } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { answerName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { notice } from "../../ui/states";
import { toast } from "../../ui/toast";
import { takeBack } from "./answers";
import "./applied";
import type { AppliedFix, Correction, Findings } from "./model";

const t = texts({
  take_back: ["Take back", "Zurücknehmen"],
  taken_back: ["Your answer was taken back", "Deine Antwort wurde zurückgenommen"],
  answered_none: ["Nothing to take back", "Nichts zurückzunehmen"],
  answered_text: [
    "Each answer can be taken back here for five minutes.",
    "Jede Antwort lässt sich hier fünf Minuten lang zurücknehmen.",
  ],
  fixes_none: ["Nothing was fixed lately", "Zuletzt wurde nichts repariert"],
  fixes_text: [
    "A fix is checked again after 3 minutes, a day, a week and a month.",
    "Eine Reparatur wird nach 3 Minuten, einem Tag, einer Woche und einem Monat erneut geprüft.",
  ],
  undone: ["The fix was undone", "Die Reparatur wurde rückgängig gemacht"],
  raise: ["Raise again", "Wieder melden"],
  raised: ["brAIn will raise this again", "brAIn meldet das wieder"],
  until: ["until {date}", "bis {date}"],
  corrections_none: ["Nothing is kept quiet", "Nichts ist stummgeschaltet"],
  corrections_text: [
    "What you answer with “Not a problem” is listed here.",
    "Was du mit „Kein Problem“ beantwortest, steht hier.",
  ],
  failed: [
    "The check failed ({error}). See the log.",
    "Die Prüfung schlug fehl ({error}). Siehe Protokoll.",
  ],
  unchecked_none: ["Every check ran", "Alle Prüfungen sind gelaufen"],
  unchecked_text: [
    "A check is listed here if it failed, or had nothing to look at.",
    "Hier steht eine Prüfung, wenn sie fehlschlug oder nichts zu prüfen hatte.",
  ],
});

const ICONS = {
  answered: mdiHistory,
  fixes: mdiAutoFix,
  corrections: mdiBellOffOutline,
  unchecked: mdiCheckAll,
};

interface Row {
  title: string;
  text: string;
  more?: unknown;
  action?: { label: string; done: string; work: () => Promise<unknown> };
}

@define("brain-finding-records")
export class BrainFindingRecords extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      ul.card {
        padding: 4px 8px 4px 16px;
      }
      li {
        padding: 10px 0;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .title {
        font-weight: 500;
      }
    `,
  ];

  @property({ attribute: false }) findings!: Findings;
  @property({ attribute: false }) fixes: AppliedFix[] = [];
  @property() view: keyof typeof ICONS = "answered";

  override render(): unknown {
    const { view } = this;
    const rows = this.rows();
    if (!rows.length) {
      return notice({ icon: ICONS[view], title: t(`${view}_none`), text: t(`${view}_text`) });
    }
    return html`<ul class="plain card">
      ${rows.map(
        ({ title, text, more, action }) =>
          html`<li class="row">
            <div class="grow">
              <p class="title">${title}</p>
              <p class="muted">${text}</p>
              ${more}
            </div>
            ${action && html`<button @click=${() => this.act(action)}>${action.label}</button>`}
          </li>`,
      )}
    </ul>`;
  }

  private rows(): Row[] {
    const { answered, corrections, skipped, failed } = this.findings;
    const { session } = this;
    switch (this.view) {
      case "answered":
        return answered
          .map(({ id, title, at }) => ({
            title,
            text: absolute(session.hass, at, { timeStyle: "short" }),
            action: {
              label: t("take_back"),
              done: t("taken_back"),
              work: () => takeBack(session, [id]),
            },
          }))
          .reverse();
      case "fixes":
        return this.fixes.map((fix) => ({
          title: fix.title,
          text: absolute(session.hass, fix.at),
          more: html`<brain-applied-fix .session=${session} .fix=${fix}></brain-applied-fix>`,
          action:
            fix.change_id && !fix.undone
              ? {
                  label: answerName("undo"),
                  done: t("undone"),
                  work: () => session.call("fix/undo", { finding_id: fix.finding_id }),
                }
              : undefined,
        }));
      case "corrections":
        return corrections.map((one) => this.correctionRow(one)).reverse();
      case "unchecked":
        return [
          ...Object.entries(failed).map(([title, error]) => ({
            title,
            text: t("failed", { error }),
          })),
          ...Object.entries(skipped).map(([title, text]) => ({ title, text })),
        ];
    }
  }

  private correctionRow({ id, title, extent, until, reason }: Correction): Row {
    const date = until && absolute(this.session.hass, until, { dateStyle: "medium" });
    const work = (): Promise<unknown> =>
      this.session.call("corrections/remove", { correction_id: id });
    return {
      title,
      text: [extent, date && t("until", { date }), reason].filter(Boolean).join(" · "),
      action: { label: t("raise"), done: t("raised"), work },
    };
  }

  private async act({ work, done }: NonNullable<Row["action"]>): Promise<void> {
    if (await this.attempt(work)) toast({ text: done });
  }
}
