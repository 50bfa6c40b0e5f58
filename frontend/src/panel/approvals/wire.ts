/** What `brain/approvals/subscribe` sends, and `brain/approvals/answer` takes. */

/** Stands for the Classic terminal where a conversation's id is expected. */
export const TERMINAL = "terminal";

interface Card {
  id: string;
  /** A chat's id, or `TERMINAL`. */
  conversation: string;
  /** When it declines itself. */
  expires: string;
  doubts: string[];
  /** What "Always allow" would add, if it is offered. */
  always: string | null;
  /** Whether acting without asking would have spared this card. */
  can_stop_asking: boolean;
}

export interface Target {
  entity_id: string;
  name: string;
  room: string | null;
  state: string | null;
  unit: string | null;
  /** A template could pick it. */
  possibly: boolean;
}

export interface CallCard extends Card {
  kind: "call";
  action: string;
  data: Record<string, unknown>;
  targets: Target[];
  more_targets: number;
  leads_to: string[];
  unbounded: boolean;
  /** It deletes or overwrites something for good. */
  final: boolean;
}

export interface ChangeCard extends Card {
  kind: "change";
  action: string;
  diff: string;
  undoable: boolean;
  /** Why it would then wait for an administrator. */
  hold: string | null;
}

export interface ToolCard extends Card {
  kind: "tool";
  tool: string;
  /** The command, path or address, or else all its arguments. */
  text: string;
  purpose: string;
  diff: string | null;
}

export interface Question {
  text: string;
  header: string;
  options: { label: string; description: string }[];
  several: boolean;
}

export interface QuestionsCard extends Card {
  kind: "questions";
  questions: Question[];
}

export type Approval = CallCard | ChangeCard | ToolCard | QuestionsCard;

/** The cards of every conversation, oldest first. */
export interface Approvals {
  approvals: Approval[];
}

export type Choice = "once" | "always" | "decline";

export interface Reply {
  picked: string[];
  typed: string;
}

export type Answer = (choice: Choice, replies?: Reply[]) => void;
