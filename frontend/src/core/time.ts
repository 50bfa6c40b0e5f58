/** Moments in words, as the person's profile asks for them. */
import { zoneOf, type Place } from "./clock";
import type { Hass } from "./hass";

/** All that it takes to word a moment or a figure. */
export type Locale = Place & Pick<Hass, "language">;

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Return "5 minutes ago", "in 2 hours" or "now". */
export function relative(hass: Locale, moment: string, now = Date.now()): string {
  const seconds = (Date.parse(moment) - now) / 1000;
  const format = new Intl.RelativeTimeFormat(hass.language, { numeric: "auto" });
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  return unit ? format.format(Math.round(seconds / unit[1]), unit[0]) : format.format(0, "second");
}

/** Return a date and a time. */
export function absolute(
  hass: Locale,
  moment: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  const cycles: Record<string, "h12" | "h23"> = { "12": "h12", "24": "h23" };
  return new Date(moment).toLocaleString(hass.language, {
    ...parts,
    hourCycle: cycles[hass.locale.time_format],
    timeZone: zoneOf(hass),
  });
}
