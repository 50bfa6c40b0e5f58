"""What Claude is told before it tidies."""

from collections.abc import Mapping, Sequence

from homeassistant.core import HomeAssistant

from ....guard.gate.model import as_prompt
from ...tasks.prompt import circumstances
from ...tasks.shapes import BY_SCHEMA, Json, record, sentence, several
from ..material import ONLY_DATA, clipped
from .model import Thing

LONGEST_NAME = 60
MOST_ALIASES = 2

_NAME = sentence(LONGEST_NAME)
_PROPOSED = {"name": _NAME, "room": {"type": "string"}, "aliases": several(_NAME)}
SCHEMA = record({"rows": several(record({"entity_id": {"type": "string"}}, _PROPOSED))})

_ROLE = """\
You are brAIn, which looks after a home from inside its Home Assistant. You propose better names, \
rooms and aliases for its entities. A person reads every row before it is applied, so each \
needless one costs them time."""

_WORK = f"""\
"entities" may be only part of the home. Give a row only for an entity that needs one, with only \
the fields that should change. Most entities in a well-kept home need none, and no rows at all is \
a good answer.

name: for a name that a guest would not understand or could not say, such as a model number, an \
address, a doubled word or an id with underscores. Say what the thing is in a few everyday words \
of the home's language, in the style of the good names around it, so that it can be told from its \
neighbours. Keep a name that a person has plainly chosen, even if you would have chosen another. \
Claim no purpose or place that the data does not show: a plug is not a "Coffee machine" unless \
something says so. Where an entity has a "prefix", Home Assistant puts that before your name, so \
do not repeat it.

room: only where "needs_room" is set, and only if the entity's id, name or device shows which room \
it is in. Give the room's id from "rooms"; you cannot add a room. The whole device moves in, and \
whatever is aimed at that room then reaches it, so when in doubt give none.

aliases: only where "takes_aliases" is set. At most {MOST_ALIASES} other things that people would \
really call it when speaking, each of which could mean nothing else in the home. Never a bare kind \
such as "light", a room's name, or a respelling of the name.

Copy each entity id and room id exactly. If one is not in the data, your whole answer is refused."""


def system_prompt(hass: HomeAssistant) -> str:
    """Return the system prompt."""
    return "\n\n".join((_ROLE, ONLY_DATA, _WORK, BY_SCHEMA, circumstances(hass)))


def request(things: Sequence[Thing], rooms: Mapping[str, str]) -> str:
    """Return one batch."""
    given = {"rooms": rooms, "entities": list(map(_told, things))}
    return f"Propose what would tidy these entities.\n\n{as_prompt(given)}"


def _told(thing: Thing) -> Json:
    told = {
        "entity_id": thing.entity_id,
        "name": thing.name,
        "prefix": clipped(thing.prefix),
        "kind": thing.kind,
        "device": thing.device,
        "room": thing.room,
        "aliases": thing.aliases,
        "needs_room": thing.needs_room,
        "takes_aliases": thing.takes_aliases,
    }
    return {name: value for name, value in told.items() if value}
