/** Text on its way between the clipboard and a program. */
import { fromBase64 } from "./attachment";

/** Drop control characters, with which a paste could close its own brackets and run the rest. */
export function harmless(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, "");
}

/** Return the text that OSC 52 wants copied. A request to read the clipboard has none. */
export function offered(payload: string): string {
  try {
    return new TextDecoder().decode(fromBase64(payload.slice(payload.indexOf(";") + 1)));
  } catch {
    return "";
  }
}
