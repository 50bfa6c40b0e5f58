/** Answers, each confirmed by a toast that can take it back. */
import type { Session } from "../../core/session";
import type { Answer } from "../../core/summary";
import { answerTaken } from "../../core/vocabulary";
import { toast } from "../../ui/toast";
import type { Finding } from "./model";

export interface Terms {
  extent?: string;
  until?: string;
  reason?: string;
}

export async function answer(
  session: Session,
  { id, title }: Finding,
  given: Answer,
  terms: Terms = {},
): Promise<void> {
  await session.call("findings/answer", { finding_id: id, answer: given, ...terms });
  confirm(session, [id], given, title);
}

export async function answerAll(session: Session, ids: string[], given: Answer): Promise<void> {
  const fields = { finding_ids: ids, answer: given };
  const { answered } = await session.call<{ answered: string[] }>("findings/answer_all", fields);
  confirm(session, answered, given);
}

export function takeBack(session: Session, ids: string[]): Promise<unknown> {
  return session.call("findings/take_back", { finding_ids: ids });
}

export function confirm(session: Session, ids: string[], given: Answer, about?: string): void {
  const undo = ids.length ? () => takeBack(session, ids) : undefined;
  toast({ text: answerTaken(given, { count: ids.length }), about, undo });
}
