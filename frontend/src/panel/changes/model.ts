/** What `brain/changes/subscribe` sends, and how it is put in order. */

export interface Change {
  id: string;
  at: string;
  title: string;
  /** The first few files and names, and how many more there are. */
  touched: string[];
  more: number;
  who: string;
  status: "held" | "applying" | "applied" | "undone" | "incomplete";
  /** Why it cannot be undone. */
  final: "irreversible" | "not_kept" | null;
  has_diff: boolean;
  undone_by: string | null;
  /** Why it waits. */
  hold: string | null;
}

export interface ChangesEvent {
  whole: boolean;
  changes: Change[];
  gone: string[];
}

/** Return the changes, newest first. Those that did not change stay the same objects. */
export function merge(event: ChangesEvent, before: Change[] = []): Change[] {
  const replaced = new Set([...event.gone, ...event.changes.map(({ id }) => id)]);
  const kept = event.whole ? [] : before.filter(({ id }) => !replaced.has(id));
  return [...kept, ...event.changes].sort(
    (a, b) => Date.parse(b.at) - Date.parse(a.at) || (a.id < b.id ? 1 : -1),
  );
}

export function canUndo({ status, final }: Change): boolean {
  return final === null && (status === "applied" || status === "incomplete");
}

export function byDay(changes: Change[], dayOf: (at: string) => string): [string, Change[]][] {
  const days = new Map<string, Change[]>();
  for (const change of changes) {
    const day = dayOf(change.at);
    days.set(day, [...(days.get(day) ?? []), change]);
  }
  return [...days];
}
