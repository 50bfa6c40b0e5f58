/** What stands in the terminal's place when there is none. */
import {
  mdiCloudOffOutline,
  mdiConsoleLine,
  mdiLinkVariantOff,
  mdiPackageVariantRemove,
  mdiShieldOffOutline,
} from "@mdi/js";
import { html } from "lit";

import { texts } from "../../core/texts";
import { notice } from "../../ui/states";
import { ROOT } from "../routes";
import type { Availability } from "./wire";

type Absence = Exclude<Availability, "ready">;

const t = texts({
  disabled: ["The terminal is switched off", "Das Terminal ist ausgeschaltet"],
  unpaired: ["The terminal needs Claude", "Das Terminal braucht Claude"],
  unreachable: ["The shim cannot be reached", "Der Shim ist nicht erreichbar"],
  no_shell: ["There is no sandbox for a shell", "Es gibt keine Sandbox für eine Shell"],
  missing: ["ttyd or tmux is missing", "ttyd oder tmux fehlt"],
  settings: ["Open the settings", "Einstellungen öffnen"],
  connect: ["Connect Claude", "Claude verbinden"],
  account: ["Check the connection", "Verbindung prüfen"],
  manual: ["Read how to set it up", "Zur Anleitung"],
  not_fetched: ["The terminal could not be loaded", "Das Terminal konnte nicht geladen werden"],
  not_fetched_text: [
    "The connection dropped, or brAIn has been updated.",
    "Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.",
  ],
  reload: ["Reload", "Neu laden"],
});

const WAYS: Record<Absence, [icon: string, action: Parameters<typeof t>[0], path: string]> = {
  disabled: [mdiConsoleLine, "settings", "settings/ask"],
  unpaired: [mdiLinkVariantOff, "connect", "settings/account"],
  unreachable: [mdiCloudOffOutline, "account", "settings/account"],
  no_shell: [mdiShieldOffOutline, "manual", "help/shim"],
  missing: [mdiPackageVariantRemove, "manual", "help/terminal"],
};

export function drawAbsent(absence: Absence, reason: string | null): unknown {
  const [icon, action, path] = WAYS[absence];
  return notice({
    icon,
    title: t(absence),
    text: reason ?? undefined,
    tone: absence === "disabled" || absence === "unpaired" ? undefined : "warning",
    action: html`<a class="button tonal" href="${ROOT}/${path}">${t(action)}</a>`,
  });
}

export function drawNotFetched(): unknown {
  return notice({
    icon: mdiCloudOffOutline,
    tone: "warning",
    title: t("not_fetched"),
    text: t("not_fetched_text"),
    action: html`<button class="tonal" @click=${() => location.reload()}>${t("reload")}</button>`,
  });
}
