/** What the card picker lists. This loads before Lit may, so it must import nothing of Lit's. */
import type { Hass } from "../core/hass";
import { setLanguage, texts } from "../core/texts";

export const FINDINGS_CARD = "brain-findings-card";
export const STATUS_CARD = "brain-status-card";
export const INSIGHT_CARD = "brain-insight-card";
export const APP = "home-assistant";

const name = texts({
  [FINDINGS_CARD]: ["brAIn findings", "brAIn-Befunde"],
  [STATUS_CARD]: ["brAIn status", "brAIn-Status"],
  [INSIGHT_CARD]: ["brAIn insight", "brAIn-Einblick"],
});

const description = texts({
  [FINDINGS_CARD]: [
    "What needs your attention, the gravest first, with the answers.",
    "Was deine Aufmerksamkeit braucht, das Wichtigste zuerst, mit den Antworten.",
  ],
  [STATUS_CARD]: [
    "How the house and brAIn are doing, at a glance.",
    "Wie es dem Haus und brAIn geht, auf einen Blick.",
  ],
  [INSIGHT_CARD]: [
    "One of your insight cards, with a chart that stays current.",
    "Eine deiner Einblick-Karten, mit einem Diagramm, das aktuell bleibt.",
  ],
});

/** Take up the person's language where Home Assistant asks for words and hands over no `hass`. */
export function followPageLanguage(): void {
  const hass = document.querySelector<Element & { hass?: Hass }>(APP)?.hass;
  if (hass) setLanguage(hass.language);
}

export function listInPicker(): void {
  const page = window as { customCards?: { type: string }[] };
  const listed = (page.customCards ??= []);
  for (const type of [FINDINGS_CARD, STATUS_CARD, INSIGHT_CARD] as const) {
    // The language is not known yet, and can change.
    const entry = {
      type,
      preview: true,
      get name(): string {
        followPageLanguage();
        return name(type);
      },
      get description(): string {
        followPageLanguage();
        return description(type);
      },
    };
    if (!listed.some((one) => one.type === type)) listed.push(entry);
  }
}
