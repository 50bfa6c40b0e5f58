"""The case that needs no model: a plain command for one light, fan, blind or thermostat.

Every word that the person said has to be accounted for, as a word of command, the entity's name or
its room. So a question, a negation or a condition is never obvious, and a name, which anyone may
have chosen, can stand only for the thing that is meant, never for the command.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
import re
from typing import Any
import unicodedata

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID

from ...house.snapshot import Snapshot
from ..actions import domain_of
from ..ways_in import SHADING
from .request import Request

LONGEST_COMMAND = 120
MOST_WORDS_IN_NAME = 4

type _Words = tuple[str, ...]


def _folded(text: str) -> list[str]:
    """Split text into words, so that Küche, Kueche and kuche are one."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(
        r"\d+(?:[.,]\d+)?|[^\W\d_]+|\?|(?<!\w)-(?=\d)", re.sub(r"(?<=[aou])e", "", plain)
    )


def _set(text: str) -> frozenset[str]:
    return frozenset(_folded(text))


_KINDS = {
    "light": _set("light lights lamp lamps licht lichter lampe lampen leuchte beleuchtung"),
    "fan": _set("fan fans ventilator lüfter"),
    "cover": _set(
        "blind blinds shade shades curtain curtains shutter shutters awning "
        "rollo rollos rollladen rollläden jalousie jalousien vorhang vorhänge markise"
    ),
    "climate": _set("thermostat heating radiator degrees heizung heizkörper grad"),
}
_KIND_WORDS = frozenset().union(*_KINDS.values())
_FILLERS = _set(
    "please the my in of to at turn switch set put percent temperature bitte der die das den dem "
    "im am mein meine meinen schalte schalt mach mache stell stelle fahr fahre prozent temperatur"
)
_ON, _OFF = _set("on an ein einschalten anschalten anmachen"), _set("off aus ausschalten ausmachen")
_OPEN = _set("open raise up öffne öffnen auf hoch hochfahren")
_CLOSE = _set("close shut lower down schließe schließ schließen zu runter herunter runterfahren")
_LEVEL = _set("dim dimme dimmen stellen auf")
_VOCABULARY = _FILLERS | _ON | _OFF | _OPEN | _CLOSE | _LEVEL | _KIND_WORDS
_NEVER_IN_A_NAME = _set(
    "? not no never don t if when unless until after before only except is are and or but "
    "nicht nie kein keine wenn falls bis nach vor nur außer ist sind und oder aber"
)
_WAY_IN = re.compile(r"garag|gate|door|(tor|tore|tur|turen)$")

_SWITCHES = {
    **{f"{domain}.turn_on": _ON for domain in ("light", "fan", "climate")},
    **{f"{domain}.turn_off": _OFF for domain in ("light", "fan", "climate")},
    "cover.open_cover": _OPEN,
    "cover.close_cover": _CLOSE,
}
"""The actions that take no value, and the words that ask for each."""
_LEVELS = {
    "light.turn_on": "brightness_pct",
    "fan.turn_on": "percentage",
    "fan.set_percentage": "percentage",
    "cover.set_cover_position": "position",
    "climate.set_temperature": "temperature",
}
"""The actions that take the one number that was said, and its field."""


def is_obvious(house: Snapshot, request: Request) -> bool:
    """Tell whether the person said just this, of just this entity. It is slow in a large house."""
    effects, words = request.effects, request.caller.words
    if request.is_change or len(words) > LONGEST_COMMAND or len(effects.touched) != 1:
        return False
    if effects.named != effects.touched or effects.possible or effects.called != {request.action}:
        return False
    [entity_id] = effects.touched
    domain, said = domain_of(entity_id), _words(words)
    if effects.unbounded or domain != domain_of(request.action) or domain not in _KINDS:
        return False
    if domain == "cover" and not _is_blind(house, entity_id, said):
        return False
    area = house.area_of(entity_id)
    rooms = _usable((area.name, *area.aliases)) if area else set()
    for name, room in product({(), *_names(house, entity_id)}, {(), *rooms}):
        rest = _without(_without(said, name), room)
        if rest is None or not _commands(rest, domain, request.action, request.data):
            continue
        if _is_its_alone(house, entity_id, name) if name else room and _KINDS[domain] & set(rest):
            return True
    return False


