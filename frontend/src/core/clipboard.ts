/** The clipboard. Over plain http, as Home Assistant often is, there is no `navigator.clipboard`. */

/* eslint-disable @typescript-eslint/no-deprecated -- over plain http there is no other way */
function copyByCommand(text: string, near?: ParentNode): boolean {
  const outcome = { filled: false };
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
    outcome.filled = true;
  };
  window.addEventListener("copy", fill, true);
  if (!document.execCommand("copy") && !outcome.filled && near) {
    // Safari copies only while something is selected.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.readOnly = true;
    field.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px";
    near.append(field);
    field.select();
    field.setSelectionRange(0, text.length);
    document.execCommand("copy");
    field.remove();
  }
  window.removeEventListener("copy", fill, true);
  return outcome.filled;
}
/* eslint-enable @typescript-eslint/no-deprecated */

/**
 * Return whether the text was copied. After a press, give `near`: a place that is not behind a
 * modal dialog, where a field may take the focus for a moment.
 */
export async function copy(text: string, near?: ParentNode): Promise<boolean> {
  // First, since a gesture is over once a refusal has been waited for.
  if (copyByCommand(text, near)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Return the clipboard's text, or nothing if the browser will not hand it over. */
export async function pasted(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}
