/** What `brain/cards/subscribe` and `brain/ideas/subscribe` send. */
import type { Version } from "../../insight/wire";

export interface Progress {
  since: string;
  step: "waiting" | "looking" | "writing" | "retrying" | "checking";
  looks: number;
}

export interface Card {
  id: string;
  /** What it is called until it has a version. */
  name: string;
  question: string;
  recurring: boolean;
  explains: boolean;
  /** The refinements that are kept. */
  wishes: string[];
  /** The refinement that is being tried, or has failed. */
  wish: string;
  /** Whether that is to be kept. */
  keep: boolean;
  version: Version | null;
  tags: string[];
  earlier: number;
  progress: Progress | null;
  error: string | null;
  published: { card: string; chart: string } | null;
}

export interface Deck {
  cards: Card[];
  /** Why no run would reach Claude, as a failure's code. */
  absence: string | null;
  /** Why scheduled runs wait. */
  holdup: "paused" | "budget" | null;
  refresh_hours: number;
}

export interface Idea {
  id: string;
  name: string;
  question: string;
  evidence: string;
}

export interface Ideas {
  starters: Idea[];
  ideas: Idea[];
  refused: Pick<Idea, "id" | "name">[];
  thinking: boolean;
  looked_at: string | null;
  error: string | null;
  absence: string | null;
}
