import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { navigate } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { addressOf, CLASSIC, command } from "./model";
import type { Mark, Unavailable } from "./wire";
import { drawRemedy, whyUnavailable } from "./words";

const line = texts({
  answering: [
    "What you send now follows this answer.",
    "Was du jetzt sendest, folgt auf diese Antwort.",
  ],
  needs_ok: [
    "Claude waits for your answer on the card.",
    "Claude wartet auf deine Antwort auf der Karte.",
  ],
  paused: ["Your next message picks this up again.", "Deine nächste Nachricht macht hier weiter."],
  evicted: [
    "Paused to make room. Your next message picks it up again.",
    "Pausiert, um Platz zu schaffen. Deine nächste Nachricht macht hier weiter.",
  ],
  lost: [
    "Claude Code no longer holds this conversation. A new message starts fresh.",
    "Claude Code hat diese Unterhaltung nicht mehr. Eine neue Nachricht fängt von vorn an.",
  ],
  terminal: [
    "The terminal has this conversation. Once it is closed there, a message takes it back.",
    "Das Terminal hat diese Unterhaltung. Ist sie dort beendet, holt eine Nachricht sie zurück.",
  ],
  record: [
    "This is the record of a run. It can be read, but not continued.",
    "Das ist das Protokoll eines Laufs. Du kannst es lesen, aber nicht fortsetzen.",
  ],
});

const control = texts({
  evicted: ["Resume now", "Jetzt fortsetzen"],
  lost: ["Start fresh", "Neu anfangen"],
  terminal: ["Open terminal", "Terminal öffnen"],
  record: ["Ask about it", "Danach fragen"],
});

type Stuck = Parameters<typeof control>[0];

/** The line above the message box: what sending will do, and the one control that fits. */
@define("brain-standing")
export class Standing extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .quiet {
        padding: 4px 16px;
        font-size: 12px;
        text-align: center;
      }
      .line {
        margin-block: 4px 8px;
        padding: 6px 6px 6px 16px;
        border-radius: 16px;
        border: 1px solid var(--line);
        background: var(--surface);
      }
    `,
  ];

  @property() conversation = "";
  @property() mark: Mark = "live";
  @property({ attribute: false }) unavailable: Unavailable | null = null;
  @state() private busy = false;
  /** Why the control did nothing. A toast would stay when that is long past. */
  @state() private refusal = "";

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("conversation") || changed.has("mark")) this.refusal = "";
  }

  private async act(mark: Stuck): Promise<void> {
    const { session, conversation } = this;
    this.busy = true;
    this.refusal = "";
    try {
      if (mark === "terminal") navigate(addressOf(CLASSIC));
      else if (mark === "record") {
        const opened = await command(session, "chat/ask_about", { conversation });
        navigate(addressOf(opened.conversation));
      } else
        await command(session, mark === "lost" ? "chat/fresh" : "chat/resume", { conversation });
    } catch (error) {
      this.refusal = reasonOf(error);
    }
    this.busy = false;
  }

  override render(): unknown {
    const { mark, unavailable } = this;
    const draw = (text: string, action: unknown): unknown =>
      html`<div class="line row">
        <p class="grow" role="status">${text}</p>
        ${action}
      </div>`;
    if (unavailable) return draw(whyUnavailable(unavailable), drawRemedy(unavailable));
    if (mark === "live") return nothing;
    if (mark === "answering" || mark === "needs_ok" || mark === "paused") {
      return html`<p class="quiet muted">${line(mark)}</p>`;
    }
    return draw(
      this.refusal || line(mark),
      html`<button class="tonal" ?disabled=${this.busy} @click=${() => this.act(mark)}>
        ${control(mark)}
      </button>`,
    );
  }
}
