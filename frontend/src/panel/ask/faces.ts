/** Switching between the chat and the terminal, which carries the conversation along. */
import { navigate } from "../../core/hass";
import { keep, recall } from "../../core/kept";
import { reasonOf, type Session } from "../../core/session";
import { texts } from "../../core/texts";
import { toast } from "../../ui/toast";
import type { HandOver, TakenBack } from "../terminal/wire";
import { addressOf, CLASSIC, NEW } from "./model";
import type { ChatList, Head } from "./wire";

const LAST = "conversation";

const t = texts({ anyway: ["Switch anyway", "Trotzdem wechseln"] });

export function rememberPlace(place: string): void {
  keep(LAST, place);
}

/** Return the conversation that this browser showed last, if it is still there. */
export function lastPlace({ conversations }: ChatList): string {
  const last = recall(LAST);
  return conversations.some(({ id }) => id === last) ? last : NEW;
}

export async function toClassic(session: Session, head?: Head): Promise<void> {
  try {
    if (head?.session_id && head.mark !== "record" && head.mark !== "lost") {
      await session.call("terminal/hand_over", { conversation: head.id } satisfies HandOver);
    }
  } catch (error) {
    const action = { label: t("anyway"), run: () => void show(session, CLASSIC) };
    toast({ text: reasonOf(error), failed: true, action });
    return;
  }
  await show(session, CLASSIC);
}

/** Whatever is wrong with the terminal, the way back to the chat stays open. */
export async function toChat(session: Session, list: ChatList): Promise<void> {
  const taken = await session.call<TakenBack>("terminal/take_back").catch((error: unknown) => {
    if (!list.unavailable) complain(error);
  });
  await show(session, taken?.conversation ?? lastPlace(list));
}

async function show(session: Session, place: string): Promise<void> {
  navigate(addressOf(place), { replace: true });
  const settings = { terminal_ui: place === CLASSIC ? "classic" : "chat" };
  await session.call("settings/set", { settings }).catch(complain);
}

function complain(error: unknown): void {
  toast({ text: reasonOf(error), failed: true });
}
