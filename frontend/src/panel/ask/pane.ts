import { css, html } from "lit";

import { define } from "../../ui/define";
import { Pane } from "../../ui/element";

@define("brain-ask-pane")
export class AskPane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      :host,
      brain-terminal {
        height: 100%;
      }
    `,
  ];

  override render(): unknown {
    void import("../terminal/terminal");
    return html`<brain-terminal .session=${this.session}></brain-terminal>`;
  }
}
