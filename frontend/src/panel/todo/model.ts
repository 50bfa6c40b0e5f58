/** What `brain/todo/subscribe` sends, and when a chore is due. */
import type { Severity } from "../../core/summary";
import { wallClock, zoneOf, type Place } from "../../core/clock";

export interface Listed {
  id: string;
  severity: Severity;
  title: string;
  detail: string;
}

export interface Chore {
  id: string;
  text: string;
  description: string | null;
  /** A date, or a date and time. */
  due: string | null;
  done: boolean;
}

export interface TodoList {
  findings: Listed[];
  chores: Chore[];
}

/** Return what a date field and a time field show. */
export function splitDue(place: Place, due: string | null): [day: string, time: string] {
  return due?.includes("T") ? wallClock(place, due) : [due ?? "", ""];
}

/** Return what the two fields mean. brAIn reads a time with no zone as the house's. */
export function joinDue(place: Place, day: string, time: string): string | null {
  if (!day || !time) return day || null;
  return zoneOf(place) ? `${day}T${time}` : new Date(`${day}T${time}`).toISOString();
}

/** A chore with no time has until the end of its day. */
export function isOverdue(place: Place, { due, done }: Chore, now = Date.now()): boolean {
  if (!due || done) return false;
  return due.includes("T") ? Date.parse(due) < now : due < wallClock(place, now)[0];
}
