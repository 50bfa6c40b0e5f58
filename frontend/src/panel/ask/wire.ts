/**
 * What the chat's commands and subscriptions send and take. All are for administrators.
 *
 * Times are ISO 8601. A field that is called a sentence comes in the session's language; all other
 * text is the person's, a model's or the house's. A refused command rejects with its sentence.
 */
import type { Answer } from "../../core/summary";

/** Whose a conversation is: the person's, from either face, or the kind of run that it records. */
export type Source = "yours" | "task" | "voice" | "ai_task" | "insight" | (string & {});

export type Mark =
  /** A process runs and is idle. */
  | "live"
  | "answering"
  /** It waits on an approval card, which is found by the conversation's id. */
  | "needs_ok"
  /** No process; the next message resumes it. A row shows no mark for this. */
  | "paused"
  /** Paused to make room. Offer Resume now (`chat/resume`). */
  | "evicted"
  /** Context lost. The next message starts fresh, as does Start fresh (`chat/fresh`). */
  | "lost"
  /** Handed to the terminal. A message takes it back, unless a session there still has it open. */
  | "terminal"
  /** A background run, kept to be read. Offer Ask about it (`chat/ask_about`). */
  | "record";

export interface Row {
  id: string;
  /** Empty until something has been said. */
  title: string;
  source: Source;
  mark: Mark;
  updated_at: string;
  /** The id of the finding that it discusses. */
  finding: string | null;
}

/** Why no message can be sent. What has been said can still be read. */
export type Unavailable = "off" | "unpaired" | "unreachable" | "signed_out" | "no_sandbox";

/** `brain/chat/list/subscribe`. Every event is the whole list. */
export interface ChatList {
  unavailable: Unavailable | null;
  /** Of every source, the latest first. */
  conversations: Row[];
  /** "yours" first and always, then those that have a record. The label is a sentence. */
  sources: { source: Source; label: string; count: number }[];
  /** The name of the model that a new chat would get. */
  model: string;
  /** The setting `terminal_ui`: which face the tab shows. */
  face: string;
  /** The setting `dangerously_skip_permissions`. */
  acts_without_asking: boolean;
}

interface Numbered {
  /** Unique in its conversation, and rising: the items are shown in this order. */
  id: number;
}

export interface UserItem extends Numbered {
  kind: "user";
  text: string;
}

/** Claude's Markdown. It grows while it is the last item and `activity.doing` is "writing". */
export interface TextItem extends Numbered {
  kind: "text";
  text: string;
}

/** Claude's reasoning. It grows while it is the last item and `activity.doing` is "thinking". */
export interface ThinkingItem extends Numbered {
  kind: "thinking";
  text: string;
}

/** What a command printed (`/context`, `brain status`). Show it preformatted. */
export interface OutputItem extends Numbered {
  kind: "output";
  text: string;
  failed: boolean;
}

export interface ToolItem extends Numbered {
  kind: "tool";
  /** `Bash`, `Edit`, `call_service`: without an MCP server's prefix. */
  name: string;
  /** One line: the command, the file or the entities. It may be empty. */
  summary: string;
  /** Indented JSON, cut if it is very long. */
  arguments: string;
  result: string;
  /** "not_permitted" is amber, not a crash. "stopped": the answer ended before the tool did. */
  state: "running" | "ok" | "error" | "not_permitted" | "stopped";
}

/** Something that brAIn says about the conversation. */
export interface NoticeItem extends Numbered {
  kind: "notice";
  key: string;
  /** A sentence. */
  text: string;
  level: "info" | "warning" | "error";
}

/** Ends a turn. */
export interface FootnoteItem extends Numbered {
  kind: "footnote";
  seconds: number;
  turns: number | null;
  /** Only where an API key pays. */
  cost_usd: number | null;
}

/** Buttons under an answer. A press sends `chat/choose`. */
export interface ChoicesItem extends Numbered {
  kind: "choices";
  labels: string[];
  /** The index of the one that was pressed, after which none can be. */
  chosen: number | null;
}

