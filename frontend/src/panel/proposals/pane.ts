import { mdiHelpCircleOutline, mdiHistory, mdiLightbulbOnOutline, mdiRefresh } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import "../../ui/entry";
import { icon } from "../../ui/icon";
import { listStyles } from "../../ui/list-styles";
import { notice, whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import "../replay/dialog";
import "./accept-dialog";
import "./card";
import { groupOf, type Group, type Proposal } from "./model";

const LONGEST_SENTENCE = 300;
const GROUPS: Group[] = ["waiting", "one_offs", "decided"];

const t = texts({
  sentence: ["Say a rule in one sentence", "Eine Regel in einem Satz"],
  ask: ["Propose", "Los"],
  replay: ["Replay", "Nachspielen"],
  why_not: ["Why didn't it run?", "Warum lief sie nicht?"],
  look: ["Look again", "Erneut suchen"],
  looked: ["The proposals are up to date", "Die Vorschläge sind aktuell"],
  waiting: ["Proposed", "Vorgeschlagen"],
  one_offs: ["One-offs", "Einmalige Aufträge"],
  decided: ["Decided", "Entschieden"],
  none: ["Nothing to propose", "Keine Vorschläge"],
  none_text: [
    "brAIn watches for what you do by hand at the same time on most days. That takes a week or so.",
    "brAIn achtet darauf, was du an den meisten Tagen zur selben Zeit von Hand tust. Das dauert etwa eine Woche.",
  ],
});

@define("brain-proposals-pane")
export class BrainProposalsPane extends Pane {
  static override styles = [
    Pane.styles,
    listStyles,
    css`
      .tools.row {
        gap: 0;
        margin: -4px -4px -8px;
      }
      .tools button:not(.icon) {
        padding: 0 8px;
      }
      .tools .icon {
        margin-left: auto;
        color: var(--accent);
      }
    `,
  ];

  @state() private accepting?: Proposal;
  @state() private question?: "replay" | "why_not";

  private readonly listed = new Live<{ proposals: Proposal[] }>(this, "proposals");

  override render(): unknown {
    const { session, accepting, question } = this;
    return html`<div
        class="stack"
        @accept=${(event: CustomEvent<Proposal>) => (this.accepting = event.detail)}
      >
        <brain-entry
          label=${t("sentence")}
          action=${t("ask")}
          .longest=${LONGEST_SENTENCE}
          .take=${(sentence: string) => this.attempt(() => session.call("proposals/intent", { sentence }))}
        ></brain-entry>
        <div class="tools row wrap">
          <button @click=${() => (this.question = "replay")}>
            ${icon(mdiHistory)}${t("replay")}
          </button>
          <button @click=${() => (this.question = "why_not")}>
            ${icon(mdiHelpCircleOutline)}${t("why_not")}
          </button>
          <button class="icon" aria-label=${t("look")} title=${t("look")} @click=${this.look}>
            ${icon(mdiRefresh)}
          </button>
        </div>
        ${whenReady(this.listed, ({ proposals }) => GROUPS.map((group) => this.drawGroup(group, proposals)))}
      </div>
      <div @dismissed=${() => (this.accepting = this.question = undefined)}>
        ${accepting ? html`<brain-accept-dialog .session=${session} .proposal=${accepting}></brain-accept-dialog>` : nothing}
        ${question ? html`<brain-replay-dialog .session=${session} .question=${question}></brain-replay-dialog>` : nothing}
      </div>`;
  }

  private drawGroup(group: Group, all: Proposal[]): unknown {
    const own = all.filter((one) => groupOf(one) === group);
    if (!own.length) {
      const none = { icon: mdiLightbulbOnOutline, title: t("none"), text: t("none_text") };
      return group === "waiting" ? notice(none) : nothing;
    }
    return html`<h2 class="group">${t(group)}</h2>
      ${repeat(
        own,
        ({ id }) => id,
        (proposal, index) =>
          html`<brain-proposal
            .session=${this.session}
            .proposal=${proposal}
            ?first=${index === 0 && proposal.can_be_tried}
          ></brain-proposal>`,
      )}`;
  }

  private async look(): Promise<void> {
    if (await this.attempt(() => this.session.call("proposals/look"))) toast({ text: t("looked") });
  }
}
