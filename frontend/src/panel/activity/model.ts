/** What `brain/activity/day` answers. Times are ISO 8601. */

export const KINDS = [
  "security",
  "people",
  "climate",
  "openings",
  "lights",
  "devices",
  "media",
  "motion",
] as const;
export const CAUSES = [
  "person",
  "voice",
  "automation",
  "script",
  "scene",
  "brain",
  "unattributed",
] as const;

export type Kind = (typeof KINDS)[number];
export type Cause = (typeof CAUSES)[number];

export interface Move {
  at: string;
  entity_id: string;
  name: string;
  state: string;
  /** Set if `state` is a thermostat's target. */
  attribute: string | null;
  cause: Cause;
  /** The name of the automation, script, scene or voice agent. */
  by: string | null;
  user: string | null;
  /** The name of the automation that it took back. */
  overrides: string | null;
}

export interface Episode {
  kind: Kind;
  area: string | null;
  start: string;
  end: string;
  count: number;
  /** Oldest first. Of a long episode, the first and the last. */
  moves: Move[];
}

export interface Day {
  day: string;
  episodes: Episode[];
}

const DAY_MS = 86_400_000;

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function filtered(episodes: Episode[], kind: string, cause: string): Episode[] {
  const wanted = (move: Move): boolean =>
    cause === "overrides" ? Boolean(move.overrides) : move.cause === cause;
  return episodes.filter(
    (one) => (!kind || one.kind === kind) && (!cause || one.moves.some(wanted)),
  );
}
