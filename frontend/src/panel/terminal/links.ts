/** Finding links on a screen, where a long one is spread over several rows. */
import type { IBuffer, IBufferRange } from "@xterm/xterm";

const START = /https?:\/\/[^\s"<>`\u2500-\u257f]*/g;
const REST = /^( *)(?!https?:\/\/)([^\s"<>`\u2500-\u257f]+)/;
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

export interface Link {
  text: string;
  /** Cells and rows count from 1, and the end is included. */
  range: IBufferRange;
}

export function isWeb(text: string): boolean {
  try {
    return ["http:", "https:"].includes(new URL(text).protocol);
  } catch {
    return false;
  }
}

/** Return a buffer's rows with one character for each cell, so that an index is a column. */
export function cellsOf(buffer: IBuffer, columns: number): string[] {
  return Array.from({ length: buffer.length }, (_, y) => {
    const line = buffer.getLine(y);
    const cells = Array.from({ length: columns }, (_, x) => line?.getCell(x)?.getChars());
    return cells.map((cell) => (cell?.length === 1 ? cell : " ")).join("");
  });
}

/** Return a buffer's text, with the lines that the emulator has wrapped put together. */
export function linesOf(buffer: IBuffer): string[] {
  const lines: string[] = [];
  for (let y = 0; y < buffer.length; y += 1) {
    const line = buffer.getLine(y);
    const before = line?.isWrapped ? (lines.pop() ?? "") : "";
    lines.push(before + (line?.translateToString(true) ?? ""));
  }
  return lines.map((line) => line.trimEnd());
}

/** Return how many characters at the end belong to the sentence around a link. */
function punctuation(text: string): number {
  let kept = text;
  for (;;) {
    const last = kept.slice(-1);
    const opener = OPENERS[last];
    const stray = opener && kept.split(last).length > kept.split(opener).length;
    if (!stray && !/[.,:;!?']/.test(last)) return text.length - kept.length;
    kept = kept.slice(0, -1);
  }
}

/**
 * A link that touches the right edge goes on in the next row, after any indent. The emulator's own
 * mark of a wrapped row would not do: tmux and Claude Code break lines themselves.
 */
export function findLinks(rows: string[], columns: number): Link[] {
  return rows.flatMap((row, top) =>
    [...row.matchAll(START)].flatMap(({ 0: first, index }) => {
      let text = first;
      const end = { x: index + first.length, y: top + 1 };
      while (end.x === columns) {
        const [whole, , more] = REST.exec(rows[end.y] ?? "") ?? [];
        if (!whole || !more) break;
        text += more;
        end.x = whole.length;
        end.y += 1;
      }
      const cut = punctuation(text);
      text = text.slice(0, text.length - cut);
      end.x = Math.max(end.x - cut, 1);
      return isWeb(text) ? [{ text, range: { start: { x: index + 1, y: top + 1 }, end } }] : [];
    }),
  );
}
