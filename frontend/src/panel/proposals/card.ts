import {
  mdiAlarmLightOutline,
  mdiChartTimelineVariant,
  mdiFilterOutline,
  mdiLightbulbOnOutline,
  mdiNumeric1CircleOutline,
  mdiPaletteOutline,
  mdiRepeat,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { Fetched } from "../../ui/fetched";
import { icon } from "../../ui/icon";
import { drawThings, thingStyles } from "../../ui/things";
import { toast } from "../../ui/toast";
import type { Timeline } from "../replay/model";
import "../replay/timeline";
import { ROOT } from "../routes";
import { hasJustBegun, type Proposal } from "./model";
import { kindName, standingName } from "./words";

const ICONS = {
  rule: mdiLightbulbOnOutline,
  one_off: mdiNumeric1CircleOutline,
  habit: mdiRepeat,
  condition: mdiFilterOutline,
  playbook: mdiAlarmLightOutline,
  scenes: mdiPaletteOutline,
};

const t = texts({
  accept: ["Accept…", "Annehmen …"],
  try: ["Try for a week", "Eine Woche testen"],
  end_trial: ["End the trial", "Test beenden"],
  decline: ["No thanks", "Nein danke"],
  dismiss: ["Dismiss", "Verwerfen"],
  reopen: ["Propose again", "Wieder vorschlagen"],
  remove: ["Remove", "Entfernen"],
  change: ["See the change", "Änderung ansehen"],
  timeline: ["Timeline", "Zeitleiste"],
  acts_on: ["It would act on", "Betroffen wären"],
  result: ["The trial is over. {result}", "Der Probelauf ist vorbei. {result}"],
  trying: [
    "Nothing is switched. In a week, brAIn shows what it would have done.",
    "Nichts wird geschaltet. In einer Woche zeigt brAIn, was geschehen wäre.",
  ],
  declined: ["brAIn will not propose this again", "brAIn schlägt das nicht wieder vor"],
  removed: ["The one-off is removed", "Der einmalige Auftrag ist entfernt"],
});

/** One proposal. It fires `accept` with it. */
@define("brain-proposal")
export class BrainProposal extends PanelElement {
  static override styles = [
    PanelElement.styles,
    thingStyles,
    css`
      article.card {
        padding: 12px 16px 8px;
      }
      header.row {
        align-items: flex-start;
        gap: 12px;
      }
      header .muted {
        font-size: 13px;
      }
      header .icon {
        margin: -2px -8px 0;
      }
      header .icon[aria-expanded="true"] {
        background: var(--accent-wash);
      }
      footer.row {
        gap: 0 4px;
        padding-top: 8px;
        border-top: 1px solid var(--line);
      }
      footer button:not(.primary) {
        padding: 0 8px;
      }
    `,
  ];

  @property({ attribute: false }) proposal!: Proposal;
  /** Show its timeline unasked. Each costs a replay, so only one card does. */
  @property({ type: Boolean }) first = false;
  @state() private open?: boolean;

  private readonly timeline = new Fetched<Timeline>(this, 1);

  override render(): unknown {
    const { kind, status, title, evidence, entities, trial, replayable } = this.proposal;
    const waits = status === "open" || status === "trial";
    const isLive = waits || this.proposal.standing !== null;
    const hasTimeline = waits && replayable && kind !== "one_off" && !hasJustBegun(this.proposal);
    const open = hasTimeline && (this.open ?? this.first);
    return html`<article
      class="card stack"
      aria-labelledby="title"
      aria-busy=${status === "thinking"}
    >
      <header class="row">
        <span class="disc ${status === "impossible" ? "warning" : ""}">${icon(ICONS[kind])}</span>
        <div class="grow">
          <h3 id="title">${title}</h3>
          <p class="muted">${this.standing()}</p>
        </div>
        <button
          class="icon"
          aria-label=${t("timeline")}
          title=${t("timeline")}
          aria-expanded=${open}
          ?hidden=${!hasTimeline}
          @click=${() => (this.open = !open)}
        >
          ${icon(mdiChartTimelineVariant)}
        </button>
      </header>
      ${trial && waits ? html`<p class="remark info">${t("result", { result: trial })}</p>` : nothing}
      ${isLive || status === "impossible" ? html`<div>${evidence.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
      ${isLive && kind !== "habit" ? drawThings(this.session.hass, t("acts_on"), entities) : nothing}
      ${open ? this.drawTimeline() : nothing}
      <footer class="row wrap">${this.drawAnswers()}</footer>
    </article>`;
  }

  private standing(): string {
    const { kind, status, standing, at, trial_ends } = this.proposal;
    const time = absolute(this.session.hass, trial_ends ?? at, { month: "short", day: "numeric" });
    if (status === "open") return kindName(kind);
    if (status === "thinking" || status === "impossible") return standingName(status);
    return `${kindName(kind)} · ${standingName(standing ?? status, { time })}`;
  }

  private drawTimeline(): unknown {
    const { session, proposal } = this;
    return this.timeline.draw(
      `${proposal.id} ${proposal.status} ${proposal.title}`,
      () => session.call<Timeline>("proposals/replay", { proposal_id: proposal.id }),
      (timeline) =>
        html`${timeline.summary && !proposal.evidence.includes(timeline.summary) ? html`<p>${timeline.summary}</p>` : nothing}
          <brain-timeline .session=${session} .timeline=${timeline}></brain-timeline>`,
    );
  }

  private drawAnswers(): unknown {
    const { status, standing, can_be_tried, change_id } = this.proposal;
    const button = (label: Parameters<typeof t>[0], work: () => Promise<unknown>): unknown =>
      html`<button @click=${() => this.attempt(work)}>${t(label)}</button>`;
    switch (status) {
      case "thinking":
      case "impossible":
        return button("dismiss", () => this.send("decline"));
      case "declined":
        return button("reopen", () => this.send("reopen"));
      case "accepted":
        return html`${standing ? button("remove", () => this.takeOut()) : nothing}
        ${change_id ? html`<a class="button" href="${ROOT}/changes/${change_id}">${t("change")}</a>` : nothing}`;
      default:
        return html`<button class="primary" @click=${() => fire(this, "accept", this.proposal)}>
            ${t("accept")}
          </button>
          ${can_be_tried ? button("try", () => this.beginTrial()) : nothing}
          ${status === "trial" ? button("end_trial", () => this.send("reopen")) : nothing}
          ${button("decline", () => this.decline())}`;
    }
  }

  private send<Result = null>(name: string): Promise<Result> {
    return this.session.call<Result>(`proposals/${name}`, { proposal_id: this.proposal.id });
  }

  private async beginTrial(): Promise<void> {
    this.open = false;
    await this.send("try");
    toast({ text: t("trying") });
  }

  private async decline(): Promise<void> {
    await this.send("decline");
    toast({ text: t("declined"), about: this.proposal.title, undo: () => this.send("reopen") });
  }

  private async takeOut(): Promise<void> {
    const done = await this.send<{ change_id: string | null }>("remove");
    const undo = done.change_id ? () => this.session.call("changes/undo", done) : undefined;
    toast({ text: t("removed"), undo });
  }
}
