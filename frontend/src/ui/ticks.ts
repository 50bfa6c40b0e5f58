import type { ReactiveControllerHost } from "lit";

export const LINGER_MS = 700;

/**
 * Holds the list still for a moment after a tick. Else the next row would slide under the finger,
 * and the second half of a double tap would tick that too.
 */
export class Ticks<List> {
  /** The list as it was at the first tick, for as long as it is held. */
  held?: List;
  private readonly flipped = new Set<string>();
  private pending = 0;

  constructor(private readonly host: Pick<ReactiveControllerHost, "requestUpdate">) {}

  has(id: string): boolean {
    return this.flipped.has(id);
  }

  /** Flip a row, unless it has just been. `send` says whether that went well. */
  async flip(list: List, id: string, send: () => Promise<boolean>): Promise<void> {
    this.host.requestUpdate();
    if (this.has(id)) return;
    this.held ??= list;
    this.flipped.add(id);
    this.pending += 1;
    const lingered = new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    if (!(await send())) {
      this.flipped.delete(id);
      this.host.requestUpdate();
    }
    await lingered;
    this.pending -= 1;
    if (this.pending > 0) return;
    this.held = undefined;
    this.flipped.clear();
    this.host.requestUpdate();
  }
}
