import { texts } from "../../core/texts";

export const t = texts({
  heading: ["Sign in to Claude", "Bei Claude anmelden"],
  what: [
    "This is Claude Code's own sign-in. It keeps the result where the shim runs, and brAIn never reads it. What a subscription may be used for is up to",
    "Das ist die Anmeldung von Claude Code selbst. Sie bleibt dort, wo der Shim läuft, und brAIn liest sie nie. Wofür ein Abo genutzt werden darf, bestimmen",
  ],
  terms: ["Anthropic's terms", "Anthropics Bedingungen"],
  key_first: [
    "The shim has an API key, which is used before any subscription. To drop a key that you entered, disconnect and connect again without it.",
    "Der Shim hat einen API-Schlüssel, und der geht jedem Abo vor. Um einen eingegebenen Schlüssel loszuwerden, trenne die Verbindung und verbinde ohne ihn neu.",
  ],
  first: ["1. Sign in at Anthropic", "1. Bei Anthropic anmelden"],
  open: ["Open {host}", "{host} öffnen"],
  copy: ["Copy link", "Link kopieren"],
  copied: ["Copied", "Kopiert"],
  second: ["2. Paste the code that it shows", "2. Den angezeigten Code einfügen"],
  submit: ["Sign in", "Anmelden"],
  busy: ["One moment…", "Einen Moment …"],
  again: ["Start again", "Von vorn"],
  cancel: ["Cancel", "Abbrechen"],
  done: ["Signed in to Claude", "Bei Claude angemeldet"],
  answer: ["Claude Code says: {answer}", "Claude Code sagt: {answer}"],
  no_code: ["Paste the code first.", "Füge zuerst den Code ein."],
  away: [
    "The shim cannot be reached just now. Try again in a moment.",
    "Der Shim ist gerade nicht erreichbar. Versuche es gleich noch einmal.",
  ],
  ended: ["The sign-in has ended.", "Die Anmeldung wurde beendet."],
  no_answer: ["Claude Code has not answered.", "Claude Code hat nicht geantwortet."],
  no_link: [
    "Claude Code has shown no link to Anthropic.",
    "Claude Code hat keinen Link zu Anthropic gezeigt.",
  ],
});
