/** What `brain/replay/*` answers, and how that is laid out by day. */
import { wallClock, type Place } from "../../core/clock";

export type Verdict = "agreed" | "contradicted" | "unmatched";

export interface Gap {
  kind: string;
  reason: string;
}

export interface Run {
  at: string;
  trigger: string;
  error?: string;
  calls: { action: string; target: Record<string, string[]> }[];
}

export interface Timeline {
  window: { start: string; end: string; days: number; downtimes: { start: string; end: string }[] };
  runs: { at: string; verdict: Verdict }[];
  last_runs: Run[];
  /** Runs that only the version before has. */
  lost: string[];
  really_ran: string[] | null;
  presses: { at: string; entity_id: string; state: string }[];
  stopped: Record<string, number>;
  not_replayed: Gap[];
  summary?: string;
}

export interface WhyNot {
  reason: string;
  answer: string;
  source: "trace" | "history" | "replay";
  condition: { config: unknown } | null;
  entities: { entity_id: string; state: string | null; changes: { at: string; state: string }[] }[];
  not_replayed: Gap[];
}

export type Kind = Verdict | "lost" | "real" | "press";

export interface Mark {
  kind: Kind;
  time: string;
  /** Its place in the day, from 0 to 1. */
  place: number;
}

export interface Day {
  day: string;
  /** The part of it that was replayed. */
  from: number;
  to: number;
  marks: Mark[];
}

const DAY_MS = 86_400_000;
const PLACES = 288;

function placeOf(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return (hours * 60 + minutes) / 1440;
}

/** Return a row for each day, the latest first. Marks that would cover each other are one. */
export function byDay(place: Place, timeline: Timeline): Day[] {
  const [first, from] = wallClock(place, timeline.window.start);
  const [last, to] = wallClock(place, timeline.window.end);
  const days = new Map<string, Day>();
  for (let at = Date.parse(last); at >= Date.parse(first); at -= DAY_MS) {
    const day = new Date(at).toISOString().slice(0, 10);
    const part = { from: day === first ? placeOf(from) : 0, to: day === last ? placeOf(to) : 1 };
    days.set(day, { day, ...part, marks: [] });
  }
  const taken = new Set<string>();
  const add = (kind: Kind, at: string): void => {
    const [day, time] = wallClock(place, at);
    const spot = `${kind} ${day} ${String(Math.floor(placeOf(time) * PLACES))}`;
    if (!taken.has(spot)) days.get(day)?.marks.push({ kind, time, place: placeOf(time) });
    taken.add(spot);
  };
  for (const run of timeline.runs) add(run.verdict, run.at);
  for (const at of timeline.lost) add("lost", at);
  for (const at of timeline.really_ran ?? []) add("real", at);
  for (const press of timeline.presses) add("press", press.at);
  return [...days.values()];
}
