import { css, html, LitElement, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { reasonOf, type Session } from "../core/session";
import { define } from "../ui/define";
import "./view";
import type { Drawing, Version } from "./wire";

const REDRAW_MS = 5 * 60_000;

/** A card's current version, whose chart is kept up to date while it can be seen. */
@define("brain-current-insight")
export class BrainCurrentInsight extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }
  `;

  @property({ attribute: false }) session!: Session;
  @property() card = "";
  @property({ attribute: false }) version!: Version;
  @property({ type: Boolean }) bare = false;
  @state() private drawing?: Drawing | string;

  private timer?: number;
  private asked = { version: "", at: 0 };
  private seen = false;

  private readonly watcher = new IntersectionObserver((entries) => {
    this.seen = entries.at(-1)?.isIntersecting ?? false;
    this.look();
  });

  private readonly look = (): void => {
    const { version, asked } = this;
    const isDue = asked.version !== version.id || Date.now() - asked.at >= REDRAW_MS;
    if (isDue && version.has_chart && this.seen && !document.hidden) void this.draw();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.watcher.observe(this);
    this.timer = window.setInterval(this.look, REDRAW_MS / 10);
    document.addEventListener("visibilitychange", this.look);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watcher.disconnect();
    window.clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.look);
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has("version") || this.version.id === this.asked.version) return;
    this.drawing = undefined;
    this.asked = { version: "", at: 0 };
    this.look();
  }

  override render(): unknown {
    return html`<brain-insight
      .version=${this.version}
      .drawing=${this.drawing}
      .locale=${this.session.hass}
      ?bare=${this.bare}
    ></brain-insight>`;
  }

  private async draw(): Promise<void> {
    const mine = (this.asked = { version: this.version.id, at: Date.now() });
    try {
      const fields = { card_id: this.card };
      const { drawing } = await this.session.call<{ drawing?: Drawing }>("cards/draw", fields);
      if (this.asked === mine) this.drawing = drawing ?? undefined;
    } catch (error) {
      // It is tried again soon, and until then old figures are better than none.
      mine.at = 0;
      if (this.asked === mine && typeof this.drawing !== "object") this.drawing = reasonOf(error);
    }
  }
}
