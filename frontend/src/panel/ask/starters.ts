/** What a chat shows before anything has been said. */
import {
  mdiChatOutline,
  mdiHistory,
  mdiRenameOutline,
  mdiRobotOutline,
  mdiStethoscope,
} from "@mdi/js";
import { css, html } from "lit";

import { texts } from "../../core/texts";
import { icon } from "../../ui/icon";

const t = texts({
  title: ["What shall we do in your home?", "Was steht in deinem Zuhause an?"],
  asks: [
    "Claude can read your home, and asks before it changes anything.",
    "Claude kann dein Zuhause lesen und fragt, bevor es etwas ändert.",
  ],
  acts: [
    "Claude can read your home, and is set to change it without asking.",
    "Claude kann dein Zuhause lesen und darf es ändern, ohne zu fragen.",
  ],
  night: ["What happened last night, and why?", "Was ist letzte Nacht passiert, und warum?"],
  log: [
    "Read the error log and tell me what is failing",
    "Lies das Fehlerprotokoll und sag mir, was hakt",
  ],
  automate: [
    "Suggest an automation that my home lacks",
    "Schlag eine Automation vor, die mir noch fehlt",
  ],
  names: ["Which entities need a better name?", "Welche Entitäten brauchen einen besseren Namen?"],
});

const STARTERS = [
  ["night", mdiHistory],
  ["log", mdiStethoscope],
  ["automate", mdiRobotOutline],
  ["names", mdiRenameOutline],
] as const;

export const starterStyles = css`
  .state.opening {
    padding: 16px 0;
  }
  .starters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 8px;
    width: 100%;
    margin-top: 16px;
  }
  .starters button.chip {
    justify-content: start;
    gap: 12px;
    min-height: 52px;
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .starters svg {
    color: var(--accent);
  }
`;

export function drawStarters(asks: boolean, suggest: (text: string) => void): unknown {
  return html`<div class="state opening">
    <span class="disc">${icon(mdiChatOutline)}</span>
    <h2>${t("title")}</h2>
    <p class="muted">${t(asks ? "asks" : "acts")}</p>
    <div class="starters">
      ${STARTERS.map(
        ([key, path]) =>
          html`<button class="chip" @click=${() => suggest(t(key))}>
            ${icon(path)} ${t(key)}
          </button>`,
      )}
    </div>
  </div>`;
}
