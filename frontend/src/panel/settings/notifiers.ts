/** The notify actions and notify entities of the house, by the names that a person knows. */
import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";
import { nameOf } from "./entity-search";
import type { Option } from "./model";

const PHONE = "mobile_app_";

const t = texts({
  phone: ["{name} (companion app)", "{name} (Companion-App)"],
  persistent: ["Notification in Home Assistant", "Benachrichtigung in Home Assistant"],
});

function actionName(action: string): string {
  if (action === "persistent_notification") return t("persistent");
  const words = action.replace(PHONE, "").replaceAll("_", " ");
  const name = words.charAt(0).toUpperCase() + words.slice(1);
  return action.startsWith(PHONE) ? t("phone", { name }) : name;
}

/** Phones come first. Where two share a name, each gets its id as well. */
export function notifiers({ services, states }: Pick<Hass, "services" | "states">): Option[] {
  const names = new Map<string, string>();
  for (const action of Object.keys(services.notify ?? {})) {
    if (action !== "send_message") names.set(`notify.${action}`, actionName(action));
  }
  for (const id of Object.keys(states)) {
    if (id.startsWith("notify.") && !names.has(id)) names.set(id, nameOf(states, id));
  }
  const all = [...names.values()];
  const rank = ({ value }: Option): number => (value.startsWith(`notify.${PHONE}`) ? 0 : 1);
  return [...names]
    .map(([value, name]) => ({
      value,
      label: all.indexOf(name) === all.lastIndexOf(name) ? name : `${name} (${value})`,
    }))
    .sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label));
}
