/**
 * Pairs by the integration's own Reconfigure flow. That goes over HTTP, as in Home Assistant's own
 * dialog, because its debug log would write down a WebSocket message with the token and the key.
 */
import type { Hass } from "../../core/hass";
import { reasonOf, type Session } from "../../core/session";
import { language } from "../../core/texts";

const FLOWS = "config/config_entries/flow";

export type PairingField = "shim_url" | "shim_token" | "api_key";
export type Problems = Partial<Record<PairingField | "base", string>>;

/** Errors that the flow gives to the form as a whole, and the field that each is about. */
const CAUSES: Record<string, PairingField> = {
  cannot_connect: "shim_url",
  invalid_auth: "shim_token",
  key_not_stored: "api_key",
};

interface Step {
  type: string;
  flow_id: string;
  errors?: Record<string, string>;
}

interface WithApi extends Hass {
  callApi: (method: "POST" | "DELETE", path: string, body?: object) => Promise<Step>;
}

async function inWords(hass: Hass, errors: Record<string, string>): Promise<Problems> {
  const { resources } = await hass.connection.sendMessagePromise<{
    resources: Record<string, string>;
  }>({
    type: "frontend/get_translations",
    language: language(),
    category: "config",
    integration: ["brain"],
  });
  const said = (code: string): string => resources[`component.brain.config.error.${code}`] ?? code;
  return Object.fromEntries(
    Object.entries(errors).map(([field, code]) => [CAUSES[code] ?? field, said(code)]),
  );
}

/** Return what is wrong, or nothing once it is done. With no address, the shim is dropped. */
export async function pair(
  session: Session,
  entryId: string,
  values: Partial<Record<PairingField, string>>,
): Promise<Problems | undefined> {
  const hass = session.hass as WithApi;
  try {
    const { flow_id } = await hass.callApi("POST", FLOWS, { handler: "brain", entry_id: entryId });
    const step = await hass.callApi("POST", `${FLOWS}/${flow_id}`, values);
    if (step.type !== "form") return undefined;
    await hass.callApi("DELETE", `${FLOWS}/${flow_id}`);
    return await inWords(hass, step.errors ?? {});
  } catch (error) {
    return { base: reasonOf((error as { body?: unknown } | undefined)?.body ?? error) };
  }
}
