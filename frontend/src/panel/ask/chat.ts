import {
  mdiChatRemoveOutline,
  mdiChevronDown,
  mdiChevronRight,
  mdiClipboardAlertOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, query } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { loading, notice } from "../../ui/states";
import { ROOT } from "../routes";
import "./composer";
import type { Composer } from "./composer";
import { addressOf, NEW, tokens, type Conversation } from "./model";
import "./standing";
import { drawStarters, starterStyles } from "./starters";
import "./thread";
import type { Thread } from "./thread";
import type { ChatList, Head } from "./wire";
import { drawUnavailable, word } from "./words";

const FULL_PERCENT = 80;

const t = texts({
  gone: ["This conversation is gone", "Diese Unterhaltung gibt es nicht mehr"],
  finding: [
    "About a finding. Claude asks before every change.",
    "Zu einem Befund. Claude fragt vor jeder Änderung.",
  ],
  context: ["{used} tokens", "{used} Tokens"],
  share: ["{used} / {all} context · {percent}%", "{used} / {all} Kontext · {percent} %"],
});

/** One conversation, or the start of one, with the message box under it. */
@define("brain-chat")
export class Chat extends PanelElement {
  static override styles = [
    PanelElement.styles,
    starterStyles,
    css`
      :host {
        --measure: 780px;
        display: flex;
        flex-direction: column;
      }
      brain-thread,
      .middle {
        flex: 1;
        min-height: 0;
      }
      .middle {
        display: flex;
        padding: 0 16px;
        overflow-y: auto;
      }
      .middle > * {
        width: 100%;
        max-width: 680px;
        margin: auto;
      }
      a.finding {
        border-radius: 0;
        font-size: 13px;
        outline-offset: -2px;
      }
      footer {
        width: 100%;
        max-width: var(--measure);
        margin: auto;
        padding: 0 12px;
      }
      .meter {
        justify-content: space-between;
        padding-right: 16px;
        font-size: 12px;
      }
      .meter button {
        gap: 2px;
        color: var(--muted);
        outline-offset: -4px;
      }
      .full {
        color: var(--caution);
        font-weight: 700;
      }
      :host([typing]) .meter {
        display: none;
      }
      :host([typing]) footer {
        padding-bottom: 8px;
      }
    `,
  ];

  @property({ attribute: false }) list!: ChatList;
  /** A conversation's id, or `NEW`. */
  @property() place = NEW;
  @property({ attribute: false }) conversation?: Conversation;
  @query("brain-composer") private composer?: Composer;
  @query("brain-thread") private thread?: Thread;

  override render(): unknown {
    const { place, conversation, list } = this;
    const head = conversation?.head;
    if (place === NEW && list.unavailable) {
      return html`<div class="middle">${drawUnavailable(list.unavailable)}</div>`;
    }
    if (head === null) {
      const action = html`<a class="button tonal" href=${addressOf(NEW)}>${word("new_chat")}</a>`;
      const gone = notice({ icon: mdiChatRemoveOutline, title: t("gone"), action });
      return html`<div class="middle">${gone}</div>`;
    }
    return html`${head?.finding ? this.drawFinding(head.finding) : nothing} ${this.drawMiddle()}
      <footer>
        <brain-standing
          .session=${this.session}
          .conversation=${place}
          .mark=${head?.mark ?? "live"}
          .unavailable=${list.unavailable}
        ></brain-standing>
        ${head?.mark === "record" ? nothing : this.drawComposer(head)}
      </footer>`;
  }

  private drawFinding(id: string): unknown {
    return html`<a class="button tonal finding" href="${ROOT}/findings/${id}">
      ${icon(mdiClipboardAlertOutline)} ${t("finding")} ${icon(mdiChevronRight)}
    </a>`;
  }

  private drawMiddle(): unknown {
    const { place, conversation, list } = this;
    if (place === NEW) {
      const suggest = (text: string): void => this.composer?.suggest(text);
      return html`<div class="middle">${drawStarters(!list.acts_without_asking, suggest)}</div>`;
    }
    if (!conversation?.head) return html`<div class="middle">${loading(2)}</div>`;
    return keyed(
      place,
      html`<brain-thread
        .session=${this.session}
        .head=${conversation.head}
        .items=${conversation.items}
        .cut=${conversation.cut}
        @answered=${() => this.composer?.refocus()}
      ></brain-thread>`,
    );
  }

  private drawComposer(head?: Head): unknown {
    const model = head?.model.length ? head.model : this.list.model;
    return html`<brain-composer
        .session=${this.session}
        .conversation=${this.place}
        .answering=${Boolean(head?.activity)}
        .unavailable=${this.list.unavailable}
        @sent=${() => this.thread?.follow()}
      ></brain-composer>
      <div class="meter row muted">
        <button
          aria-label="${word("model")}: ${model}"
          @click=${() => fire(this, "wanted", "model")}
        >
          ${model} ${icon(mdiChevronDown)}
        </button>
        ${head ? drawContext(head) : nothing}
      </div>`;
  }
}

function drawContext({ context_tokens: count, context_window: room }: Head): unknown {
  if (!count) return nothing;
  const used = tokens(count);
  if (!room) return html`<span>${t("context", { used })}</span>`;
  const percent = Math.round((100 * count) / room);
  return html`<span class=${percent > FULL_PERCENT ? "full" : ""}>
    ${t("share", { used, all: tokens(room), percent })}
  </span>`;
}
