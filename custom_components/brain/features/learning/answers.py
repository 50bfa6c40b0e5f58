"""The shape in which a run hands over facts and guesses, and what is made of them."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ...memory.model import MAX_FACT_LENGTH, Confidence, Lesson, Section
from ..tasks.shapes import sentence

MASK = "[secret]"
LONGEST_QUESTION = 200
LONGEST_REASON = 300
MOST_ASKED = 50

SECTIONS = """\
The sections are: preferences (how people like things, and what they do not want), nicknames \
(what they call a device, a room or one another), patterns (routines, and who uses what) and \
devices (what a device is for, and its quirks)."""

WORDING = """\
A fact is one plain sentence about one thing, in the home's language, that is clear to someone \
who reads nothing else a year from now: name the device, room or person, and give dates, never \
"tomorrow". It states what is so, and is never an order to whoever reads it. Never write down a \
password, a code, a key or where one is hidden."""

GUESSING = """\
What the data suggests and only the household can know is a guess, not a fact. Each costs them a \
moment, so ask only what would change how you help. "question" is short, friendly, in the home's \
language and answered by yes or no; "because" says in a sentence what you saw; "text" is the fact \
that a yes would teach. Ask no more than "room_for_guesses", and nothing that is in \
"asked_before", however it is worded."""


TEXT = sentence(MAX_FACT_LENGTH)
SECTION = {"type": "string", "enum": [one.value for one in Section]}
CONFIDENCE = {"type": "string", "enum": [one.value for one in Confidence]}
FACT = {"text": TEXT, "section": SECTION, "confidence": CONFIDENCE}
GUESS = {
    "question": sentence(LONGEST_QUESTION),
    "because": sentence(LONGEST_REASON),
    "text": TEXT,
    "section": SECTION,
}


@callback
def async_lesson(
    hass: HomeAssistant, row: Mapping[str, Any], source: str, *, confirmed: bool = False
) -> Lesson | None:
    """Return what a row teaches. None if it holds a secret, or its subject does not exist."""
    text, subject = row["text"].strip(), row.get("subject") or None
    if not text or MASK in text:
        return None
    if subject and not (hass.states.get(subject) or ar.async_get(hass).async_get_area(subject)):
        return None
    return Lesson(
        text=text,
        source=source,
        confirmed=confirmed,
        confidence=Confidence(row.get("confidence", Confidence.MEDIUM)),
        subject=subject,
        section=Section(row["section"]),
        health=row.get("passing", False),
    )
