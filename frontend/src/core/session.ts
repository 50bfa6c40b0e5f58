import type { Hass } from "./hass";
import { language, setLanguage, texts } from "./texts";

const t = texts({
  away: [
    "Home Assistant cannot be reached just now. Nothing may have happened; look again once it is back.",
    "Home Assistant ist gerade nicht erreichbar. Vielleicht ist nichts geschehen; sieh nach, sobald es zurück ist.",
  ],
});

/**
 * The way to brAIn's commands. Views hold this and not `hass`, which is replaced at every change
 * of any state in the house and would have them all drawn again.
 */
export class Session {
  readonly language: string;

  constructor(public hass: Hass) {
    this.language = hass.language;
    setLanguage(hass.language);
  }

  /** Return this session with the latest `hass`, or a new one if the language has changed. */
  static following(session: Session | undefined, hass: Hass): Session {
    if (session?.language !== hass.language || session.hass.connection !== hass.connection) {
      return new Session(hass);
    }
    session.hass = hass;
    return session;
  }

  message(name: string, fields: object = {}): { type: string; language: string } {
    return { type: `brain/${name}`, language: language(), ...fields };
  }

  /** Send `brain/<name>`. Give a rejection to `reasonOf`. */
  async call<Result = null>(name: string, fields: object = {}): Promise<Result> {
    if (!this.hass.connection.connected) throw new Error(t("away"));
    return this.hass.connection.sendMessagePromise<Result>(this.message(name, fields));
  }
}

/** Return the sentence of whatever a command was rejected with. */
export function reasonOf(error: unknown): string {
  const message = (error as { message?: unknown } | undefined)?.message;
  return typeof message === "string" ? message : t("away");
}
