/** Home Assistant's own toast, which outlives a card. */
import { fire } from "../core/hass";
import { reasonOf } from "../core/session";
import { texts } from "../core/texts";
import { answerName } from "../core/vocabulary";
import { APP } from "./catalogue";

const SHOWN_LONG_MS = 15_000;

const t = texts({ undone: ["Undone", "Rückgängig gemacht"] });

let offers = 0;

function show(toast: object): void {
  fire(document.querySelector(APP) ?? window, "hass-notification", toast);
}

/** Do what a person pressed. If it fails, a toast says why. Return whether it went well. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    show({ message: reasonOf(error), duration: SHOWN_LONG_MS, dismissable: true });
    return false;
  }
}

/** Say what was done, with Undo. The last such toast closes, or they would cover a phone. */
export function offerUndo(message: string, undo: () => Promise<unknown>): void {
  const action = async (): Promise<void> => {
    if (await attempt(undo)) show({ message: t("undone") });
  };
  if (offers) show({ id: `brain-${String(offers)}`, message: "", duration: 0 });
  offers += 1;
  show({
    id: `brain-${String(offers)}`,
    message,
    duration: SHOWN_LONG_MS,
    dismissable: true,
    action: { text: answerName("undo"), action },
  });
}
