import {
  mdiConsoleLine,
  mdiFileEditOutline,
  mdiHelp,
  mdiHomeAutomation,
  mdiShieldAlertOutline,
} from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { fire, navigate } from "../../core/hass";
import { Live } from "../../core/live";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import "./questions";
import { cardStyles } from "./styles";
import { drawSubject } from "./subjects";
import type { Answer, Approval, Approvals } from "./wire";
import { t, titleOf } from "./words";

const SWITCH = "/brain/settings/ask";

/**
 * The cards that wait in one conversation. With none it is hidden, and takes no room. It fires
 * `answered` for an answer that was taken: the focus goes with the card, and needs a new place.
 */
@define("brain-approvals")
export class ApprovalList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    cardStyles,
    css`
      :host([hidden]) {
        display: none;
      }
    `,
  ];

  /** A chat's id, or `TERMINAL`. */
  @property() conversation?: string;

  @state() private answering?: string;

  private readonly feed = new Live<Approvals>(this, "approvals");

  private get cards(): Approval[] {
    const all = this.feed.status === "ready" ? this.feed.value?.approvals : undefined;
    return all?.filter((card) => card.conversation === this.conversation) ?? [];
  }

  protected override update(changed: PropertyValues): void {
    this.hidden = this.cards.length === 0;
    super.update(changed);
  }

  override render(): unknown {
    const { cards } = this;
    if (!cards.length) return nothing;
    return html`<section class="stack" aria-label=${t("waiting")}>
      ${repeat(
        cards,
        (card) => card.id,
        (card) => this.drawCard(card),
      )}
    </section>`;
  }

  private drawCard(card: Approval): unknown {
    const { hass } = this.session;
    const answer: Answer = (choice, replies) => void this.answer(card.id, { choice, replies });
    const tone = card.kind === "questions" ? "info" : "warning";
    return html`<article class="card stack ${tone}" aria-busy=${this.answering === card.id}>
      <header class="row">
        <span class="disc">${icon(iconOf(card))}</span>
        <div class="grow">
          <h3><span role="alert">${titleOf(card)}</span></h3>
          <p class="muted small">
            ${t("lapses", { time: absolute(hass, card.expires, { timeStyle: "short" }) })}
          </p>
        </div>
      </header>
      ${
        card.kind === "questions"
          ? html`<brain-questions .questions=${card.questions} .answer=${answer}></brain-questions>`
          : [drawSubject(hass, card), drawButtons(card, answer)]
      }
    </article>`;
  }

  private async answer(id: string, fields: object): Promise<void> {
    if (this.answering === id) return;
    this.answering = id;
    const send = (): Promise<unknown> =>
      this.session.call("approvals/answer", { approval_id: id, ...fields });
    if (await this.attempt(send)) fire(this, "answered");
    else this.answering = undefined;
  }
}

/** A doubt stands by the buttons, where a long card cannot scroll it out of sight. */
function drawButtons({ doubts, always, can_stop_asking }: Approval, answer: Answer): unknown {
  const toSwitch = (event: Event): void => {
    event.preventDefault();
    navigate(SWITCH);
  };
  return html`${doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)}
    <div class="row wrap buttons">
      <button @click=${() => answer("decline")}>${t("decline")}</button>
      <button class="primary" @click=${() => answer("once")}>${t("once")}</button>
    </div>
    <div class="lasting" ?hidden=${!always && !can_stop_asking}>
      <div class="row wrap">
        ${always ? html`<button @click=${() => answer("always")}>${t("always")}</button>` : nothing}
        ${
          can_stop_asking
            ? html`<a class="button" href=${SWITCH} @click=${toSwitch}>${t("stopAsking")}</a>`
            : nothing
        }
      </div>
      <p class="muted small">${always}</p>
    </div>`;
}

function iconOf(card: Approval): string {
  if (card.kind === "questions") return mdiHelp;
  if (card.kind === "call") return mdiHomeAutomation;
  if (card.kind === "change" || card.diff) return mdiFileEditOutline;
  return card.tool === "Bash" ? mdiConsoleLine : mdiShieldAlertOutline;
}
