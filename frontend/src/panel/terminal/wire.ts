/** What the Classic terminal's commands take and send. All are for administrators only. */

/** Why there is no terminal, or `ready`. */
export type Availability =
  | "ready"
  /** The setting `enable_terminal` is off. */
  | "disabled"
  /** No shim is paired. */
  | "unpaired"
  /** The shim does not answer just now. */
  | "unreachable"
  /** The shim cannot confine a shell. */
  | "no_shell"
  /** ttyd or tmux is not installed where the shim runs. */
  | "missing";

/** `brain/terminal/subscribe`, for `Live`. Subscribing does not start the terminal. */
export interface TerminalStatus {
  availability: Availability;
  /** A sentence that says why and what to do, unless it is `ready`. */
  reason: string | null;
  /** Whether there is a shell to come back to. The first `attach` starts one. */
  running: boolean;
  /** How many Claude Code sessions are open in it. */
  sessions: number;
  /**
   * Set while a session keeps an older `dangerously_skip_permissions`, until `/exit`: `acting` if
   * it still acts without asking, `asking` if it still asks.
   */
  stale: "acting" | "asking" | null;
  /** The conversation that the chat has handed over and not taken back. */
  conversation: string | null;
  /** The last edit at the shell that was not saved, and why. `at` (ISO) tells two apart. */
  refusal: { at: string; text: string } | null;
}

/** `main` is the person's terminal; `sign_in` is the window that `terminal/sign_in` opens. */
export type Screen = "main" | "sign_in";

/**
 * `brain/terminal/attach`: a subscription with bare events, to be made with `resubscribe: false`.
 * It is rejected with a sentence unless the status is `ready`. Unsubscribe to detach; all that runs
 * goes on, and the next attach draws the whole screen again (so reset the emulator first).
 */
export interface Attach {
  /** 2 to 1000, both. */
  columns: number;
  rows: number;
  /** `main` if left out. */
  screen?: Screen;
}

export type AttachEvent =
  /** The first event. `handler` is the first byte of each binary frame that is sent up. */
  | { kind: "open"; handler: number }
  /** Bytes in base64; a character may be split between two. Answer each with `Frame.Drawn`. */
  | { kind: "output"; data: string }
  /**
   * The last event: send no more frames, and unsubscribe. `ended`: the last shell (or the sign-in)
   * has exited, and another attach would start a new one. `lost`: a restart, a reload or a setting;
   * attach again once the status is `ready`.
   */
  | { kind: "closed"; reason: "ended" | "lost" };

/**
 * What goes up is binary, so that no keystroke can reach Home Assistant's log:
 * `connection.socket.send(Uint8Array.of(handler, Frame.Input, ...bytes))`.
 * A handler is void after unsubscribing, and after the connection has dropped.
 */
export const Frame = {
  /** Then what was typed or pasted, in UTF-8, at most `LONGEST_INPUT` bytes a frame. */
  Input: 0x30,
  /** Then the JSON `{"columns": 80, "rows": 24}`. */
  Resize: 0x31,
  /** Nothing more. One `output` has been drawn. Output pauses while a few are unanswered. */
  Drawn: 0x32,
} as const;

export const LONGEST_INPUT = 65_536;

/**
 * `brain/terminal/hand_over`: the chat lets go of a conversation, and a new window of the terminal
 * resumes it. If the terminal has it already, that window is shown. Result: null.
 */
export interface HandOver {
  conversation: string;
}

/**
 * The result of `brain/terminal/take_back`, which takes nothing. It ends only the Claude Code that
 * was handed a conversation, never a shell. `conversation` is the one for the chat to show (after
 * `/clear`, another than was handed over), or null if none was handed over.
 */
export interface TakenBack {
  conversation: string | null;
}

/**
 * The result of `brain/terminal/sign_in`, which takes nothing. It starts Claude Code's own sign-in
 * anew, and waits a few seconds for its link; null if none came. The window stays while the person
 * is away in a browser. Attach to the screen `sign_in`, and send the code and "\r" as input; what
 * Claude Code says to it is output there, and then the screen closes with `ended`. A sign-in that
 * has landed shows in `brain/account/subscribe`.
 */
export interface SignIn {
  link: string | null;
}

/**
 * `brain/terminal/restart` takes nothing, and ends every shell and session of the terminal; ask
 * first. Viewers get `closed` with `lost`, and the next attach starts afresh. Result: null.
 */
export type Restart = Record<string, never>;
