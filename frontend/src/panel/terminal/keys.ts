/** The keys that a terminal needs and a touch screen lacks. */

const SEQUENCES = {
  escape: "\x1b",
  tab: "\t",
  back_tab: "\x1b[Z",
  page_up: "\x1b[5~",
  page_down: "\x1b[6~",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  control_c: "\x03",
  control_d: "\x04",
  control_l: "\x0c",
  control_u: "\x15",
  slash: "/",
  at: "@",
  hash: "#",
  bang: "!",
  pipe: "|",
} as const;

export type Key = keyof typeof SEQUENCES;

const ARROWS: Key[] = ["up", "down", "right", "left"];

export function sequenceOf(key: Key, applicationCursor: boolean): string {
  const sequence = SEQUENCES[key];
  return applicationCursor && ARROWS.includes(key) ? sequence.replace("[", "O") : sequence;
}
