"""How to make the owner of a store save it, where it does not as brAIn is unloaded."""
# ruff: noqa: SLF001 - some save only what Claude has just said

from dataclasses import replace

from custom_components.brain.memory.model import Lesson

LESSON = Lesson(text="The attic is cold", source="service", confirmed=True)

SAVES = {
    "calls": lambda ledger: ledger._store.async_save(ledger._to_stored()),
    "cards": lambda deck: deck.async_save(),
    "chores": lambda chores: chores._async_changed(),
    "doctor": lambda doctor: doctor._async_save(),
    "fixes": lambda fixes: fixes.async_put([*fixes.by_finding.values()][-1]),
    "guesses": lambda guesses: guesses.async_ask(
        "Is it heated?", replace(LESSON, text="It is warm")
    ),
    "healing": lambda attempts: attempts.async_save(),
    "ideas": lambda board: board.async_save(),
    "learning": lambda past: past.async_note_why("new"),
    "plans": lambda plans: plans._async_save(),
    "proposals": lambda board: board._async_changed(),
    "reports": lambda past: past.async_note_morning(past.looked_at, []),
    "rules": lambda rules: rules._async_keep(rules._clauses),
    "upkeep": lambda upkeep: upkeep._async_save(),
}
