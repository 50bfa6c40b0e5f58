import { css, html } from "lit";
import { query } from "lit/decorators.js";

import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import "../approvals/list";
import "../terminal/terminal";
import type { BrainTerminal } from "../terminal/terminal";

/** The terminal, with what its Claude asks of the person laid over it. */
@define("brain-classic")
export class Classic extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        position: relative;
      }
      brain-terminal {
        position: absolute;
        inset: 0;
        isolation: isolate;
      }
      .asks {
        position: absolute;
        inset: 8px 8px auto;
        max-width: 640px;
        max-height: calc(100% - 16px);
        margin: auto;
        border-radius: var(--radius);
        overflow-y: auto;
      }
    `,
  ];

  @query("brain-terminal") private terminal!: BrainTerminal;

  override render(): unknown {
    return html`<brain-terminal .session=${this.session}></brain-terminal>
      <div class="asks" @answered=${() => this.terminal.refocus()}>
        <brain-approvals .session=${this.session} conversation="terminal"></brain-approvals>
      </div>`;
  }
}
