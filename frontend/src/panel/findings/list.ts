import { css, html, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import "./card";
import type { BrainFinding } from "./card";
import type { AppliedFix, Finding } from "./model";

const AT_A_TIME = 12;

/**
 * The cards. More are drawn as the end comes near, and the browser lays out only those in sight,
 * so that a thousand findings scroll like ten.
 */
@define("brain-finding-list")
export class BrainFindingList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        position: relative;
      }
      brain-finding {
        content-visibility: auto;
        contain-intrinsic-size: auto 220px;
        margin-bottom: 12px;
        scroll-margin-top: 12px;
        overflow-clip-margin: 8px;
      }
      .end {
        position: absolute;
        bottom: 0;
        width: 1px;
        height: min(100%, 1600px);
      }
    `,
  ];

  @property({ attribute: false }) findings: Finding[] = [];
  @property({ attribute: false }) fixes: AppliedFix[] = [];
  @property({ attribute: false }) picked?: ReadonlySet<string>;
  /** Draw them with their details. */
  @property({ type: Boolean }) open = false;
  /** The id of a finding to scroll to at first. */
  @property() start?: string;
  @state() private drawn = AT_A_TIME;
  @query(".end") private end?: HTMLElement;

  /** The place of the card that was last used, which its successor gets the focus from. */
  private used?: { id: string; index: number };
  private readonly observer = new IntersectionObserver((entries) => {
    const near = entries.some((entry) => entry.isIntersecting);
    if (near && this.drawn < this.findings.length) this.drawn += AT_A_TIME;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.drawn += this.findings.findIndex(({ id }) => id === this.start) + 1;
  }

  override firstUpdated(): void {
    const card = this.cards.find(({ finding }) => finding.id === this.start);
    void card?.updateComplete.then(() => {
      card.scrollIntoView();
      card.focus();
    });
  }

  private get cards(): BrainFinding[] {
    return [...this.renderRoot.querySelectorAll<BrainFinding>("brain-finding")];
  }

  override render(): unknown {
    return html`${repeat(
        this.findings.slice(0, this.drawn),
        (finding) => finding.id,
        (finding, index) =>
          html`<brain-finding
            .session=${this.session}
            .finding=${finding}
            .applied=${this.fixes.find(({ finding_id }) => finding_id === finding.id)}
            .picked=${this.picked?.has(finding.id)}
            ?open=${this.open}
            @focusin=${() => (this.used = { id: finding.id, index })}
          ></brain-finding>`,
      )}
      <div class="end"></div>`;
  }

  override updated(changed: PropertyValues<this>): void {
    // Observing anew reports again if the end is still near.
    this.observer.disconnect();
    if (this.end) this.observer.observe(this.end);
    if (changed.has("findings")) void this.keepFocus();
  }

  /** Give the focus to the card in the place of one that an answer took away or redrew. */
  async keepFocus(): Promise<void> {
    const { cards, used } = this;
    const card =
      used &&
      (cards.find((one) => one.finding.id === used.id) ?? cards[used.index] ?? cards.at(-1));
    await card?.updateComplete;
    if (document.activeElement === document.body) card?.focus();
  }
}
