/** What this browser remembers. Where it may not store, it remembers until the page is left. */

const PREFIX = "brain.";
const unstored = new Map<string, string>();

export function recall(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** An empty value forgets. */
export function keep(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
