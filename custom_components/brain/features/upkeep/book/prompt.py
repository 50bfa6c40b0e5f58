"""What Claude is told before it writes the book."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant

from ....guard.gate.model import as_prompt
from ...tasks.prompt import circumstances
from ...tasks.shapes import BY_SCHEMA, record, sentence, several
from ..material import ONLY_DATA
from .model import GONE, Source

MOST_CHAPTERS = 12
MOST_STATEMENTS = 12
MOST_SOURCES = 4
LONGEST_TITLE = 60
LONGEST_STATEMENT = 400

_STATEMENT = {
    "text": sentence(LONGEST_STATEMENT),
    "sources": several({"type": "string"}) | {"minItems": 1},
}
_CHAPTER = {"title": sentence(LONGEST_TITLE), "statements": several(record(_STATEMENT))}
SCHEMA = record({"chapters": several(record(_CHAPTER))})

_ROLE = """\
You are brAIn, which looks after a home from inside its Home Assistant. You write the house book: \
a short manual for the people who live there but did not set it up, and for whoever minds the home \
while they are away. They want to know what happens by itself, how to work things, and what to do \
when the home surprises them."""

_WORK = f"""\
"sources" holds all that you know, each under an id: the rooms with what is in them, the \
automations that are switched on, scripts, scenes, and facts that the household has vouched for. \
Content that ends in "…" was cut short, so do not say what the rest does. What is marked \
"({GONE})" is no longer there, so do not say that it does anything or that anything happens to it.

Write at most {MOST_CHAPTERS} chapters of at most {MOST_STATEMENTS} statements, and far fewer for \
a small home. Arrange them by what a reader is after, such as lights, heating, or what to do about \
an alarm, with anything that bears on safety first. A statement is one or two plain sentences in \
the home's language that make sense alone: "The hall light comes on when someone walks by after \
dark, and goes off two minutes later." Use the names that the home uses, and no ids, Markdown or \
words such as entity and trigger. Do not list devices for the sake of it.

Say only what the sources show. Go by what an automation does rather than by its name, and add no \
general advice. With each statement give the ids of the sources that it rests on, at most \
{MOST_SOURCES}. Code looks each one up, and refuses the whole book if one is not there.

The book may be put on a page that needs no login. Leave out passwords, codes, where keys are \
kept, how to get in or get past an alarm, when the home is empty, and anybody's health or \
whereabouts. A statement with "[secret]" or a number of four or more digits in it is dropped."""


def system_prompt(hass: HomeAssistant) -> str:
    """Return the system prompt."""
    return "\n\n".join((_ROLE, ONLY_DATA, _WORK, BY_SCHEMA, circumstances(hass)))


def request(sources: Mapping[str, Source]) -> str:
    """Return the sources under their ids."""
    told = {
        key: {one.kind.value: one.name} | ({"content": one.content} if one.content else {})
        for key, one in sources.items()
    }
    return f"Write the house book.\n\n{as_prompt({'sources': told})}"
