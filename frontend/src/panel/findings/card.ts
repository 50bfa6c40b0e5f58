import { mdiChatOutline, mdiCheck, mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire, navigate } from "../../core/hass";
import type { Answer } from "../../core/summary";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { answerName, SEVERITY_ICONS, severityName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { ROOT } from "../routes";
import { answer } from "./answers";
import "./applied";
import { cardStyles } from "./card-styles";
import { drawEntities, drawLink, drawPlaces, evidenceStyles } from "./evidence";
import { DAY_AND_TIME, type AppliedFix, type Finding } from "./model";
import { drawReview, reviewStyles } from "./review";

const FIRST_LINES = 3;

const t = texts({
  details: ["Details", "Details"],
  since: ["found {time}", "gefunden {time}"],
  snoozed: ["dismissed until {time}", "zurückgestellt bis {time}"],
  held: ["held back until {time}", "zurückgehalten bis {time}"],
  bring_back: ["Bring back", "Zurückholen"],
  brought_back: ["It is among the waiting again", "Der Befund ist wieder offen"],
  listed: ["on the to-do list", "auf der To-do-Liste"],
  planning: ["Claude is planning", "Claude plant"],
  planned: ["a plan is ready", "ein Plan liegt bereit"],
  needs_you: ["needs you", "braucht dich"],
  plan: ["Fix with Claude", "Mit Claude beheben"],
  see_plan: ["See the plan", "Plan ansehen"],
  stop: ["Stop", "Abbrechen"],
  back: [
    "brAIn fixed this on {date}, and it has come back.",
    "brAIn hat das am {date} repariert, und es ist zurück.",
  ],
  fixing: ["being fixed…", "wird repariert …"],
  fixed: ["Fixed by brAIn", "Von brAIn repariert"],
  check: ["Check again", "Erneut prüfen"],
  gone: ["Checked: the problem is gone", "Geprüft: Das Problem ist weg"],
  there: [
    "Checked: it is still there. If you edited a file, reload it first.",
    "Geprüft: Es besteht noch. Hast du eine Datei bearbeitet, lade sie zuerst neu.",
  ],
  change: ["See the change", "Änderung ansehen"],
  undone: ["The fix was undone", "Die Reparatur wurde rückgängig gemacht"],
  discuss: ["Discuss", "Besprechen"],
  source: ["Reported by", "Gemeldet von"],
});

/** One finding. It fires `fix`, `plan`, `correct` and `pick`, each with the finding. */
@define("brain-finding")
export class BrainFinding extends PanelElement {
  static override styles = [PanelElement.styles, evidenceStyles, cardStyles, reviewStyles];

  @property({ attribute: false }) finding!: Finding;
  /** Its last fix, which may be from before it came back. */
  @property({ attribute: false }) applied?: AppliedFix;
  @property({ type: Boolean }) open = false;
  /** Whether it is ticked, while several are being picked. */
  @property({ attribute: false }) picked?: boolean;
  @state() private busy = false;

  override focus(): void {
    this.renderRoot.querySelector("h2")?.focus({ preventScroll: true });
  }

  override render(): unknown {
    const { finding, open } = this;
    const lines = finding.detail.split("\n");
    const tone =
      finding.status === "fixed" ? "ok" : finding.status === "planned" ? "info" : "warning";
    return html`<article class="card stack" aria-labelledby="title" aria-busy=${this.busy}>
      <header class="row">
        ${this.drawMark()}
        <div class="grow">
          <h2 id="title" class="title" tabindex="-1">${finding.title}</h2>
          <p class="muted">${this.standing()}</p>
        </div>
        <button
          class="icon discuss"
          aria-label=${t("discuss")}
          title=${t("discuss")}
          ?hidden=${!finding.answers.includes("fixed") || this.picked !== undefined}
          @click=${() => this.run(() => this.discuss())}
        >
          ${icon(mdiChatOutline)}
        </button>
        <button
          class="icon"
          aria-label=${t("details")}
          aria-expanded=${open}
          @click=${() => (this.open = !open)}
        >
          ${icon(open ? mdiChevronUp : mdiChevronDown)}
        </button>
      </header>
      <div class="body stack">
        ${finding.note ? html`<p class="remark ${tone}">${finding.note}</p>` : nothing}
        ${finding.status === "planning" ? html`<progress aria-label=${t("planning")}></progress>` : nothing}
        ${this.drawApplied()}
        ${
          finding.status === "fixed" && !open
            ? nothing
            : html`${lines.slice(0, open ? undefined : FIRST_LINES).map((line) => html`<p class=${open ? "" : "brief"}>${line}</p>`)}
              ${drawReview(this.session.hass, finding)} ${drawPlaces(finding, open)}
              ${drawLink(finding)}`
        }
        ${open ? this.drawMore() : nothing}
      </div>
      ${this.picked === undefined && finding.answers.length ? this.drawAnswers() : nothing}
      ${finding.status === "held" ? this.drawBringBack() : nothing}
    </article>`;
  }

  private drawMark(): unknown {
    const { finding } = this;
    if (this.picked !== undefined) {
      return html`<label class="choice">
        <input
          type="checkbox"
          aria-labelledby="title"
          .checked=${this.picked}
          @change=${() => fire(this, "pick", finding)}
        />
      </label>`;
    }
    return finding.status === "fixed"
      ? html`<span class="disc ok">${icon(mdiCheck)}</span>`
      : html`<span class="disc ${finding.severity}"
          >${icon(SEVERITY_ICONS[finding.severity])}</span
        >`;
  }

  private standing(): string {
    const { status, severity, snoozed_until, filed_at } = this.finding;
    if (status === "fixed") return t("fixed");
    const time = absolute(this.session.hass, snoozed_until ?? filed_at, DAY_AND_TIME);
    const waits = status === "open" || status === "failed";
    return `${severityName(severity)} · ${t(waits ? "since" : status, { time })}`;
  }

  private drawApplied(): unknown {
    const { session, applied, finding } = this;
    if (!applied) return nothing;
    if (Date.parse(applied.at) >= Date.parse(finding.filed_at)) {
      return html`<brain-applied-fix .session=${session} .fix=${applied}></brain-applied-fix>`;
    }
    const date = absolute(session.hass, applied.at, { dateStyle: "medium" });
    return applied.undone ? nothing : html`<p class="remark warning">${t("back", { date })}</p>`;
  }

  /** Draw the way to a fix. Claude comes first only where it is likely to help. */
  private drawFixing(): unknown {
    const { finding } = this;
    const { fix, status } = finding;
    if (status === "planning") return this.drawPlanning("stop", "plan/discard");
    if (status === "planned") {
      return html`<button class="primary" @click=${() => fire(this, "plan", finding)}>
        ${t("see_plan")}
      </button>`;
    }
    if (fix) {
      return html`<button class="primary" title=${fix} @click=${() => fire(this, "fix", finding)}>
        ${answerName("fix")}
      </button>`;
    }
    return this.claudeLeads ? this.drawPlanning("plan", "plan/begin", "primary") : nothing;
  }

  private get claudeLeads(): boolean {
    const { fix, status, fixable, can_be_planned } = this.finding;
    return can_be_planned && fixable && !fix && status !== "planned" && status !== "needs_you";
  }

  private drawPlanning(label: "plan" | "stop", command: string, look = ""): unknown {
    const send = async (): Promise<void> => {
      await this.session.call(command, { finding_id: this.finding.id });
    };
    return html`<button class=${look} @click=${() => this.run(send)}>${t(label)}</button>`;
  }

  private drawMore(): unknown {
    const { finding } = this;
    return html`<div class="more stack">
      ${drawEntities(this.session.hass, finding)}
      <p class="muted">${t("source")} <code>${finding.source}</code></p>
      <div class="row wrap" ?hidden=${!finding.answers.includes("fixed")}>
        <button @click=${() => this.give("fixed")}>${answerName("fixed")}</button>
        <button @click=${() => this.run(() => this.checkAgain())}>${t("check")}</button>
        ${finding.can_be_planned && !this.claudeLeads ? this.drawPlanning("plan", "plan/begin") : nothing}
      </div>
    </div>`;
  }

  private drawAnswers(): unknown {
    const { finding } = this;
    const { change_id, status } = finding;
    const answers = finding.answers.filter(
      (one) => one !== "fixed" && !(one === "dismiss" && status === "snoozed"),
    );
    return html`<footer class="row wrap">
      ${this.drawFixing()}
      ${answers.map(
        (one) => html`<button @click=${() => this.give(one)}>${answerName(one)}</button>`,
      )}
      ${
        change_id
          ? html`<button @click=${() => this.run(() => this.undo())}>${answerName("undo")}</button>
              <a class="button" href="${ROOT}/changes/${change_id}">${t("change")}</a>`
          : nothing
      }
    </footer>`;
  }

  private drawBringBack(): unknown {
    const send = async (): Promise<void> => {
      await this.session.call("findings/bring_back", { finding_id: this.finding.id });
      toast({ text: t("brought_back") });
    };
    return html`<footer class="row">
      <button @click=${() => this.run(send)}>${t("bring_back")}</button>
    </footer>`;
  }

  private async give(given: Answer): Promise<void> {
    if (given === "not_a_problem") fire(this, "correct", this.finding);
    else await this.run(() => answer(this.session, this.finding, given));
  }

  private async checkAgain(): Promise<void> {
    const fields = { finding_id: this.finding.id };
    const { stands } = await this.session.call<{ stands: boolean }>("findings/check", fields);
    toast({ text: t(stands ? "there" : "gone") });
  }

  private async discuss(): Promise<void> {
    const fields = { finding_id: this.finding.id };
    const opened = await this.session.call<{ conversation: string }>("findings/discuss", fields);
    navigate(`${ROOT}/ask/${opened.conversation}`);
  }

  private async undo(): Promise<void> {
    await this.session.call("fix/undo", { finding_id: this.finding.id });
    toast({ text: t("undone") });
  }

  /** Ignore a second press meanwhile. A disabled button would lose the keyboard's focus. */
  private async run(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.attempt(work);
    this.busy = false;
  }
}
