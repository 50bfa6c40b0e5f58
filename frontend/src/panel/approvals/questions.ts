import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { isAnswered, NO_REPLY, withPick, withTyped } from "./model";
import { cardStyles } from "./styles";
import type { Answer, Question, Reply } from "./wire";
import { t } from "./words";

const LONGEST_REPLY = 4000;

/** Claude's questions, as a form. */
@define("brain-questions")
export class Questions extends PanelElement {
  static override styles = [PanelElement.styles, cardStyles];

  @property({ attribute: false }) questions: Question[] = [];
  @property({ attribute: false }) answer!: Answer;

  @state() private given: Record<number, Reply> = {};

  override render(): unknown {
    const replies = this.questions.map((_, place) => this.given[place] ?? NO_REPLY);
    const submit = (event: Event): void => {
      event.preventDefault();
      this.answer("once", replies);
    };
    return html`<form class="stack" @submit=${submit}>
      ${this.questions.map((question, place) => this.drawQuestion(question, place))}
      <div class="row wrap buttons">
        <button type="button" @click=${() => this.answer("decline")}>${t("skip")}</button>
        <button class="primary" ?disabled=${!replies.every(isAnswered)}>${t("send")}</button>
      </div>
    </form>`;
  }

  private drawQuestion(question: Question, place: number): unknown {
    const reply = this.given[place] ?? NO_REPLY;
    const keep = (next: Reply): void => {
      this.given = { ...this.given, [place]: next };
    };
    const typed = (event: Event): void =>
      keep(withTyped(question, reply, (event.target as HTMLInputElement).value));
    return html`<fieldset>
      <legend>${question.text}</legend>
      ${question.several ? html`<p class="muted small">${t("several")}</p>` : nothing}
      ${question.options.map(
        ({ label, description }) =>
          html`<label class="choice">
            <input
              type=${question.several ? "checkbox" : "radio"}
              name=${place}
              .checked=${live(reply.picked.includes(label))}
              @change=${() => keep(withPick(question, reply, label))}
            />
            <span>${label}<span class="muted small">${description}</span></span>
          </label>`,
      )}
      <label class="field">
        <span class="muted small">${t("own")}</span>
        <input maxlength=${LONGEST_REPLY} .value=${live(reply.typed)} @input=${typed} />
      </label>
    </fieldset>`;
  }
}
