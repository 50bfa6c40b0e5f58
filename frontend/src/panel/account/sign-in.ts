/** Reading Claude Code's own sign-in off its screen. */

export const TERMS = "https://code.claude.com/docs/en/legal-and-compliance";

const HOSTS = ["claude.ai", "claude.com", "platform.claude.com", "console.anthropic.com"];
const PROMPT = /^.*paste code here[^>]*>/i;
const FROM_TMUX = /^\[(exited|detached.*|server exited.*|lost tty)\]$|^Pane is dead/;

/** The shell shares a user with the sign-in, so what its screen shows is not taken on trust. */
export function isAnthropic(link: string | null | undefined): link is string {
  try {
    const { protocol, host, username, password } = new URL(link ?? "");
    return protocol === "https:" && HOSTS.includes(host) && !username && !password;
  } catch {
    return false;
  }
}

/** Return the link, once it is whole: the question for the code comes after it. */
export function linkIn(lines: string[]): string | undefined {
  const asked = lines.findIndex((line) => PROMPT.test(line));
  const words = lines.slice(0, Math.max(asked, 0)).flatMap((line) => line.split(" "));
  return words.find(isAnthropic);
}

/** Return what stands on the screen from a line on, but for the question and the code's echo. */
export function answerIn(lines: string[], from: number, code: string): string {
  return lines
    .slice(from)
    .map((line) => line.replace(PROMPT, "").trim())
    .filter((line) => !code.startsWith(line) && !FROM_TMUX.test(line))
    .map((line) => (line.startsWith(code) ? line.slice(code.length).trim() : line))
    .join(" ");
}

/** Return the line where the code is asked for now, or else the first empty one. */
export function askedAt(lines: string[]): number {
  const asked = lines.findLastIndex((line) => PROMPT.test(line));
  return asked < 0 ? lines.findLastIndex(Boolean) + 1 : asked;
}

/** A code has no spaces, though one that was copied on a phone often brings some. */
export function codeOf(pasted: string): string {
  return pasted.replace(/[\s\p{Cc}]/gu, "");
}
