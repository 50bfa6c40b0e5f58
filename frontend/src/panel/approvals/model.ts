import type { CallCard, Question, Reply } from "./wire";

export const NO_REPLY: Reply = { picked: [], typed: "" };

const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spell out what would hide or reorder part of a command. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (one) => `\\u{${(one.codePointAt(0) ?? 0).toString(16)}}`);
}

/** Return a call's data, but for entity ids that the list of its targets shows anyway. */
export function fieldsOf({ data, targets }: Pick<CallCard, "data" | "targets">): string[][] {
  const shown = new Set<unknown>(targets.map((one) => one.entity_id));
  return Object.entries(data)
    .filter(([name, value]) => name !== "entity_id" || ![value].flat().every((id) => shown.has(id)))
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
}

/** Tick or untick an option. Where only one answer is taken, it replaces the last. */
export function withPick(question: Question, reply: Reply, label: string): Reply {
  if (!question.several) return { picked: [label], typed: "" };
  const others = reply.picked.filter((one) => one !== label);
  return { ...reply, picked: others.length < reply.picked.length ? others : [...others, label] };
}

export function withTyped(question: Question, reply: Reply, typed: string): Reply {
  return { picked: question.several || !typed.trim() ? reply.picked : [], typed };
}

export function isAnswered({ picked, typed }: Reply): boolean {
  return picked.length > 0 || typed.trim() !== "";
}
