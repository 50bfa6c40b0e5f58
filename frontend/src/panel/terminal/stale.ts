import { css, html, nothing } from "lit";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import type { TerminalStatus } from "./wire";

const t = texts({
  acting: [
    "An open terminal session still acts without asking. End it with /exit; the next one asks.",
    "Eine offene Terminal-Sitzung handelt noch, ohne zu fragen. Beende sie mit /exit; die nächste fragt.",
  ],
  asking: [
    "An open terminal session still asks. End it with /exit; the next one acts without asking.",
    "Eine offene Terminal-Sitzung fragt noch. Beende sie mit /exit; die nächste handelt, ohne zu fragen.",
  ],
});

/** Says when a session in the terminal keeps an older "act without asking". */
@define("brain-terminal-stale")
export class TerminalStale extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      p {
        margin-top: 8px;
        padding: 8px 12px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--warning-color) 16%, transparent);
      }
    `,
  ];

  private readonly status = new Live<TerminalStatus>(this, "terminal");

  override render(): unknown {
    const stale = this.status.value?.stale;
    return html`<div role="status">${stale ? html`<p>${t(stale)}</p>` : nothing}</div>`;
  }
}
