import type { Hass } from "../../core/hass";
import type { Session } from "../../core/session";
import { language } from "../../core/texts";
import type { ControlKind, Field, SettingsView } from "./model";

type Stored = Pick<SettingsView, "settings">;

interface WithApi extends Hass {
  callApi: (method: "POST", path: string, body: object) => Promise<Stored>;
}

/** These go over HTTP, because a debug log would write down a WebSocket message. */
const CONFIDENTIAL: ControlKind[] = ["secret", "address"];

/** Store one value and return them all, or reject. */
export async function setSetting(
  session: Session,
  { key, control }: Field,
  value: unknown,
): Promise<Stored["settings"]> {
  const settings = { [key]: value };
  if (!CONFIDENTIAL.includes(control)) {
    return (await session.call<Stored>("settings/set", { settings })).settings;
  }
  try {
    const body = { settings, language: language() };
    return (await (session.hass as WithApi).callApi("POST", "brain/settings", body)).settings;
  } catch (error) {
    throw (error as { body?: unknown } | undefined)?.body ?? error;
  }
}
