import {
  mdiArrowCollapse,
  mdiArrowExpand,
  mdiChatOutline,
  mdiChevronDown,
  mdiConsole,
  mdiDotsHorizontal,
  mdiForumOutline,
  mdiInformationOutline,
  mdiPlus,
  mdiTune,
} from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { base } from "../../ui/styles";
import { markName, word } from "./words";

const t = texts({
  more: ["More", "Mehr"],
  to_classic: ["Switch to Classic", "Zum Terminal wechseln"],
  to_chat: ["Switch to Chat", "Zum Chat wechseln"],
  fold: ["Hide the bar", "Leiste ausblenden"],
  unfold: ["Show the bar", "Leiste einblenden"],
});

/** The detail of the event `wanted`. */
export type Wish = "new_chat" | "conversations" | "details" | "model" | "face";

const MENU = [
  ["new_chat", mdiPlus],
  ["conversations", mdiForumOutline],
  ["details", mdiInformationOutline],
  ["model", mdiTune],
] as const;

/** The line above either face: where you are, the corner buttons and the menu. */
@define("brain-ask-toolbar")
export class Toolbar extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: flex;
        align-items: center;
        padding: 2px 4px;
        border-bottom: 1px solid var(--line);
      }
      button:focus-visible {
        outline-offset: -2px;
      }
      h2 {
        font-size: 15px;
        font-weight: 500;
      }
      h2 button {
        gap: 2px;
        max-width: 100%;
        padding: 0 4px 0 12px;
        color: inherit;
      }
      .name {
        display: block;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      h2 > .name {
        padding-left: 12px;
      }
      button.icon svg {
        width: 22px;
        color: var(--muted);
      }
      .dot {
        flex: none;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--warning-color, #ffa600);
      }
      .veil {
        position: fixed;
        inset: 0;
        z-index: 5;
      }
      .menu {
        position: absolute;
        inset: 100% 8px auto auto;
        z-index: 6;
        display: grid;
        padding: 6px;
        border: 1px solid var(--line);
        border-radius: 16px;
        background: var(--card-background-color, #fff);
        box-shadow: 0 4px 16px #0003;
      }
      .menu button {
        justify-content: start;
        gap: 12px;
        padding-right: 24px;
        border-radius: 10px;
        color: inherit;
        font-weight: 400;
      }
    `,
  ];

  @property() name = "";
  @property({ type: Boolean }) classic = false;
  @property({ type: Boolean }) folded = false;
  /** The rail is in sight, so the name need not lead to the list. */
  @property({ type: Boolean }) railed = false;
  /** Another conversation waits for an answer. */
  @property({ type: Boolean }) calling = false;
  @state() private open = false;
  @query(".more") private more?: HTMLElement;

  private close(): void {
    if (this.open) this.more?.focus();
    this.open = false;
  }

  private want(wish: Wish): void {
    this.close();
    fire(this, "wanted", wish);
  }

  private keyed({ key }: KeyboardEvent): void {
    if (key === "Escape") this.close();
  }

  override render(): unknown {
    const { classic, folded } = this;
    const button = (label: string, path: string, press: () => void): unknown =>
      html`<button class="icon" aria-label=${label} title=${label} @click=${press}>
        ${icon(path)}
      </button>`;
    return html`<h2 class="grow">${this.drawName()}</h2>
      ${classic || this.railed ? nothing : button(word("new_chat"), mdiPlus, () => this.want("new_chat"))}
      ${button(t(classic ? "to_chat" : "to_classic"), classic ? mdiChatOutline : mdiConsole, () => this.want("face"))}
      ${button(t(folded ? "unfold" : "fold"), folded ? mdiArrowCollapse : mdiArrowExpand, () => fire(this, "brain-fold"))}
      ${classic ? nothing : this.drawMenu()}`;
  }

  private drawName(): unknown {
    const name = html`<span class="name">${this.name}</span>`;
    if (this.classic || this.railed) return name;
    return html`<button aria-haspopup="dialog" @click=${() => this.want("conversations")}>
      ${name} ${icon(mdiChevronDown)}
      ${this.calling ? html`<span class="dot" role="img" aria-label=${markName("needs_ok")}></span>` : nothing}
    </button>`;
  }

  private drawMenu(): unknown {
    const entry = (wish: Wish, path: string, label: string): unknown =>
      html`<button @click=${() => this.want(wish)}>${icon(path)} ${label}</button>`;
    return html`<div @keydown=${this.keyed}>
      <button
        class="icon more"
        aria-label=${t("more")}
        aria-expanded=${this.open}
        @click=${() => (this.open = !this.open)}
      >
        ${icon(mdiDotsHorizontal)}
      </button>
      ${
        this.open
          ? html`<div class="veil" @click=${this.close}></div>
              <div class="menu" role="group" aria-label=${t("more")}>
                ${MENU.map(([wish, path]) => entry(wish, path, word(wish)))}
                ${entry("face", mdiConsole, t("to_classic"))}
              </div>`
          : nothing
      }
    </div>`;
  }
}
