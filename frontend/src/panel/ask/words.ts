/** The words that several parts of the tab share. */
import { mdiLinkVariantOff } from "@mdi/js";
import { html, type TemplateResult } from "lit";

import { texts } from "../../core/texts";
import { notice } from "../../ui/states";
import { ROOT } from "../routes";
import type { Row, Unavailable } from "./wire";

export const word = texts({
  new_chat: ["New chat", "Neuer Chat"],
  conversations: ["Conversations", "Unterhaltungen"],
  details: ["Session details", "Sitzungsdetails"],
  model: ["Model", "Modell"],
  classic: ["Classic terminal", "Klassisches Terminal"],
});

export const markName = texts({
  live: ["Live", "Aktiv"],
  answering: ["Answering…", "Antwortet …"],
  needs_ok: ["Needs your OK", "Braucht dein OK"],
  evicted: ["Paused to make room", "Pausiert, um Platz zu schaffen"],
  lost: ["Context lost", "Kontext verloren"],
  terminal: ["In the terminal", "Im Terminal"],
  record: ["Record", "Protokoll"],
});

export function titleOf(row?: Pick<Row, "title"> | null): string {
  return row?.title.length ? row.title : word("new_chat");
}

const title = texts({
  off: ["Chat and terminal are switched off", "Chat und Terminal sind ausgeschaltet"],
  unpaired: ["Connect Claude to start", "Verbinde Claude, um loszulegen"],
  unreachable: ["Claude is offline", "Claude ist offline"],
  signed_out: ["Sign in to Claude", "Melde dich bei Claude an"],
  no_sandbox: ["There is no sandbox for Claude", "Es gibt keine Sandbox für Claude"],
});

export const whyUnavailable = texts({
  off: ["Switch them on in the settings.", "Schalte sie in den Einstellungen ein."],
  unpaired: [
    "The chat runs Claude Code in the brAIn app, or in its shim on another machine. Pair one first.",
    "Der Chat führt Claude Code in der brAIn-App aus, oder in ihrem Shim auf einem anderen Rechner. Kopple zuerst eins von beiden.",
  ],
  unreachable: [
    "The brAIn app or its shim does not answer. Start it, and brAIn reconnects by itself.",
    "Die brAIn-App oder ihr Shim antwortet nicht. Starte sie, dann verbindet sich brAIn von selbst.",
  ],
  signed_out: [
    "Claude Code needs an API key or a sign-in before it can answer.",
    "Claude Code braucht einen API-Schlüssel oder eine Anmeldung, bevor es antworten kann.",
  ],
  no_sandbox: [
    "Claude gets a shell only where it can be confined. Use the brAIn app or its image, or install bubblewrap where the shim runs and restart that.",
    "Claude bekommt nur eine Shell, wo sie sich einsperren lässt. Nimm die brAIn-App oder ihr Image, oder installiere bubblewrap beim Shim und starte ihn neu.",
  ],
});

const way = texts({
  ask: ["Settings", "Einstellungen"],
  account: ["Claude account", "Claude-Konto"],
});

export function drawRemedy(why: Unavailable): TemplateResult {
  const section = why === "off" ? "ask" : "account";
  return html`<a class="button tonal" href="${ROOT}/settings/${section}">${way(section)}</a>`;
}

export function drawUnavailable(why: Unavailable): TemplateResult {
  const text = whyUnavailable(why);
  return notice({ icon: mdiLinkVariantOff, title: title(why), text, action: drawRemedy(why) });
}
