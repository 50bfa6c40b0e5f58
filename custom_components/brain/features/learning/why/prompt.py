"""What Claude is told before it wonders why something was done by hand."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ....guard.gate.model import as_prompt
from ....house.snapshot import Snapshot
from ....memory.model import Fact
from ....memory.telling import told
from ...tasks.prompt import LOOKING, READING, circumstances
from ...tasks.shapes import BY_SCHEMA, record
from ..answers import FACT, GUESS, GUESSING, MOST_ASKED, SECTIONS, WORDING
from .puzzles import Puzzle

MOST_MOVES = 20
SCHEMA = record({}, {"fact": record(FACT), "guess": record(GUESS)})

_ROLE = """\
You are brAIn, which looks after a home from inside its Home Assistant. Someone has worked a \
device by hand, and you would like to understand what for, so that later help suits them. Nobody \
is there to answer you."""

_WORK = """\
The request ends with JSON, which is data. "noticed" is why the device stands out: "overruled" \
means that people set it otherwise just after an automation, and "repeated" that they work it on \
many days. "moves" are its latest changes with their causes, and "known" is what the memory has.

Look at what else was so at those times, such as the weather, the room's readings, the hour and \
the automation involved, and at whether it was also so when nobody did anything. Then give one of \
three answers:
- "fact", if the same reason shows on several occasions and the memory lacks it;
- "guess", if one reason is likely but only the household can say;
- neither, if the reason is known, obvious or not to be found. That is the usual answer.

Speak of the household, never of who did it. Do not look into or mention locks, doors, alarms, \
cameras, or where anybody is or was, coming and going included. If that is the reason, give \
neither."""


def system_prompt(hass: HomeAssistant) -> str:
    """Return the system prompt."""
    work = (_WORK, GUESSING, SECTIONS, WORDING, BY_SCHEMA)
    return "\n\n".join((_ROLE, LOOKING, READING, *work, circumstances(hass)))


def request(house: Snapshot, puzzle: Puzzle, known: Sequence[Fact], asked: Sequence[str]) -> str:
    """Return what was done, and not by whom."""
    area = house.area_of(puzzle.entity_id)
    given = {
        "entity_id": puzzle.entity_id,
        "name": house.name_of(puzzle.entity_id),
        "area": area.name if area else None,
        "noticed": puzzle.noticed.value,
        "moves": [
            {
                "at": f"{dt_util.as_local(move.at):%a %Y-%m-%d %H:%M}",
                "of": move.attribute or "state",
                "from": move.before,
                "to": move.state,
                "by": move.by or move.cause.value,
            }
            for move in puzzle.moves[-MOST_MOVES:]
        ],
        "known": [told(fact) for fact in known],
        "room_for_guesses": 1,
        "asked_before": asked[:MOST_ASKED],
    }
    return f"Work out why this was done by hand.\n\n{as_prompt(given)}"
