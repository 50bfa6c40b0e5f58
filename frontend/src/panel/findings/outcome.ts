import type { Session } from "../../core/session";
import { texts } from "../../core/texts";
import type { Toast } from "../../ui/toast";

const t = texts({
  held: ["Fixed, and checked", "Repariert und geprüft"],
  partly: ["Part of it is fixed", "Ein Teil ist repariert"],
  still_there: ["Done, but the fault is still there", "Erledigt, aber der Fehler besteht noch"],
  unchecked: ["Done, but it could not be checked", "Erledigt, aber nicht geprüft"],
  waits: ["An edit waits under Changes", "Eine Änderung wartet unter Änderungen"],
});

interface Applied {
  outcome: Parameters<typeof t>[0];
  change_id: string | null;
}

/** Send the command that applies a fix, and return the toast that says how that went. */
export async function applyFix(
  session: Session,
  command: string,
  finding_id: string,
  seen: object,
): Promise<Toast> {
  const done = await session.call<Applied>(command, { finding_id, ...seen });
  const undo = done.change_id ? () => session.call("fix/undo", { finding_id }) : undefined;
  return { text: t(done.outcome), undo };
}