export type Item =
  | UserItem
  | TextItem
  | ThinkingItem
  | OutputItem
  | ToolItem
  | NoticeItem
  | FootnoteItem
  | ChoicesItem;

/** The status line of a turn. */
export interface Activity {
  /** "waiting" is for the process to start, or for the model's next word. */
  doing: "waiting" | "thinking" | "writing" | "tool";
  tool: string | null;
  /** When the turn began. */
  since: string;
}

/** All about one conversation but its items. */
export interface Head extends Row {
  /** Null unless an answer is being written. */
  activity: Activity | null;
  /** Messages that were sent during the answer. Each gets its turn, also after a Stop. */
  queued: string[];
  /** The name of the model that answers. */
  model: string;
  context_tokens: number | null;
  /** Null if it is not known: show no percentage then. */
  context_window: number | null;
  /** For Session details: what `claude --resume` takes. Null before the first turn. */
  session_id: string | null;
  directory: string;
  billing: "api_key" | "subscription" | null;
}

/**
 * `brain/chat/conversation/subscribe`, with the field `conversation`.
 *
 * The first event, and the first after brAIn has been reloaded, has `reset`. To apply one: drop
 * all items on `reset`; drop those below `first`; add or replace `items` by id; add each of
 * `appended` to the `text` of its item.
 */
export interface ConversationEvent {
  /** Null if there is no such conversation, or no longer. */
  head: Head | null;
  reset: boolean;
  /** The lowest id that is still kept. Above 1, the beginning has been cut off. */
  first: number;
  items: Item[];
  appended: { id: number; text: string }[];
}

export interface PaletteEntry {
  /** As it is typed: "/compact", "brain undo". */
  name: string;
  /** A hint at its arguments. */
  hint: string;
  description: string;
  /** Sent in the chat, it is answered with a notice that says so. */
  terminal_only: boolean;
}

export interface Models {
  /** The setting `chat_model`. Empty is Default. */
  chosen: string;
  /** The name of the model that Default resolves to. */
  default: string;
  /** Without Default. */
  models: { value: string; label: string; description: string }[];
}

export interface Deleted {
  /** Give these to `chat/restore` for Undo. */
  deleted: string[];
  /** The ones that are open. After asking, send them again with `close`. */
  skipped: { id: string; title: string; mark: Mark }[];
}

interface One {
  conversation: string;
}

/** Each command's fields and result, by its name after `brain/`. */
export interface Commands {
  /**
   * Without `conversation` it begins a new one, so "New chat" needs no command. It returns as soon
   * as the message is taken. If it rejects, nothing was kept: leave the text in the composer.
   */
  "chat/send": [{ conversation?: string; text: string }, One];
  "chat/stop": [One, null];
  /** Resume now: starts the process without saying anything. */
  "chat/resume": [One, null];
  /** Start fresh, where the context is lost. What was said stays on screen. */
  "chat/fresh": [One, null];
  /** Ends the process, and with it an answer that is being written. */
  "chat/close": [One, null];
  /** Opens a new chat that knows this record. */
  "chat/ask_about": [One, One];
  "chat/choose": [
    One & { item: number; index: number },
    { finding_id: string; answer: Answer | "plan" },
  ];
  /** With `close`, open ones are closed first. One that the terminal has open is always skipped. */
  "chat/delete": [{ conversations: string[]; close?: boolean }, Deleted];
  "chat/restore": [{ conversations: string[] }, { restored: string[] }];
  /** The very first call may take a second or two, as may that of `chat/models`. */
  "chat/palette": [Record<string, never>, { commands: PaletteEntry[] }];
  "chat/models": [Record<string, never>, Models];
  /** Sets `chat_model`. It is refused while `conversation` is being answered. */
  "chat/model": [{ conversation?: string; model: string }, null];
}