def _words(text: str) -> _Words:
    """Return the words, with a compound such as Küchenlicht taken apart."""
    words: list[str] = []
    for word in _folded(text):
        endings = () if word in _VOCABULARY else filter(word.endswith, _KIND_WORDS)
        kind = max(endings, key=len, default="")
        words += [word.removesuffix(kind), kind] if kind else [word]
    return tuple(words)


def _usable(names: Iterable[str]) -> set[_Words]:
    """Return those of the names that could not pass for part of a command."""
    return {
        name
        for name in map(_words, names)
        if len(name) <= MOST_WORDS_IN_NAME
        and not (_NEVER_IN_A_NAME | _ON | _OFF | _OPEN | _CLOSE) & set(name)
        and any(word not in _VOCABULARY and word.isalpha() for word in name)
    }


def _names(house: Snapshot, entity_id: str) -> set[_Words]:
    return _usable(_spellings(house, entity_id))


def _spellings(house: Snapshot, entity_id: str) -> Iterator[str]:
    if state := house.states.get(entity_id):
        yield state.name
    if entry := house.entities.get(entity_id):
        given = (entry.name or entry.original_name, *entry.aliases)
        yield from (name for name in given if isinstance(name, str))


def _without(said: _Words | None, name: _Words) -> _Words | None:
    """Return the other words, or None if the name is not among them."""
    if said is None or not name:
        return said
    for start in range(len(said) - len(name) + 1):
        end = start + len(name)
        # German joins words with a letter between them.
        if all(a in (b, f"{b}n", f"{b}s") for a, b in zip(said[start:end], name, strict=True)):
            return said[:start] + said[end:]
    return None


def _commands(rest: _Words, domain: str, action: str, data: Mapping[str, Any]) -> bool:
    """Tell whether these words, all of them, ask for this action with this data."""
    numbers = [float(word.replace(",", ".")) for word in rest if word[0].isdecimal()]
    verbs = {word for word in rest if not word[0].isdecimal()} - _FILLERS - _KINDS[domain]
    fields = {name: value for name, value in data.items() if name != ATTR_ENTITY_ID}
    if not numbers:
        return not fields and bool(verbs) and verbs <= _SWITCHES.get(action, frozenset())
    return (
        len(numbers) == 1
        and action in _LEVELS
        and fields == {_LEVELS[action]: numbers[0]}
        and verbs <= _LEVEL | _ON
        # "Set the heating at 7" may be about a time.
        and (domain != "climate" or "at" not in rest)
    )


def _is_its_alone(house: Snapshot, entity_id: str, name: _Words) -> bool:
    """Tell whether no other entity, and no other room, could be what the name means."""
    own, area = set(name) - _VOCABULARY, house.area_of(entity_id)
    for other in house.areas.values():
        rooms = _usable((other.name, *other.aliases))
        if other is not area and any(_without(name, room) is not None for room in rooms):
            return False
    device = house.device_of(entity_id)
    return not any(
        own <= set(_words(spelling))
        for other in house.states
        if other != entity_id and (device is None or house.device_of(other) is not device)
        for spelling in _spellings(house, other)
    )


def _is_blind(house: Snapshot, entity_id: str, said: _Words) -> bool:
    """Go by the integration's class too, since the one that is shown can be overridden."""
    entry, state = house.entities.get(entity_id), house.states.get(entity_id)
    if state is None or state.attributes.get(ATTR_DEVICE_CLASS) not in SHADING:
        return False
    if entry and entry.original_device_class not in SHADING:
        return False
    return not any(map(_WAY_IN.search, (*said, *_words(f"{entity_id} {state.name}"))))
