"""The rooms and their most useful entities, in a few kilobytes whatever the size of the house."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain, zip_longest

from homeassistant.core import State
from homeassistant.util import slugify

from ...base.notation import compact_json
from ...base.redaction import Redactor
from ...house.snapshot import Snapshot

MAX_BYTES = 4000
MAX_NAME = 40
_MOST_ASKED_FOR = (
    *("light", "climate", "cover", "media_player", "lock", "fan", "switch", "scene", "vacuum"),
    *("script", "alarm_control_panel", "weather", "todo", "calendar", "sensor", "binary_sensor"),
)
_RANK = {domain: rank for rank, domain in enumerate(_MOST_ASKED_FOR)}
_PER_ITEM = len('"":"",')


def area_map(
    house: Snapshot, visible: Collection[str], redactor: Redactor, max_bytes: int = MAX_BYTES
) -> str:
    """Return JSON of room, entity id and name. The rooms take turns until it is full. It blocks."""

    def name(text: str) -> str:
        return redactor.text(text)[:MAX_NAME]

    by_room: dict[str, list[State]] = defaultdict(list)
    for entity_id in sorted(visible, key=lambda one: (_RANK.get(one.partition(".")[0], 0), one)):
        state, entry = house.states.get(entity_id), house.entities.get(entity_id)
        if (
            state
            and state.domain in _RANK
            and not (entry and (entry.entity_category or entry.hidden))
        ):
            area = house.area_of(entity_id)
            floor = house.floors.get(area.floor_id or "") if area else None
            by_room[", ".join(place.name for place in (area, floor) if place)].append(state)
    rooms: dict[str, dict[str, str]] = defaultdict(dict)
    room_left = max_bytes
    in_turn = zip_longest(
        *([(room, s) for s in states] for room, states in sorted(by_room.items()))
    )
    for room, state in filter(None, chain.from_iterable(in_turn)):
        room_name = name(room)
        called = "" if slugify(state.name) == state.object_id else name(state.name)
        cost = [state.entity_id, called, *([] if room_name in rooms else [room_name, "{}"])]
        room_left -= len(compact_json("".join(cost)).encode()) + _PER_ITEM
        if room_left < 0:
            break
        rooms[room_name][state.entity_id] = called
    return compact_json(rooms)
