import {
  mdiAccountOutline,
  mdiDoorOpen,
  mdiLightbulbOutline,
  mdiMotionSensor,
  mdiPlayCircleOutline,
  mdiPowerSocketEu,
  mdiShieldHomeOutline,
  mdiThermostat,
} from "@mdi/js";

import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import type { Kind, Move } from "./model";

export const KIND_ICONS: Record<Kind, string> = {
  security: mdiShieldHomeOutline,
  people: mdiAccountOutline,
  climate: mdiThermostat,
  openings: mdiDoorOpen,
  lights: mdiLightbulbOutline,
  devices: mdiPowerSocketEu,
  media: mdiPlayCircleOutline,
  motion: mdiMotionSensor,
};

export const kindName = texts({
  security: ["Security", "Sicherheit"],
  people: ["People", "Personen"],
  climate: ["Climate", "Klima"],
  openings: ["Doors, windows, blinds", "Türen, Fenster, Rollos"],
  lights: ["Lights", "Licht"],
  devices: ["Devices", "Geräte"],
  media: ["Media", "Medien"],
  motion: ["Motion", "Bewegung"],
});

export const causeName = texts({
  person: ["A person", "Eine Person"],
  voice: ["Voice", "Sprache"],
  automation: ["Automation", "Automation"],
  script: ["Script", "Skript"],
  scene: ["Scene", "Szene"],
  brain: ["brAIn", "brAIn"],
  unattributed: ["No known cause", "Ohne bekannte Ursache"],
  overrides: ["Overrode an automation", "Automation übersteuert"],
});

const t = texts({ target: ["set to {value}°", "auf {value}° gestellt"] });

/** Return who or what made a move, or nothing if that is not known. */
export function causeOf({ cause, by, user }: Move): string {
  if (cause === "unattributed") return "";
  if (cause === "person") return user ?? causeName(cause);
  const who = cause === "voice" || cause === "brain" ? user : by;
  return who ? `${causeName(cause)}: ${who}` : causeName(cause);
}

/** Return a move's state as Home Assistant words it. */
export function stateOf(hass: Hass, { entity_id, state, attribute }: Move): string {
  if (attribute) return t("target", { value: Number(state) });
  const entity = hass.states[entity_id];
  return entity ? hass.formatEntityState(entity, state) : state;
}
