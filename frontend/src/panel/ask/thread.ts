import { mdiArrowDown } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";

import { navigate } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import "../approvals/list";
import { confirm } from "../findings/answers";
import { ROOT } from "../routes";
import "./activity";
import { itemStyles } from "./item-styles";
import { drawItem, drawSaid, type Choose } from "./items";
import { command } from "./model";
import type { Head, Item } from "./wire";

const AT_END_PX = 24;

const t = texts({
  conversation: ["Conversation", "Unterhaltung"],
  cut: ["Earlier messages are no longer shown.", "Frühere Nachrichten werden nicht mehr gezeigt."],
  queued: ["Sent after this answer", "Wird nach dieser Antwort gesendet"],
  end: ["Go to the end", "Zum Ende"],
});

/** What has been said. It stays at its end, unless the person has scrolled up. */
@define("brain-thread")
export class Thread extends PanelElement {
  static override styles = [
    PanelElement.styles,
    itemStyles,
    css`
      :host {
        position: relative;
      }
      .scroller {
        position: absolute;
        inset: 0;
        overflow-y: auto;
        overscroll-behavior: contain;
        outline-offset: -2px;
      }
      .content {
        max-width: var(--measure);
        margin: auto;
        padding: 0 16px 16px;
      }
      [role="log"] {
        font-size: 16px;
      }
      .cut {
        padding-top: 16px;
        text-align: center;
      }
      button.end {
        position: absolute;
        inset: auto auto 8px calc(50% - 22px);
        border: 1px solid var(--line);
        background: var(--card-background-color, #fff);
        box-shadow: 0 2px 8px #0003;
      }
    `,
  ];

  @property({ attribute: false }) head!: Head;
  @property({ attribute: false }) items: Item[] = [];
  @property({ type: Boolean }) cut = false;
  @state() private following = true;
  @query(".scroller") private scroller!: HTMLElement;

  private readonly sizes = new ResizeObserver(() => this.resized());
  private top = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => {
      for (const box of this.renderRoot.querySelectorAll(".scroller, .content")) {
        this.sizes.observe(box);
      }
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
  }

  follow(): void {
    this.following = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.top = this.scroller.scrollTop;
  }

  private resized(): void {
    if (this.following) this.follow();
    else this.scrolled();
  }

  private scrolled(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight <= AT_END_PX) this.following = true;
    else if (scrollTop < this.top) this.following = false;
    this.top = scrollTop;
  }

  /** A line that is unfolded stays under the finger. */
  private pressed({ target }: Event): void {
    if (target instanceof Element && target.closest("summary")) this.following = false;
  }

  private readonly choose: Choose = ({ id: item }, index) => {
    const fields = { conversation: this.head.id, item, index };
    void this.attempt(async () => {
      const given = await command(this.session, "chat/choose", fields);
      if (given.answer === "plan") navigate(`${ROOT}/findings/${given.finding_id}`);
      else confirm(this.session, [given.finding_id], given.answer);
    });
  };

  override render(): unknown {
    const { id, activity, mark, queued } = this.head;
    const growing = activity?.doing === "thinking" ? this.items.at(-1) : undefined;
    const choose = mark === "record" ? undefined : this.choose;
    return html`<div class="scroller" tabindex="0" @scroll=${this.scrolled}>
        <div class="content">
          ${this.cut ? html`<p class="footnote cut">${t("cut")}</p>` : nothing}
          <div
            role="log"
            aria-label=${t("conversation")}
            aria-busy=${mark === "answering"}
            @click=${this.pressed}
          >
            ${repeat(
              this.items,
              (item) => item.id,
              (item) =>
                guard([item, item === growing, choose], () =>
                  drawItem(item, item === growing, choose),
                ),
            )}
          </div>
          ${
            activity
              ? html`<brain-activity
                  .activity=${activity}
                  .asking=${mark === "needs_ok"}
                ></brain-activity>`
              : nothing
          }
          ${queued.map(
            (text) =>
              html`<div class="queued">
                ${drawSaid(text)}
                <p class="footnote">${t("queued")}</p>
              </div>`,
          )}
          <brain-approvals .session=${this.session} .conversation=${id}></brain-approvals>
        </div>
      </div>
      <button
        class="icon end"
        aria-label=${t("end")}
        ?hidden=${this.following}
        @click=${this.follow}
      >
        ${icon(mdiArrowDown)}
      </button>`;
  }
}
