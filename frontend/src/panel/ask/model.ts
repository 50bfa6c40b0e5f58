/** The chat's commands, its addresses, and what its events add up to. */
import type { Session } from "../../core/session";
import { ROOT } from "../routes";
import type { Commands, ConversationEvent, Head, Item, PaletteEntry } from "./wire";

/** The two addresses under the tab's that are no conversation's id. */
export const NEW = "new";
export const CLASSIC = "classic";

export function addressOf(place: string): string {
  return `${ROOT}/ask/${place}`;
}

export function command<Name extends keyof Commands>(
  session: Session,
  name: Name,
  fields: Commands[Name][0],
): Promise<Commands[Name][1]> {
  return session.call<Commands[Name][1]>(name, fields);
}

export interface Conversation {
  head: Head | null;
  /** Its beginning is no longer kept. */
  cut: boolean;
  items: Item[];
}

/** An item that has not changed stays the same object, and so is not drawn again. */
export function merge(event: ConversationEvent, before?: Conversation): Conversation {
  const kept = event.reset ? [] : (before?.items ?? []);
  const byId = new Map([...kept, ...event.items].map((item) => [item.id, item]));
  for (const { id, text } of event.appended) {
    const item = byId.get(id);
    if (item && "text" in item) byId.set(id, { ...item, text: item.text + text });
  }
  const items = [...byId.values()].filter(({ id }) => id >= event.first);
  return { head: event.head, cut: event.first > 1, items: items.sort((a, b) => a.id - b.id) };
}

export function callsPalette(typed: string): boolean {
  return /^(\/\S*|(brain|ha)( .*)?)$/.test(typed);
}

/** Return the commands that fit what is typed, those that begin with it first. */
export function matching(entries: PaletteEntry[], typed: string): PaletteEntry[] {
  if (!callsPalette(typed)) return [];
  const sought = typed.toLowerCase();
  const place = ({ name }: PaletteEntry): number => {
    const lower = name.toLowerCase();
    if (lower === sought) return 0;
    if (lower.startsWith(sought)) return 1;
    return sought.startsWith("/") && name.startsWith("/") && lower.includes(sought.slice(1))
      ? 2
      : -1;
  };
  return entries.filter((one) => place(one) >= 0).sort((a, b) => place(a) - place(b));
}

/** Return "42k" for 42,300. */
export function tokens(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_500 ? `${Math.round(count / 1000)}k` : `${Number((count / 1e6).toFixed(1))}M`;
}

/** Return "8 s" or "2 min 5 s". */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
