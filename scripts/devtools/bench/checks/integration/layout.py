"""The devices of a generated house: the same for the same size, and healthy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice, product
from typing import Any

_WINGS = ("Main", "North", "South", "East", "West", "Garden", "Guest", "Upper", "Lower", "Old")
_ROOMS = (
    *("kitchen", "hall", "bedroom", "bathroom", "office", "lounge", "landing", "pantry"),
    *("nursery", "library", "laundry", "porch"),
)


@dataclass(frozen=True, slots=True)
class Part:
    """One of a device's entities."""

    domain: str
    name: str
    state: str
    attributes: Mapping[str, Any] = field(default_factory=dict)
    diagnostic: bool = False


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity in its place."""

    room: str
    device: str
    part: Part

    @property
    def name(self) -> str:
        """Return what a person calls it."""
        return f"{self.device} {self.part.name}".strip()

    @property
    def entity_id(self) -> str:
        """Return its id."""
        return f"{self.part.domain}.{slug(self.name)}"


def slug(name: str) -> str:
    """Return the id that Home Assistant makes of one of the names here."""
    return name.lower().replace(" ", "_")


def _sensor(kind: str, state: float, unit: str, state_class: str = "measurement") -> Part:
    attributes = {"device_class": kind, "unit_of_measurement": unit, "state_class": state_class}
    diagnostic = kind in ("battery", "signal_strength")
    return Part("sensor", kind.replace("_", " "), str(state), attributes, diagnostic)


def _binary(kind: str) -> Part:
    return Part("binary_sensor", kind, "off", {"device_class": kind})


_BATTERY = _sensor("battery", 87, "%")
_SIGNAL = _sensor("signal_strength", -61, "dBm")
_TEMPERATURE = _sensor("temperature", 21.5, "°C")
_FIRMWARE = Part("update", "firmware", "off", {"installed_version": "1", "latest_version": "1"})
_LIGHT = (Part("light", "", "off", {"supported_color_modes": ["brightness"]}), _SIGNAL, _FIRMWARE)
_PLUG = (
    Part("switch", "", "on"),
    _sensor("power", 12.5, "W"),
    _sensor("energy", 140.2, "kWh", "total_increasing"),
    _sensor("voltage", 231, "V"),
    _FIRMWARE,
)
_CONTACT = (_binary("window"), _BATTERY, _SIGNAL)
_DEVICES = {
    "ceiling": _LIGHT,
    "floor lamp": _LIGHT,
    "spots": _LIGHT,
    "socket": _PLUG,
    "desk plug": _PLUG,
    "left": _CONTACT,
    "right": _CONTACT,
    "presence": (_binary("motion"), _sensor("illuminance", 120, "lx"), _BATTERY, _SIGNAL),
    "air": (_TEMPERATURE, _sensor("humidity", 48, "%"), _BATTERY, _SIGNAL),
    "radiator": (Part("climate", "", "heat", {"temperature": 21}), _TEMPERATURE, _BATTERY),
    "blind": (Part("cover", "", "open", {"current_position": 100}), _SIGNAL, _FIRMWARE),
    "speaker": (Part("media_player", "", "idle"), Part("button", "identify", "unknown"), _SIGNAL),
}


def things(entities: int) -> list[Thing]:
    """Return this many entities, room by room."""
    every = (
        Thing(room, f"{room} {device}", part)
        for room in _rooms()
        for device, parts in _DEVICES.items()
        for part in parts
    )
    return list(islice(every, entities))


def _rooms() -> Iterator[str]:
    for number in count(1):
        for wing, room in product(_WINGS, _ROOMS):
            yield f"{wing} {room}" if number == 1 else f"{wing} {room} {number}"
