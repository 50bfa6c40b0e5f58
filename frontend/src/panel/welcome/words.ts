import { texts } from "../../core/texts";

export const STEPS = ["claude", "notify", "quiet", "protect"] as const;
export type Step = (typeof STEPS)[number];

export const stepTitle = texts<Step>({
  claude: ["Welcome to brAIn", "Willkommen bei brAIn"],
  notify: ["Who should hear of problems?", "Wer soll von Problemen erfahren?"],
  quiet: ["When should it be quiet?", "Wann soll Ruhe sein?"],
  protect: ["What must Claude never touch?", "Was darf Claude nie anfassen?"],
});

export const stepText = texts<Step>({
  claude: [
    "brAIn looks for what is broken in your home and helps you fix it. Claude is optional: connect it now, or later in the settings.",
    "brAIn sucht, was in deinem Zuhause nicht stimmt, und hilft beim Beheben. Claude ist freiwillig: Verbinde es jetzt oder später in den Einstellungen.",
  ],
  notify: [
    "Every finding waits for you here. The grave ones can also reach your phone, and a brief in the morning can sum up the rest.",
    "Jeder Befund wartet hier auf dich. Die ernsten können auch dein Handy erreichen, und eine Übersicht am Morgen kann den Rest zusammenfassen.",
  ],
  quiet: [
    "In quiet hours only what is urgent gets through, such as a leak or smoke.",
    "In der Ruhezeit kommt nur Dringendes durch, etwa Wasser oder Rauch.",
  ],
  protect: [
    "brAIn refuses whatever Claude tries to do with these. You and your own automations are not affected.",
    "brAIn lehnt alles ab, was Claude damit tun will. Für dich und deine eigenen Automationen ändert sich nichts.",
  ],
});

export const t = texts({
  progress: ["Step {step} of {count}", "Schritt {step} von {count}"],
  skip: ["Skip set-up", "Überspringen"],
  back: ["Back", "Zurück"],
  next: ["Next", "Weiter"],
  without: ["Continue without Claude", "Ohne Claude weiter"],
  finish: ["Show my findings", "Meine Befunde zeigen"],
  suggested: ["Your locks and alarms", "Deine Schlösser und Alarmanlagen"],
  sent_title: ["What is sent to Anthropic", "Was an Anthropic geht"],
  sent: [
    "Nothing, unless Claude is connected. Then: what you ask, attachments, the time and language, and what Claude looks up, such as names, states, history and configuration. Values from secrets.yaml, access tokens and coordinates are taken out first; a password written anywhere else is not.",
    "Nichts, solange Claude nicht verbunden ist. Danach: deine Fragen, Anhänge, Uhrzeit und Sprache und was Claude nachschlägt, etwa Namen, Zustände, Verlauf und Konfiguration. Werte aus secrets.yaml, Zugangstoken und Koordinaten werden vorher entfernt; ein Passwort an anderer Stelle nicht.",
  ],
  sent_more: ["Read the details", "Einzelheiten lesen"],
  terms: [
    "You use your own API key or subscription. Anthropic's terms decide what a subscription covers.",
    "Du nutzt deinen eigenen API-Schlüssel oder dein Abo. Was ein Abo abdeckt, bestimmen Anthropics Bedingungen.",
  ],
  terms_more: ["Read the terms", "Bedingungen lesen"],
});
