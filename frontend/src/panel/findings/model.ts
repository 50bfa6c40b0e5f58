/** What `brain/findings/subscribe` sends, and what the pane makes of it. */
import type { Answer, Severity } from "../../core/summary";

export interface Finding {
  id: string;
  source: string;
  severity: Severity;
  status:
    | "open"
    | "planning"
    | "planned"
    | "needs_you"
    | "fixing"
    | "failed"
    | "fixed"
    | "snoozed"
    | "held"
    | "listed";
  title: string;
  detail: string;
  entity_id: string | null;
  entities: string[];
  dependents: string[];
  missing: string[];
  locations: { file: string; line: number | null }[];
  link: string | null;
  fix: string | null;
  answers: Answer[];
  filed_at: string;
  snoozed_until: string | null;
  note: string | null;
  change_id: string | null;
  fixable: boolean;
  can_be_planned: boolean;
  /** What the Resident found, in Claude's words. */
  investigation?: string;
  investigated_at?: string;
  confidence?: "low" | "medium" | "high";
  /** In place of `confidence`, where it touches on safety. */
  caution?: string;
  held_because?: string;
  /** Why the Resident has not looked at it. */
  unchecked?: string;
}

/** What `brain/fixes/subscribe` sends of each. */
export interface AppliedFix {
  finding_id: string;
  title: string;
  at: string;
  change_id: string | null;
  undone: boolean;
  rechecks: Partial<
    Record<"minutes" | "day" | "week" | "month", "held" | "came_back" | "unchecked">
  >;
  next_check: string | null;
  calls: {
    action: string;
    put_back: boolean;
    entities: { entity_id: string; was: string; stays: string | null }[];
  }[];
}

/** Tell whether a press could mend it, with or without Claude. */
export function hasFix({ fix, fixable, can_be_planned }: Finding): boolean {
  return fix !== null || (fixable && can_be_planned);
}

export interface Correction {
  id: string;
  title: string;
  extent: string;
  until: string | null;
  reason: string | null;
}

interface Shared {
  /** Answers that can still be taken back. */
  answered: { id: string; title: string; at: string }[];
  corrections: Correction[];
  skipped: Record<string, string>;
  failed: Record<string, string>;
}

export type FindingsEvent = Shared & { order: string[]; changed: Finding[] };
export type Findings = Shared & { all: Finding[] };

/** Take an event in. An unchanged finding stays the same object, so it is not drawn again. */
export function merge({ order, changed, ...rest }: FindingsEvent, before?: Findings): Findings {
  const known = new Map([...(before?.all ?? []), ...changed].map((one) => [one.id, one]));
  return { ...rest, all: order.flatMap((id) => known.get(id) ?? []) };
}

/** The views that list findings. */
export type ListView = "waiting" | "snoozed" | "held";
export type View = ListView | "answered" | "fixes" | "corrections" | "unchecked" | "why";

export const DAY_AND_TIME: Intl.DateTimeFormatOptions = {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

export interface Filter {
  view: View;
  words: string;
  severities: readonly Severity[];
  fixable: boolean;
}

export const NO_FILTER: Filter = { view: "waiting", words: "", severities: [], fixable: false };

export function inView(all: Finding[], view: View): Finding[] {
  if (view === "snoozed" || view === "held") return all.filter((one) => one.status === view);
  if (view !== "waiting") return [];
  return all.filter((one) => !["snoozed", "held", "listed"].includes(one.status));
}

export function matching(findings: Finding[], filter: Filter): Finding[] {
  const words = filter.words.toLowerCase().split(/\s+/).filter(Boolean);
  const says = (one: Finding): boolean => {
    const { title, detail, source, entity_id, entities, dependents, missing } = one;
    const files = one.locations.map(({ file }) => file);
    const all = [title, detail, source, entity_id, entities, dependents, missing, files];
    const text = all.flat().join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return findings.filter(
    (one) =>
      (!filter.severities.length || filter.severities.includes(one.severity)) &&
      (!filter.fixable || hasFix(one)) &&
      (!words.length || says(one)),
  );
}
