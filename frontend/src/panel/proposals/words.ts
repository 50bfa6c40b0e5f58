import { texts } from "../../core/texts";

export const kindName = texts({
  rule: ["Rule", "Regel"],
  one_off: ["One-off", "Einmaliger Auftrag"],
  habit: ["Habit", "Gewohnheit"],
  condition: ["Missing condition", "Fehlende Bedingung"],
  playbook: ["Emergency playbook", "Notfallplan"],
  scenes: ["Scenes", "Szenen"],
});

export const standingName = texts({
  thinking: ["Claude is working on it…", "Claude arbeitet daran …"],
  impossible: ["Not possible", "Nicht möglich"],
  trial: ["on trial until {time}", "Probelauf bis {time}"],
  accepted: ["accepted {time}", "angenommen {time}"],
  declined: ["declined {time}", "abgelehnt {time}"],
  armed: ["armed since {time}", "scharf seit {time}"],
  overdue: ["overdue: waiting since {time}", "überfällig: wartet seit {time}"],
  fired: ["has fired, and is off", "hat ausgelöst und ist aus"],
  off: ["switched off", "ausgeschaltet"],
});
