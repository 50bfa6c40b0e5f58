/** What the `brain/upkeep/…/subscribe` commands send. */

export interface Claude {
  /** Why this house has no Claude. */
  lacks: "no_shim" | "auth" | null;
  /** What holds scheduled runs up. */
  holdup: "paused" | "budget" | null;
}

export interface Work {
  working: boolean;
  error: string | null;
}

export interface Row {
  id: string;
  entity_id: string;
  old_name: string;
  name: string | null;
  room: string | null;
  /** The device that gets the room. */
  device: string | null;
  aliases: string[];
  standing: "open" | "done" | "stale";
}

export interface Table {
  at: string;
  looked_at: number;
  left: number;
  rows: Row[];
}

export interface Tidy extends Claude, Work {
  progress: [batch: number, batches: number] | null;
  table: Table | null;
}

export interface Verdict {
  advice: "safe" | "wait" | "cannot_tell";
  at: string;
  reason: string;
  note: string | null;
  config: { file: string; line: number | null; text: string } | null;
}

export interface Update extends Work {
  entity_id: string;
  name: string;
  installed: string;
  latest: string;
  needs_claude: boolean;
  verdict: Verdict | null;
}

export interface Updates extends Claude {
  updates: Update[];
}

export interface Cause {
  title: string;
  explanation: string;
  next_step: string;
  records: string[];
}

export interface Overnight extends Claude, Work {
  report: { at: string; causes: Cause[] } | null;
}

export interface Chapter {
  title: string;
  statements: { text: string; sources: string[] }[];
}

export interface HouseBook extends Claude, Work {
  book: { at: string; left_out: number; chapters: Chapter[] } | null;
  path: string | null;
}
