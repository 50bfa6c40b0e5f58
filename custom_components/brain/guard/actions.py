"""What the name of an action tells about what it does."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from homeassistant.const import Platform

ANY_ACTION = "*"

ENTITY_DOMAINS = frozenset(
    {platform.value for platform in Platform}
    | {"alert", "automation", "counter", "schedule", "script", "timer"}
    | {f"input_{kind}" for kind in ("boolean", "button", "datetime", "number", "select", "text")}
)
SWITCHING = frozenset({"homeassistant.turn_on", "homeassistant.turn_off", "homeassistant.toggle"})
SCENE_MAKING = frozenset({"scene.apply", "scene.create"})
RELOAD_ENTRY = "homeassistant.reload_config_entry"
CODE_DOMAINS = frozenset({"python_script", "pyscript"})
READING = frozenset(
    {"calendar.get_events", "schedule.get_schedule", "todo.get_items", "weather.get_forecasts"}
    | {"media_player.browse_media", "media_player.search_media", "recorder.get_statistics"}
)
INSTALL_UPDATE = "update.install"
UPDATE_ENTITY = "homeassistant.update_entity"
NAMING = frozenset({UPDATE_ENTITY, "logbook.log"})
"""They are about an entity, and give it no command."""

_OPENING = ("open_{}", "close_{}")
_ON_OFF = ("turn_on", "turn_off")
_LOCKING = ("lock", "unlock", "open")


def _movable(noun: str) -> dict[str, tuple[str, ...]]:
    opens, closes = both = tuple(name.format(noun) for name in _OPENING)
    either = dict.fromkeys(("toggle", f"set_{noun}_position"), both)
    return either | {"turn_on": (opens,), "turn_off": (closes,)}


_TILTING = ("open_cover_tilt", "close_cover_tilt")
_WITHIN_DOMAIN: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    "cover": _movable("cover")
    | dict.fromkeys(("toggle_cover_tilt", "set_cover_tilt_position"), _TILTING),
    "valve": _movable("valve"),
    "lock": {"open": ("unlock",)} | dict.fromkeys((*_ON_OFF, "toggle"), _LOCKING),
    "climate": {"set_hvac_mode": _ON_OFF}
    | dict.fromkeys(_ON_OFF, ("set_hvac_mode",))
    | {"toggle": (*_ON_OFF, "set_hvac_mode")},
    "water_heater": {"set_operation_mode": _ON_OFF}
    | dict.fromkeys(_ON_OFF, ("set_operation_mode",)),
    "fan": {"set_percentage": _ON_OFF, "set_preset_mode": ("turn_on",)}
    | {"increase_speed": ("turn_on", "set_percentage")}
    | {"decrease_speed": ("turn_off", "set_percentage")},
    "media_player": {"media_play_pause": ("media_play", "media_pause")}
    | dict.fromkeys(("volume_up", "volume_down"), ("volume_set",)),
    "vacuum": {"turn_on": ("start",), "turn_off": ("stop",), "toggle": ("start", "stop")},
    **{
        domain: {
            f"select_{way}": ("select_option",) for way in ("first", "last", "next", "previous")
        }
        for domain in ("select", "input_select")
    },
    **{
        domain: dict.fromkeys(("increment", "decrement"), ("set_value",))
        for domain in ("counter", "input_number")
    },
}
_BY_FIELD = {
    ("climate.set_temperature", "hvac_mode"): "climate.set_hvac_mode",
    ("water_heater.set_temperature", "operation_mode"): "water_heater.set_operation_mode",
    ("fan.turn_on", "percentage"): "fan.set_percentage",
    ("fan.turn_on", "preset_mode"): "fan.set_preset_mode",
}
_ACROSS_DOMAINS: Mapping[str, tuple[str, ...]] = {
    "homeassistant.reload_all": ("*.reload", "homeassistant.reload_core_config"),
    "recorder.purge_entities": ("recorder.purge",),
    "hassio.host_reboot": ("homeassistant.restart",),
    "hassio.host_shutdown": ("homeassistant.stop",),
    **dict.fromkeys(
        ("backup.create_automatic", "hassio.backup_full", "hassio.backup_partial"),
        ("backup.create",),
    ),
    **{
        f"hassio.{one}_{verb}": (f"hassio.{other}_{verb}",)
        for one, other in (("addon", "app"), ("app", "addon"))
        for verb in ("start", "stop", "restart", "stdin")
    },
}


def domain_of(dotted: str) -> str:
    """Return the domain of an action or an entity id."""
    return dotted.partition(".")[0]


def confined_to(action: str) -> frozenset[str] | None:
    """Return the only domains in which the action finds entities, or None if it may be any."""
    domain = domain_of(action)
    if domain not in ENTITY_DOMAINS or action in SCENE_MAKING:
        return None
    return frozenset({domain, Platform.MEDIA_PLAYER} if domain == Platform.TTS else {domain})


def as_applied(action: str, domain: str) -> str | None:
    """Return the action of this domain that a call comes to, `domain.*` if it may be any."""
    if action in SWITCHING:
        return f"{domain}.{action.partition('.')[2]}"
    if action == ANY_ACTION or (confined := confined_to(action)) is None:
        return f"{domain}.*"
    if domain == domain_of(action):
        return action
    return "media_player.play_media" if domain in confined else None


def telling_fields(words: frozenset[str]) -> frozenset[str]:
    """Return those words of a call that make a difference to `counts_as`."""
    return words & {field for _, field in _BY_FIELD}


def counts_as(action: str, fields: Iterable[str] = ()) -> set[str]:
    """Return the action, and those whose effect it can have when it is given these fields."""
    found = {action, *_ACROSS_DOMAINS.get(action, ())}
    domain, _, name = action.partition(".")
    if name == "toggle":
        found.update(f"{domain}.{other}" for other in _ON_OFF)
    found.update(f"{domain}.{other}" for other in _WITHIN_DOMAIN.get(domain, {}).get(name, ()))
    for field in fields:
        if other := _BY_FIELD.get((action, field)):
            found |= counts_as(other)
    return found


def overlap(one: str, other: str) -> bool:
    """Tell whether two actions, of which either may be a pattern, can be the same."""
    if ANY_ACTION in (one, other):
        return True
    halves = zip(one.partition(".")[::2], other.partition(".")[::2], strict=True)
    return all(fnmatchcase(a, b) or fnmatchcase(b, a) for a, b in halves)
