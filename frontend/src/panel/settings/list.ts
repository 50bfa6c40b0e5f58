import { texts } from "../../core/texts";
import { toast } from "../../ui/toast";
import { Control } from "./control";

const t = texts({ removed: ["Removed: {name}", "Entfernt: {name}"] });

/** A setting that is a list. What is taken out can be put back from a toast. */
export class ListControl extends Control<string[]> {
  /** The button that was pressed is about to go, so the focus moves to the list around it. */
  protected holdFocus(): void {
    this.renderRoot.querySelector<HTMLElement>("[role=group]")?.focus({ preventScroll: true });
  }

  protected async drop(item: string, name = item): Promise<void> {
    const at = this.value.indexOf(item);
    this.holdFocus();
    if (!(await this.save(this.value.filter((one) => one !== item)))) return;
    toast({
      text: t("removed", { name }),
      undo: async () => {
        // The toast outlives this element, whose value is then no longer kept up.
        const { settings } = await this.session.call<{ settings: Record<string, string[]> }>(
          "settings/get",
        );
        const now = settings[this.field.key] ?? [];
        await this.store([...now.slice(0, at), item, ...now.slice(at)]);
      },
    });
  }
}
