import { mdiHelp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { answerName } from "../../core/vocabulary";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { KeepFocus } from "../../ui/focus";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";

interface Guess {
  id: string;
  question: string;
  because: string;
  /** What a yes has brAIn remember. */
  fact: string;
}

const t = texts({
  guesses: ["brAIn's guesses", "Vermutungen von brAIn"],
  fact: ["With a yes, brAIn remembers: {fact}", "Bei Ja merkt sich brAIn: {fact}"],
  yes: ["Yes", "Ja"],
  no: ["No", "Nein"],
  reason: [
    "How is it really? You can leave this empty.",
    "Wie ist es wirklich? Das darf leer bleiben.",
  ],
  send: ["Answer no", "Mit Nein antworten"],
  yes_taken: ["Remembered", "Gemerkt"],
  no_taken: ["brAIn will not ask that again", "Das fragt brAIn nicht noch einmal"],
  dismiss_taken: ["Dismissed for now", "Zurückgestellt"],
});

/** The questions that wait for a yes or a no. */
@define("brain-guesses")
export class Guesses extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .head {
        align-items: flex-start;
        gap: 12px;
      }
      li.stack {
        gap: 8px;
      }
      h2 {
        font-size: 16px;
        font-weight: 500;
      }
    `,
  ];

  @state() private denying?: Guess;
  private readonly guesses = new Live<Guess[]>(this, "guesses");

  constructor() {
    super();
    new KeepFocus(this);
  }

  override render(): unknown {
    return html`<ul class="plain stack" aria-label=${t("guesses")}>
        ${repeat(
          this.guesses.value ?? [],
          ({ id }) => id,
          (one) => this.drawOne(one),
        )}
      </ul>
      ${this.denying ? this.drawDialog(this.denying) : nothing}`;
  }

  private drawOne(guess: Guess): unknown {
    return html`<li class="card stack">
      <div class="head row">
        <span class="disc">${icon(mdiHelp)}</span>
        <div class="grow">
          <h2>${guess.question}</h2>
          <p class="muted">${guess.because}</p>
        </div>
      </div>
      <p>${t("fact", { fact: guess.fact })}</p>
      <div class="row wrap">
        <button class="tonal" @click=${() => this.answer(guess, "yes")}>${t("yes")}</button>
        <button class="tonal" @click=${() => (this.denying = guess)}>${t("no")}</button>
        <button @click=${() => this.answer(guess, "dismiss")}>${answerName("dismiss")}</button>
      </div>
    </li>`;
  }

  private drawDialog(guess: Guess): unknown {
    const send = (event: SubmitEvent): void => {
      event.preventDefault();
      const reason = new FormData(event.target as HTMLFormElement).get("reason") as string;
      void this.answer(guess, "no", reason);
    };
    return html`<brain-dialog
      .heading=${guess.question}
      @dismissed=${() => (this.denying = undefined)}
    >
      <form id="no" @submit=${send}>
        <label class="field">
          ${t("reason")} <input name="reason" maxlength="300" autocomplete="off" />
        </label>
      </form>
      <button slot="actions" class="primary" form="no">${t("send")}</button>
    </brain-dialog>`;
  }

  private async answer(guess: Guess, answer: "yes" | "no" | "dismiss", reason = ""): Promise<void> {
    const { session } = this;
    const named = { guess_id: guess.id };
    this.denying = undefined;
    if (!(await this.attempt(() => session.call("guesses/answer", { ...named, answer, reason }))))
      return;
    const undo = (): Promise<null> => session.call("guesses/take_back", named);
    toast({ text: t(`${answer}_taken`), about: guess.question, undo });
  }
}
