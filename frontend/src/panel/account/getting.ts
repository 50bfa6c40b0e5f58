/** How to get what runs Claude Code. Nothing else in the panel says so. */
import { css, html } from "lit";

import { texts } from "../../core/texts";
import { ROOT } from "../routes";

const t = texts({
  question: ["How do I get the shim?", "Woher bekomme ich den Shim?"],
  what: [
    "The shim is the small program that runs Claude Code for brAIn. There is no Home Assistant app for it yet. Start it from a copy of brAIn's source, on Linux with Python 3.11 or later:",
    "Der Shim ist das kleine Programm, das Claude Code für brAIn ausführt. Eine Home-Assistant-App gibt es dafür noch nicht. Starte ihn aus einer Kopie von brAIns Quelltext, unter Linux mit Python ab 3.11:",
  ],
  then: [
    "It prints the address and the token to enter here. On another machine than Home Assistant's, give it that machine's address with --host.",
    "Er gibt die Adresse und das Token aus, die du hier einträgst. Läuft er nicht auf dem Rechner von Home Assistant, gib ihm mit --host die Adresse seines Rechners.",
  ],
  more: ["More about the shim", "Mehr über den Shim"],
});

export const detailsStyles = css`
  summary {
    align-content: center;
    min-height: 44px;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  details code {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--wash);
  }
`;

export function drawGetting(): unknown {
  return html`<details>
    <summary>${t("question")}</summary>
    <div class="stack">
      <p>${t("what")}</p>
      <code>pip install ./addon_shim<br />brain-shim</code>
      <p>${t("then")} <a href="${ROOT}/help/shim">${t("more")}</a></p>
    </div>
  </details>`;
}
