import { reasonOf, type Session } from "../../core/session";
import { Frame, LONGEST_INPUT, type Attach, type AttachEvent, type Screen } from "./wire";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** Queued like output, so that what is left of an earlier attachment is wiped too. */
const FULL_RESET = "\x1bc";

export type Phase = "connecting" | "open" | "lost" | "ended";

/** The part of xterm.js that an attachment draws on. */
export interface Display {
  readonly cols: number;
  readonly rows: number;
  write(data: string | Uint8Array, drawn?: () => void): void;
}

export function fromBase64(data: string): Uint8Array {
  return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
}

/** Joins a display to one of the terminal's screens, and again whenever that was cut. */
export class Attachment {
  phase: Phase = "connecting";
  /** Why the last attempt was refused. */
  problem?: string;

  private wanted = false;
  private attempt = 0;
  private delay = FIRST_RETRY_MS;
  private timer?: number;
  private handler?: number;
  private unsubscribe?: () => Promise<void>;

  constructor(
    private readonly session: Session,
    private readonly screen: Screen,
    private readonly display: Display,
    private readonly changed: () => void,
  ) {}

  /** Stay attached, or let go. A screen that has ended waits for `attach`. */
  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    const { connection } = this.session.hass;
    const listen = wanted ? "addEventListener" : "removeEventListener";
    connection[listen]("ready", this.resume);
    connection[listen]("disconnected", this.dropped);
    if (wanted) this.resume();
    else this.cut();
  }

  async attach(): Promise<void> {
    this.release();
    const { connection } = this.session.hass;
    if (this.phase === "ended") this.enter("connecting");
    if (!this.wanted || !connection.connected) return;
    const mine = this.attempt;
    const size: Attach = { ...this.size(), screen: this.screen };
    try {
      const end = await connection.subscribeMessage<AttachEvent>(
        (event) => {
          if (mine === this.attempt) this.heard(event, size);
        },
        this.session.message("terminal/attach", size),
        { resubscribe: false },
      );
      if (mine === this.attempt) this.unsubscribe = end;
      else await end();
    } catch (error) {
      if (mine !== this.attempt) return;
      this.problem = reasonOf(error);
      this.retry();
    }
  }

  /** Send what was typed. While detached it is dropped: nobody could see what it would do. */
  type(input: string | Uint8Array): void {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    for (let start = 0; start < bytes.length; start += LONGEST_INPUT) {
      this.send(Frame.Input, bytes.subarray(start, start + LONGEST_INPUT));
    }
  }

  resize(): void {
    this.send(Frame.Resize, new TextEncoder().encode(JSON.stringify(this.size())));
  }

  private size(): Attach {
    const within = (count: number): number => Math.min(Math.max(count, 2), 1000);
    return { columns: within(this.display.cols), rows: within(this.display.rows) };
  }

  private readonly resume = (): void => {
    if (this.phase !== "ended") void this.attach();
  };

  /** The subscription went with the socket, and its id will be given to another. */
  private readonly dropped = (): void => {
    this.unsubscribe = undefined;
    this.cut();
  };

  private heard(event: AttachEvent, asked: Attach): void {
    const mine = this.attempt;
    if (event.kind === "open") {
      this.handler = event.handler;
      this.problem = undefined;
      this.display.write(FULL_RESET);
      const { columns, rows } = this.size();
      if (columns !== asked.columns || rows !== asked.rows) this.resize();
      this.enter("open");
    } else if (event.kind === "output") {
      this.delay = FIRST_RETRY_MS;
      this.display.write(fromBase64(event.data), () => {
        if (mine === this.attempt) this.send(Frame.Drawn);
      });
    } else if (event.reason === "ended") {
      this.release();
      this.enter("ended");
    } else {
      this.retry();
    }
  }

  private retry(): void {
    this.cut();
    this.timer = window.setTimeout(this.resume, this.delay);
    this.delay = Math.min(this.delay * 2, LONGEST_RETRY_MS);
  }

  private cut(): void {
    this.release();
    this.enter(this.phase === "open" ? "lost" : this.phase);
  }

  private release(): void {
    this.attempt += 1;
    window.clearTimeout(this.timer);
    this.unsubscribe?.().catch(() => undefined);
    this.handler = this.unsubscribe = undefined;
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.changed();
  }

  private send(kind: number, body: Uint8Array = new Uint8Array()): void {
    const { connection } = this.session.hass;
    if (this.handler === undefined || !connection.connected) return;
    const frame = new Uint8Array(body.length + 2);
    frame.set([this.handler, kind]);
    frame.set(body, 2);
    connection.socket?.send(frame);
  }
}
