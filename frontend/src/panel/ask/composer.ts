import { mdiArrowUp, mdiStop } from "@mdi/js";
import { html, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { fire, navigate } from "../../core/hass";
import { keep, recall } from "../../core/kept";
import { isTouch } from "../../core/keyboard";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { composerStyles } from "./composer-styles";
import { addressOf, command, NEW } from "./model";
import { Palette } from "./palette";
import type { Unavailable } from "./wire";

/** What Safari gives the Enter that ends a composition, for which `isComposing` is false. */
const COMPOSING = 229;

const t = texts({
  message: ["Message", "Nachricht"],
  hint: ["Ask, or type / for commands", "Frag etwas, oder / für Befehle"],
  send: ["Send", "Senden"],
  stop: ["Stop", "Stopp"],
});

const draftOf = (conversation: string): string => `draft.${conversation}`;

/** The message box. A text leaves it only once brAIn has taken it, and then it fires `sent`. */
@define("brain-composer")
export class Composer extends PanelElement {
  static override styles = [PanelElement.styles, composerStyles];

  @property() conversation = NEW;
  @property({ type: Boolean }) answering = false;
  @property({ attribute: false }) unavailable: Unavailable | null = null;
  @state() private text = "";
  @state() private sending = false;
  @state() private refusal = "";
  @query("textarea") private field!: HTMLTextAreaElement;

  private readonly palette = new Palette(this, (text) => this.write(text));
  private suggested = "";

  /** Put a text in the box. What the person has typed there stays. */
  suggest(text: string): void {
    this.write(this.text.trim() && this.text !== this.suggested ? `${this.text}\n${text}` : text);
    this.suggested = text;
    this.field.focus();
  }

  /** Take the focus, but not on a touch screen, where that would open the keyboard. */
  refocus(): void {
    if (!isTouch()) this.field.focus({ preventScroll: true });
  }

  override willUpdate(changed: PropertyValues): void {
    // Such as "the shim does not answer", once it does again.
    if (changed.has("unavailable") && !this.unavailable) this.refusal = "";
    if (!changed.has("conversation")) return;
    this.text = recall(draftOf(this.conversation));
    this.refusal = "";
    this.palette.follow("");
  }

  override updated(changed: PropertyValues): void {
    const { field } = this;
    if (changed.has("conversation")) this.refocus();
    if (changed.has("text")) {
      field.style.height = "";
      if (this.text) field.style.height = `${field.scrollHeight}px`;
    }
    this.renderRoot.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  private write(text: string): void {
    this.text = text;
    keep(draftOf(this.conversation), text);
    this.palette.follow(text);
  }

  private keyed(event: KeyboardEvent): void {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (this.palette.takes(event)) {
      event.preventDefault();
      return;
    }
    const sends = event.ctrlKey || event.metaKey || !(event.shiftKey || isTouch());
    if (event.key !== "Enter" || !sends) return;
    event.preventDefault();
    void this.send();
  }

  private async send(): Promise<void> {
    const { conversation: from, text } = this;
    if (this.sending || !text.trim()) return;
    this.sending = true;
    this.refusal = "";
    this.palette.follow("");
    try {
      const fields = { text: text.trim(), conversation: from === NEW ? undefined : from };
      const { conversation } = await command(this.session, "chat/send", fields);
      this.taken(text, from, conversation);
    } catch (error) {
      this.refusal = reasonOf(error);
    } finally {
      this.sending = false;
    }
  }

  /** Meanwhile the person may have typed on, or gone elsewhere. */
  private taken(text: string, from: string, to: string): void {
    const draft = recall(draftOf(from));
    const rest = draft.startsWith(text) ? draft.slice(text.length) : draft;
    keep(draftOf(from), "");
    keep(draftOf(to), rest);
    if (this.conversation !== from || !this.isConnected) return;
    this.text = rest;
    fire(this, "sent");
    if (to !== from) navigate(addressOf(to), { replace: true });
  }

  private stop(): void {
    const { conversation } = this;
    void this.attempt(() => command(this.session, "chat/stop", { conversation }));
  }

  /** A press beside the field leaves it the focus, and so leaves a phone's keyboard up. */
  private keepFocus(event: Event): void {
    if (event.target !== this.field) event.preventDefault();
  }

  private left({ relatedTarget }: FocusEvent): void {
    if (relatedTarget) this.palette.follow("");
  }

  override render(): unknown {
    const open = this.palette.offered.length > 0;
    const empty = !this.text.trim();
    return html`${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : nothing}
      <div class="box" @mousedown=${this.keepFocus}>
        ${this.palette.draw()}
        <textarea
          rows="1"
          aria-label=${t("message")}
          aria-autocomplete="list"
          aria-controls=${open ? "palette" : nothing}
          aria-activedescendant=${open ? `command-${this.palette.index}` : nothing}
          placeholder=${t("hint")}
          .value=${live(this.text)}
          @input=${() => this.write(this.field.value)}
          @keydown=${this.keyed}
          @blur=${this.left}
        ></textarea>
        <button
          class="icon stop"
          aria-label=${t("stop")}
          ?hidden=${!this.answering}
          @click=${this.stop}
        >
          ${icon(mdiStop)}
        </button>
        <button
          class="icon send"
          aria-label=${t("send")}
          ?hidden=${this.answering && empty}
          ?disabled=${empty || this.sending}
          @click=${this.send}
        >
          ${icon(mdiArrowUp)}
        </button>
      </div>`;
  }
}
