/** What the `brain/doctor/*` commands send. */

export type State = "ok" | "skipped" | "warning" | "failed";

export interface Line {
  name: string;
  title: string;
  /** Null while it is still to come. */
  state: State | null;
  says?: string;
  advice?: string | null;
  details?: string[];
}

export interface Examination {
  at: string;
  running: boolean;
  verdict: State | null;
  lines: Line[];
}

export interface Last {
  deep: Examination | null;
  rehearsal: Examination | null;
}

export interface Offer {
  would_create: { id: string; purpose: string }[];
  diff: string;
  leftovers: string[];
}
