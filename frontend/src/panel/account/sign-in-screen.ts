import { Terminal } from "@xterm/xterm";

import type { Session } from "../../core/session";
import { Attachment } from "../terminal/attachment";
import { linesOf } from "../terminal/links";
import { answerIn, askedAt, linkIn } from "./sign-in";

/** The sign-in's screen, in an emulator that is never shown, and too wide for a link to wrap. */
export class SignInScreen {
  readonly attachment: Attachment;
  link?: string;
  /** What Claude Code has said to the last code. */
  answer = "";

  private readonly emulator = new Terminal({ cols: 1000, rows: 100, logLevel: "off" });
  private sent?: { code: string; line: number };

  constructor(
    session: Session,
    private readonly changed: () => void,
  ) {
    this.attachment = new Attachment(session, "sign_in", this.emulator, changed);
    this.emulator.onData((reply) => this.attachment.type(reply));
    this.emulator.onWriteParsed(() => this.read());
    // tmux wipes the screen as it leaves, which may be in the same breath as the last words.
    for (const wipe of [{ final: "J" }, { prefix: "?", final: "l" }]) {
      this.emulator.parser.registerCsiHandler(wipe, () => {
        this.read();
        return false;
      });
    }
    this.attachment.want(true);
  }

  enter(code: string): void {
    this.sent = { code, line: askedAt(this.lines()) };
    this.answer = "";
    this.attachment.type(`${code}\r`);
  }

  close(): void {
    this.attachment.want(false);
    this.emulator.dispose();
  }

  /** The last row is tmux's status line. */
  private lines(): string[] {
    return linesOf(this.emulator.buffer.active).slice(0, -1);
  }

  private read(): void {
    const lines = this.lines();
    this.link = linkIn(lines) ?? this.link;
    if (this.sent) this.answer = answerIn(lines, this.sent.line, this.sent.code) || this.answer;
    this.changed();
  }
}
