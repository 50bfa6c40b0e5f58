import { focused } from "../core/keyboard";
import { texts } from "../core/texts";
import { toast } from "./toast";

const t = texts({
  copied: ["Copied", "Kopiert"],
  refused: [
    "The browser does not allow copying here. Select the text instead.",
    "Der Browser erlaubt hier kein Kopieren. Markiere den Text stattdessen.",
  ],
});

/** Copy a text, and say whether that worked. */
export async function copy(text: string): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  toast({ text: t(copied ? "copied" : "refused"), failed: !copied });
  return copied;
}

/** A page that came by plain HTTP has no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const before = focused();
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px";
  // Outside an open dialog nothing can be selected.
  (before?.parentElement ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- there is nothing else
  const copied = document.execCommand("copy");
  field.remove();
  if (before instanceof HTMLElement) before.focus({ preventScroll: true });
  return copied;
}
