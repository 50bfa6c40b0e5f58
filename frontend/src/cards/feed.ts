import type { ReactiveControllerHost } from "lit";

import type { Hass } from "../core/hass";
import { Live } from "../core/live";
import { Session } from "../core/session";
import type { Summary } from "../core/summary";

type Card = Pick<ReactiveControllerHost, "requestUpdate">;

/** One subscription for all the cards on a page, held for as long as there is any. */
export class Feed implements ReactiveControllerHost {
  session?: Session;
  readonly summary: Live<Summary> = new Live<Summary>(this, "summary");
  readonly updateComplete = Promise.resolve(true);

  private readonly cards = new Set<Card>();

  /** Take the latest `hass`. Nothing is drawn unless its language or its connection is new. */
  follow(hass: Hass): void {
    const before = this.session;
    this.session = Session.following(before, hass);
    if (this.session === before) return;
    this.summary.hostUpdate();
    this.requestUpdate();
  }

  join(card: Card): void {
    this.cards.add(card);
    this.summary.hostConnected();
    card.requestUpdate();
  }

  leave(card: Card): void {
    this.cards.delete(card);
    // A dashboard moves a card by taking it out and putting it back.
    queueMicrotask(() => {
      if (!this.cards.size) this.summary.hostDisconnected();
    });
  }

  requestUpdate(): void {
    for (const card of this.cards) card.requestUpdate();
  }

  addController(): void {
    // Its one controller is `summary`, which it drives itself.
  }

  removeController(): void {
    // It keeps that one for good.
  }
}

export const feed = new Feed();
