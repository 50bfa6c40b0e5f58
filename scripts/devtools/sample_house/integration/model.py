"""The rows of the device table."""

from dataclasses import dataclass

from homeassistant.util import slugify

DOMAIN = "sample_house"

type Reading = bool | float | str


@dataclass(frozen=True)
class Part:
    """One entity of a device."""

    entity_id: str
    initial: Reading
    """On or off, a number, or a state, as the entity's domain has it."""
    device_class: str | None = None
    name: str | None = None
    """None for the entity that stands for the whole device."""

    @property
    def domain(self) -> str:
        """The platform that provides the entity."""
        return self.entity_id.partition(".")[0]


@dataclass(frozen=True)
class Device:
    """A device and its entities."""

    name: str
    area: str
    manufacturer: str
    model: str
    parts: tuple[Part, ...]
    labels: tuple[str, ...] = ()

    @property
    def identifier(self) -> tuple[str, str]:
        """What the device registry knows the device by."""
        return DOMAIN, slugify(self.name)
