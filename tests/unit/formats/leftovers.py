"""What takes a night, a week, a camera or a terminal to come about, given to its store directly."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.util import dt as dt_util

from custom_components.brain.base.caller import Asks
from custom_components.brain.base.texts import Message
from custom_components.brain.features.healing.attempts import Attempt, Attempts, thing_of
from custom_components.brain.features.learning.past import Past as Studies
from custom_components.brain.features.reports.past import Past as Reports
from custom_components.brain.features.resident.desk import Desk
from custom_components.brain.features.resident.signals import Kind, Signal
from custom_components.brain.features.terminal.sessions import Handed, Session, Sessions
from custom_components.brain.findings.fix import Fix, Remedy
from custom_components.brain.tools.looks import Looks

from .house import BELL, SAFE

CONVERSATION = "5b1f0c3e-7a52-4c1d-9e08-2f6d4a9b7c10"


async def add(hass):
    """Call it while brAIn is unloaded."""
    now = dt_util.utcnow()
    attempts, studies, reports, desk, sessions = parts = [
        kind(hass) for kind in (Attempts, Studies, Reports, Desk, Sessions)
    ]
    for part in parts:
        await part.async_load()

    night = now - timedelta(hours=10)
    attempts.begin_round(night, lambda _: None)
    thing = thing_of(Fix(Remedy.RELOAD_ENTRY, {"entry_id": "01JMADEVPHVB00000000000000"}))
    attempts.made.append(Attempt("0123456789abcdef", night, thing, night))
    await attempts.async_save()

    await studies.async_note_why(BELL)
    await reports.async_note_morning(now, ["finding:0123456789abcdef"])
    await reports.async_note_report(now.date(), now.date(), [])

    title = Message("resident_title", {"title": "The safe was opened"})
    signal = Signal(key=f"protected:{SAFE}", kind=Kind.PROTECTED, at=now, title=title)
    desk.to_look_at[signal.key] = replace(signal, entity_ids=(SAFE,), detail=(title,))
    await desk.async_save()

    sessions.async_set_handed(Handed("01JMADEUPCHAT0000000000000", CONVERSATION))
    sessions.async_add("1", Session(sessions.caller(Asks.NEVER), conversation=CONVERSATION))
    await sessions.async_save()

    async with Looks(hass).async_spend():
        pass
