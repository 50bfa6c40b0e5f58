/** Reads a unified diff into what `brain-diff` draws. */

export interface Line {
  kind: "added" | "removed" | "same" | "gap";
  text: string;
  /** The part of the text that differs from the line that it replaces. */
  changed?: [start: number, end: number];
}

export interface DiffFile {
  name: string;
  lines: Line[];
}

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const KINDS: Record<string, Line["kind"]> = { "+": "added", "-": "removed" };
const WORD = /[\p{L}\p{N}_]/u;

export function parseDiff(diff: string): DiffFile[] {
  const files: DiffFile[] = [];
  // Counted, because a removed line may itself begin with "-- ".
  let left = 0;
  let name = "";
  for (const row of diff.split("\n")) {
    const hunk = HUNK.exec(row);
    const lines = files.at(-1)?.lines;
    if (row.startsWith("\\")) continue;
    if (left > 0) {
      const kind = KINDS[row.charAt(0)] ?? "same";
      left -= kind === "same" ? 2 : 1;
      lines?.push({ kind, text: row.slice(1).replace(/\r$/, "") });
    } else if (hunk) {
      left = Number(hunk[1] ?? 1) + Number(hunk[2] ?? 1);
      if (lines?.length) lines.push({ kind: "gap", text: "" });
    } else if (row.startsWith("--- ")) {
      name = row.slice(4);
    } else if (row.startsWith("+++ ")) {
      files.push({ name: row === "+++ /dev/null" ? name : row.slice(4), lines: [] });
    } else if (row) {
      if (lines) lines.push({ kind: "same", text: row });
      else files.push({ name: "", lines: [{ kind: "same", text: row }] });
    }
  }
  for (const { lines } of files) {
    outdent(lines);
    markChanges(lines);
  }
  return files;
}

/** Drop the indentation that all lines share, for which a phone has no room. */
function outdent(lines: Line[]): void {
  const indents = lines.map(({ text }) => text.search(/[^ ]/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  if (indents.length) for (const line of lines) line.text = line.text.slice(shared);
}

/** Where as many lines are added as were removed, mark the words in which each pair differs. */
function markChanges(lines: Line[]): void {
  const run = (from: number, kind: Line["kind"]): number => {
    let end = from;
    while (lines[end]?.kind === kind) end += 1;
    return end - from;
  };
  for (let at = 0; at < lines.length;) {
    const removed = run(at, "removed");
    if (removed === run(at + removed, "added")) {
      for (let n = at; n < at + removed; n += 1) markPair(lines[n], lines[n + removed]);
    }
    at += removed || 1;
  }
}

function markPair(before?: Line, after?: Line): void {
  if (!before || !after) return;
  const [a, b] = [before.text, after.text];
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head += 1;
  while (head > 0 && WORD.test(a.charAt(head - 1))) head -= 1;
  let tail = 0;
  while (tail < shortest - head && a.at(-tail - 1) === b.at(-tail - 1)) tail += 1;
  while (tail > 0 && WORD.test(a.charAt(a.length - tail))) tail -= 1;
  before.changed = [head, a.length - tail];
  after.changed = [head, b.length - tail];
}
