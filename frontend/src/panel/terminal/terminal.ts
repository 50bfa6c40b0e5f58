import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { loading } from "../../ui/states";

/** The Classic terminal. It fills its box, which must have a height of its own. */
@define("brain-terminal")
export class BrainTerminal extends PanelElement {
  override render(): unknown {
    return loading(1);
  }
}
