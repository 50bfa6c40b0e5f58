/**
 * Lets the browser's Back close a dialog, by one more entry in the history. Closing it otherwise
 * leaves that entry, as going back then would race with a link in the dialog. The next dialog uses
 * it again, and Back passes over it.
 */

interface Mark {
  /** The same in the page's own entry and in the one that was added. */
  pair: number;
  added: boolean;
}

const open: (() => void)[] = [];
let left = mark();

function mark(): Mark | undefined {
  return (history.state as { brainBack?: Mark } | null)?.brainBack;
}

function addEntry(): void {
  if (!mark()?.added) {
    const pair = Math.random();
    history.replaceState({ ...(history.state as object), brainBack: { pair, added: false } }, "");
    history.pushState({ brainBack: { pair, added: true } }, "");
  }
  left = mark();
}

addEventListener("location-changed", () => (left = mark()));
addEventListener("popstate", () => {
  const [from, to] = [left, mark()];
  left = to;
  if (!from?.added || to?.added || from.pair !== to?.pair) return;
  const dismiss = open.at(-1);
  if (!dismiss) history.back();
  else if (open.length > 1) addEntry();
  dismiss?.();
});

/** Have Back call `dismiss`, until the function that is returned has been called. */
export function onBack(dismiss: () => void): () => void {
  open.push(dismiss);
  addEntry();
  return () => void open.splice(open.indexOf(dismiss), 1);
}
