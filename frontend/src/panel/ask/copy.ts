import { copy } from "../../core/clipboard";
import { texts } from "../../core/texts";
import { toast } from "../../ui/toast";

const t = texts({
  copied: ["Copied", "Kopiert"],
  refused: [
    "The browser does not allow copying here. Select the text instead.",
    "Der Browser erlaubt hier kein Kopieren. Markiere den Text stattdessen.",
  ],
});

/** Copy a text at a press of a button, and say whether that worked. */
export async function copyAt(press: Event, text: string): Promise<boolean> {
  const copied = await copy(text, press.currentTarget as Element);
  toast({ text: t(copied ? "copied" : "refused"), failed: !copied });
  return copied;
}
