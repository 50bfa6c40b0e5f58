/** What the terminal says over and above its screen. */
import { mdiAlertOutline, mdiClose } from "@mdi/js";
import { html, nothing } from "lit";

import { keep, recall } from "../../core/kept";
import { texts } from "../../core/texts";
import { icon } from "../../ui/icon";
import type { Attachment } from "./attachment";
import type { TerminalStatus } from "./wire";

const DISMISSED = "terminal.refusal";

const t = texts({
  connecting: ["Connecting…", "Verbinde …"],
  lost: ["Reconnecting…", "Verbinde neu …"],
  ended: ["The shell has ended.", "Die Shell wurde beendet."],
  again: ["Start again", "Neu starten"],
  offer: ["Ready to copy", "Bereit zum Kopieren"],
  copy: ["Copy", "Kopieren"],
  dismiss: ["Dismiss", "Schließen"],
});

function drawDismiss(dismiss: () => void): unknown {
  return html`<button class="icon" aria-label=${t("dismiss")} @click=${dismiss}>
    ${icon(mdiClose)}
  </button>`;
}

export function drawPhase(
  attachment: Attachment | undefined,
  reason: string | null,
  again: () => void,
): unknown {
  const phase = attachment?.phase ?? "connecting";
  if (phase === "open") return nothing;
  if (phase === "ended") {
    return html`<div class="note row">
      <p>${t("ended")}</p>
      <button class="tonal" @click=${again}>${t("again")}</button>
    </div>`;
  }
  return html`<div class="note row ${phase === "lost" ? "warning" : ""}">
    <p>${t(phase)} <span class="muted">${reason ?? attachment?.problem}</span></p>
  </div>`;
}

/** Text that a program wants copied, where the browser wants a press for that. */
export function drawOffer(text: string, copy: () => void, dismiss: () => void): unknown {
  return html`<div class="note row">
    <p class="grow">${t("offer")}<code class="muted">${text.slice(0, 200)}</code></p>
    <button class="tonal" @click=${copy}>${t("copy")}</button>
    ${drawDismiss(dismiss)}
  </div>`;
}

/** An edit that was not saved. Once dismissed, it does not come back with a reload. */
export function drawRefusal({ refusal }: TerminalStatus, dismissed: () => void): unknown {
  if (!refusal || recall(DISMISSED) === refusal.at) return nothing;
  const dismiss = (): void => {
    keep(DISMISSED, refusal.at);
    dismissed();
  };
  return html`<div class="refusal row" role="alert">
    ${icon(mdiAlertOutline)}
    <p class="grow" tabindex="0">${refusal.text}</p>
    ${drawDismiss(dismiss)}
  </div>`;
}
