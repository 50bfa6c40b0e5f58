import type { ReactiveController, ReactiveControllerHost } from "lit";

import type { Session } from "./session";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** A reload is over by then, and must not cost anyone their open dialog or their place. */
const RELOAD_MS = 4000;

type Host = ReactiveControllerHost & { session?: Session };
type Envelope<Event> = { loaded: false } | { loaded: true; data: Event };

export type LiveStatus = "loading" | "ready" | "away" | "not_loaded";

/**
 * Keeps an element subscribed to `brain/<name>/subscribe` while it is on the page.
 *
 * The connection would subscribe again by itself after a restart, but only once, and before brAIn
 * has registered its commands.
 */
export class Live<Value, Event = Value> implements ReactiveController {
  /** The latest value. It stays while Home Assistant is away. */
  value?: Value;
  status: LiveStatus = "loading";

  private session?: Session;
  private about?: string;
  private attached = false;
  private stop?: () => void;

  constructor(
    private readonly host: Host,
    private readonly name: string,
    private readonly merge: (event: Event, before?: Value) => Value = (event) =>
      event as unknown as Value,
    /** The subscription's fields. When they change it starts over, and without any it rests. */
    private readonly fields: () => object | undefined = () => ({}),
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.attached = true;
    this.hostUpdate();
  }

  hostUpdate(): void {
    if (!this.attached) return;
    const fields = this.fields();
    const about = JSON.stringify(fields);
    if (this.host.session === this.session && about === this.about) return;
    this.stop?.();
    if (about !== this.about) [this.value, this.status] = [undefined, "loading"];
    this.about = about;
    this.session = this.host.session;
    this.stop = this.session && fields && this.follow(this.session, fields);
  }

  hostDisconnected(): void {
    this.stop?.();
    this.attached = false;
    this.stop = this.session = undefined;
  }

  /** Subscribe, and again whenever that is needed. Return what ends it. */
  private follow(session: Session, fields: object): () => void {
    const { connection } = session.hass;
    let attempt = 0;
    let timer: number | undefined;
    let unsubscribe: (() => Promise<void>) | undefined;

    const forget = (): void => {
      attempt += 1;
      window.clearTimeout(timer);
      unsubscribe = undefined;
    };
    const subscribe = async (delay = FIRST_RETRY_MS): Promise<void> => {
      forget();
      const mine = attempt;
      const heard = (envelope: Envelope<Event>): void => {
        if (mine !== attempt) return;
        if (envelope.loaded) this.value = this.merge(envelope.data, this.value);
        window.clearTimeout(timer);
        if (envelope.loaded) this.show("ready");
        else if (this.value === undefined) this.show("not_loaded");
        else timer = window.setTimeout(() => this.show("not_loaded"), RELOAD_MS);
      };
      try {
        const message = session.message(`${this.name}/subscribe`, fields);
        const end = await connection.subscribeMessage(heard, message, { resubscribe: false });
        if (mine === attempt) unsubscribe = end;
        else await end();
      } catch {
        if (mine !== attempt) return;
        this.show("away");
        timer = window.setTimeout(
          () => void subscribe(Math.min(delay * 2, LONGEST_RETRY_MS)),
          delay,
        );
      }
    };
    const back = (): void => void subscribe();
    const dropped = (): void => {
      forget();
      this.show("away");
    };

    connection.addEventListener("ready", back);
    connection.addEventListener("disconnected", dropped);
    if (connection.connected) back();
    else dropped();
    return () => {
      connection.removeEventListener("ready", back);
      connection.removeEventListener("disconnected", dropped);
      unsubscribe?.().catch(() => undefined);
      forget();
    };
  }

  private show(status: LiveStatus): void {
    this.status = status;
    this.host.requestUpdate();
  }
}
