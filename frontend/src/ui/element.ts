import { LitElement, type CSSResultGroup } from "lit";
import { property } from "lit/decorators.js";

import { reasonOf, type Session } from "../core/session";
import { stateStyles } from "./states";
import { base, forms } from "./styles";
import { toast } from "./toast";

/** An element of the panel. */
export class PanelElement extends LitElement {
  static override styles: CSSResultGroup = [base, forms, stateStyles];

  @property({ attribute: false }) session!: Session;

  /** Do what a person pressed. If it fails, a toast says why. Return whether it went well. */
  protected async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      toast({ text: reasonOf(error), failed: true });
      return false;
    }
  }
}

/** What the panel shows under an address. */
export class Pane extends PanelElement {
  /** What follows the pane's own part of the address, such as an id. */
  @property() path = "";
}
