/** The parts of a finding's card that show where it is and what it touches. */
import { mdiFileDocumentOutline, mdiOpenInApp } from "@mdi/js";
import { css, html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import { icon } from "../../ui/icon";
import { drawThings, thingStyles } from "../../ui/things";
import type { Finding } from "./model";

const FIRST_PLACES = 2;

const t = texts({
  automation: ["Open the automation", "Automation öffnen"],
  script: ["Open the script", "Skript öffnen"],
  scene: ["Open the scene", "Szene öffnen"],
  devices: ["Open the device", "Gerät öffnen"],
  integrations: ["Open the integration", "Integration öffnen"],
  elsewhere: ["Open in Home Assistant", "In Home Assistant öffnen"],
  line: ["{file}, line {line}", "{file}, Zeile {line}"],
  more: ["and {count} more", "und {count} weitere"],
  entities: [
    { one: "Entity", other: "{count} entities" },
    { one: "Entität", other: "{count} Entitäten" },
  ],
  dependents: ["Also affected", "Ebenfalls betroffen"],
});

const PAGES =
  /^\/config\/(?:(automation|script|scene)\/(?:edit|show|trace)|(devices)\/device|(integrations)\/integration)\//;

export const evidenceStyles = css`
  .place {
    align-items: flex-start;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .place svg {
    width: 18px;
    height: 18px;
  }
  ${thingStyles}
`;

export function drawPlaces(finding: Finding, all: boolean): unknown {
  const said = ({ file, line }: Finding["locations"][number]): boolean =>
    finding.detail.includes(`${file}:${line ?? ""}`);
  const locations = finding.locations.filter((one) => all || !said(one));
  const shown = all ? locations : locations.slice(0, FIRST_PLACES);
  const rest = locations.length - shown.length;
  return html`${shown.map(
    ({ file, line }) =>
      html`<p class="place row muted">
        ${icon(mdiFileDocumentOutline)}
        <code>${line === null ? file : t("line", { file, line: String(line) })}</code>
      </p>`,
  )}${rest ? html`<p class="muted">${t("more", { count: rest })}</p>` : nothing}`;
}

export function drawLink({ link }: Finding): unknown {
  if (!link || !/^\/\w/.test(link)) return nothing;
  const kind = PAGES.exec(link)?.slice(1).find(Boolean) ?? "elsewhere";
  const label = t(kind as Parameters<typeof t>[0]);
  return html`<a class="button" href=${link}>${icon(mdiOpenInApp)}${label}</a>`;
}

/** Draw a button for each entity that it is about, which opens that entity. */
export function drawEntities(hass: Hass, finding: Finding): unknown {
  const own = [
    ...new Set([...(finding.entity_id ? [finding.entity_id] : []), ...finding.entities]),
  ];
  return html`${drawThings(hass, t("entities", { count: own.length }), own)}
  ${drawThings(hass, t("dependents"), finding.dependents)}`;
}
