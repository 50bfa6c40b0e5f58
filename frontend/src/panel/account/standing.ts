/** How the account stands, in words. */
import { mdiAlertOutline, mdiCheck, mdiLinkVariantOff, mdiTimerSand } from "@mdi/js";
import { html } from "lit";

import { texts } from "../../core/texts";
import { icon } from "../../ui/icon";
import type { Account } from "./model";

const title = texts({
  unpaired: ["Not connected", "Nicht verbunden"],
  connecting: ["Connecting…", "Verbinde …"],
  unreachable: ["The shim cannot be reached", "Der Shim ist nicht erreichbar"],
  signed_out: ["Connected, but not signed in", "Verbunden, aber nicht angemeldet"],
  api_key: ["Connected with an API key", "Mit einem API-Schlüssel verbunden"],
  subscription: ["Connected with a subscription", "Mit einem Abo verbunden"],
  refused: ["Anthropic refused the sign-in", "Anthropic hat die Anmeldung abgelehnt"],
});

const detail = texts({
  unpaired: [
    "Checks and fixes need no Claude. Voice, tasks and insight jobs do.",
    "Prüfungen und Reparaturen brauchen kein Claude. Sprache, Aufgaben und Berichte schon.",
  ],
  connecting: ["Waiting for the shim at {url}.", "Warte auf den Shim unter {url}."],
  shim_down: [
    "Nothing answers at {url}. Start the shim, and brAIn connects by itself.",
    "Unter {url} antwortet nichts. Starte den Shim, dann verbindet sich brAIn von selbst.",
  ],
  shim_token: [
    "The shim at {url} refuses brAIn's token. Enter the one that it prints when it starts.",
    "Der Shim unter {url} lehnt brAIns Token ab. Gib das ein, das er beim Start ausgibt.",
  ],
  shim_version: [
    "The shim at {url} and brAIn do not match. Repairs says which to update.",
    "Der Shim unter {url} und brAIn passen nicht zusammen. Die Reparaturen sagen, was zu aktualisieren ist.",
  ],
  signed_out: [
    "The shim at {url} has no API key and no sign-in. Enter a key, or sign in with your subscription.",
    "Der Shim unter {url} hat weder API-Schlüssel noch Anmeldung. Gib einen Schlüssel ein oder melde dich mit deinem Abo an.",
  ],
  api_key: [
    "Through the shim at {url}. Anthropic bills each run, and checks the key only then.",
    "Über den Shim unter {url}. Anthropic berechnet jeden Lauf und prüft den Schlüssel erst dabei.",
  ],
  subscription: [
    "Through the shim at {url}. Anthropic's terms decide what your subscription covers.",
    "Über den Shim unter {url}. Was dein Abo abdeckt, bestimmen Anthropics Bedingungen.",
  ],
  refused: [
    "The last run was turned away. Enter a valid API key, or sign in again.",
    "Der letzte Lauf wurde abgewiesen. Gib einen gültigen API-Schlüssel ein oder melde dich neu an.",
  ],
});

export function isReady({ standing, refused }: Account): boolean {
  return (standing === "api_key" || standing === "subscription") && !refused;
}

function look(account: Account): [tone: string, icon: string] {
  if (isReady(account)) return ["ok", mdiCheck];
  if (account.standing === "unpaired") return ["info", mdiLinkVariantOff];
  return account.standing === "connecting" ? ["info", mdiTimerSand] : ["warning", mdiAlertOutline];
}

export function drawStanding(account: Account): unknown {
  const { standing, failure, refused, shim_url } = account;
  const key = refused && isReady({ ...account, refused: false }) ? "refused" : standing;
  const [tone, path] = look(account);
  return html`<div class="row" style="gap: 12px" role="status">
    <span class="disc ${tone}">${icon(path)}</span>
    <div class="grow">
      <h3>${title(key)}</h3>
      <p class="muted">
        ${detail(key === "unreachable" ? (failure ?? "shim_down") : key, { url: shim_url ?? "" })}
      </p>
    </div>
  </div>`;
}
