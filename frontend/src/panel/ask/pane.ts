import { css, html, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";

import { navigate } from "../../core/hass";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { Pane } from "../../ui/element";
import { whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import "./chat";
import "./details-dialog";
import { lastPlace, rememberPlace, toChat, toClassic } from "./faces";
import "./list";
import { addressOf, CLASSIC, merge, NEW } from "./model";
import "./model-dialog";
import "./toolbar";
import type { Wish } from "./toolbar";
import "./trash";
import type { Trash } from "./trash";
import type { ChatList } from "./wire";
import { drawUnavailable, markName, titleOf, word } from "./words";

const t = texts({ open: ["Open", "Öffnen"] });

/** The Ask tab. Its path is a conversation's id, `new` or `classic`; without one it finds one. */
@define("brain-ask-pane")
export class AskPane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      :host {
        display: flex;
        height: 100%;
      }
      nav {
        width: 280px;
        padding: 0 8px 8px;
        border-right: 1px solid var(--line);
        background: var(--card-background-color, #fff);
        overflow-y: auto;
      }
      .face {
        display: flex;
        flex-direction: column;
      }
      brain-chat,
      brain-classic {
        flex: 1;
        min-height: 0;
      }
      .face > .stack {
        padding: 16px;
      }
    `,
  ];

  /** The panel's bar is folded away for good. */
  @property({ type: Boolean }) folded = false;
  /** The software keyboard is up. */
  @property({ type: Boolean }) typing = false;
  @state() private dialog?: Wish;
  @query("brain-ask-trash") private trash?: Trash;

  private readonly list = new Live<ChatList>(this, "chat/list");
  private readonly shown = new Live(this, "chat/conversation", merge, () =>
    ["", NEW, CLASSIC].includes(this.path) ? undefined : { conversation: this.path },
  );
  private readonly wide = matchMedia("(min-width: 1100px)");
  private readonly redraw = (): void => this.requestUpdate();
  private asking: string[] = [];
  private switching = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.wide.addEventListener("change", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.wide.removeEventListener("change", this.redraw);
  }

  override updated(changed: PropertyValues): void {
    const { path } = this;
    if (changed.has("path") && path === CLASSIC) void this.attempt(() => import("./classic"));
    else if (changed.has("path") && path) rememberPlace(path);
    const list = this.list.value;
    if (!list) return;
    if (path) this.announce(list);
    else if (location.pathname.replace(/\/?$/, "/") === addressOf("")) {
      navigate(addressOf(list.face === CLASSIC ? CLASSIC : lastPlace(list)), { replace: true });
    }
  }

  /** A card declines itself if nobody comes, and a phone shows no list with its mark. */
  private announce({ conversations }: ChatList): void {
    const rows = conversations.filter(({ mark }) => mark === "needs_ok");
    const fresh = rows.find(({ id }) => id !== this.path && !this.asking.includes(id));
    this.asking = rows.map(({ id }) => id);
    if (!fresh) return;
    const action = { label: t("open"), run: () => navigate(addressOf(fresh.id)) };
    toast({ text: markName("needs_ok"), about: titleOf(fresh), action });
  }

  private async grant({ detail: wish }: CustomEvent<Wish>): Promise<void> {
    const { session, list, shown } = this;
    if (wish === "new_chat") navigate(addressOf(NEW));
    else if (wish !== "face") this.dialog = wish;
    else if (list.value && !this.switching) {
      this.switching = true;
      if (this.path === CLASSIC) await toChat(session, list.value);
      else await toClassic(session, shown.value?.head ?? undefined);
      this.switching = false;
    }
  }

  private dismiss(): void {
    this.dialog = undefined;
  }

  override render(): unknown {
    const { session, path } = this;
    const list = this.list.value;
    const classic = path === CLASSIC;
    const railed = this.wide.matches && !classic;
    const row = this.shown.value?.head ?? list?.conversations.find(({ id }) => id === path);
    return html`${
        railed && list
          ? html`<nav aria-label=${word("conversations")}>${this.drawList(list)}</nav>`
          : nothing
      }
      <div class="face grow" @wanted=${this.grant}>
        <brain-ask-toolbar
          ?hidden=${this.typing}
          .name=${classic ? word("classic") : titleOf(row)}
          .classic=${classic}
          .folded=${this.folded}
          .railed=${railed}
          .calling=${Boolean(list?.conversations.some((one) => one.mark === "needs_ok" && one.id !== path))}
        ></brain-ask-toolbar>
        ${whenReady(this.list, (value) => this.drawFace(value))}
      </div>
      <div @dismissed=${this.dismiss} @picked=${this.dismiss}>${list && this.drawDialog(list)}</div>
      <brain-ask-trash
        .session=${session}
        .current=${path}
        @discarded=${this.dismiss}
      ></brain-ask-trash>`;
  }

  private drawFace(list: ChatList): unknown {
    const { session, path } = this;
    if (list.unavailable === "off") return drawUnavailable("off");
    if (!path) return nothing;
    if (path === CLASSIC) return html`<brain-classic .session=${session}></brain-classic>`;
    return html`<brain-chat
      ?typing=${this.typing}
      .session=${session}
      .list=${list}
      .place=${path}
      .conversation=${this.shown.value}
    ></brain-chat>`;
  }

  private drawList(list: ChatList): unknown {
    return html`<brain-conversations
      .session=${this.session}
      .list=${list}
      .current=${this.path}
      @discard=${({ detail }: CustomEvent<string[]>) => this.trash?.discard(detail)}
    ></brain-conversations>`;
  }

  private drawDialog(list: ChatList): unknown {
    const head = this.shown.value?.head ?? undefined;
    switch (this.dialog) {
      case "conversations":
        return html`<brain-dialog heading=${word("conversations")}
          >${this.drawList(list)}</brain-dialog
        >`;
      case "model":
        return html`<brain-model-dialog
          .session=${this.session}
          .conversation=${head?.mark === "record" ? undefined : head?.id}
        ></brain-model-dialog>`;
      case "details":
        return html`<brain-details-dialog
          .head=${head}
          .model=${list.model}
        ></brain-details-dialog>`;
      default:
        return nothing;
    }
  }
}
