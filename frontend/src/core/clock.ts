/** Days and times as the clock on the wall has them, in the zone that the profile asks for. */
import type { Hass } from "./hass";

const DAY_MS = 86_400_000;

export type Place = Pick<Hass, "locale" | "config">;

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** Return the zone of the profile, or nothing for the browser's own. */
export function zoneOf({ locale, config }: Place): string | undefined {
  return locale.time_zone === "server" ? config.time_zone : undefined;
}

/** Return a moment as `["2027-03-31", "18:00"]`. */
export function wallClock(place: Place, moment: string | number): [day: string, time: string] {
  const timeZone = zoneOf(place);
  // Swedish writes dates and times as ISO 8601 does.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "short", timeZone });
  formats.set(timeZone, format);
  const [day = "", time = ""] = format.format(new Date(moment)).split(" ");
  return [day, time];
}

/** Return "Today", "Yesterday" or "Tomorrow", or else the date. */
export function dayName(hass: Place & { language: string }, day: string, now = Date.now()): string {
  const [today] = wallClock(hass, now);
  const ahead = (Date.parse(day) - Date.parse(today)) / DAY_MS;
  if (Math.abs(ahead) <= 1) {
    const name = new Intl.RelativeTimeFormat(hass.language, { numeric: "auto" }).format(
      ahead,
      "day",
    );
    return name.charAt(0).toUpperCase() + name.slice(1);
  }
  return new Date(day).toLocaleDateString(hass.language, {
    weekday: "short",
    day: "numeric",
    month: "long",
    year: day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric",
    timeZone: "UTC",
  });
}
