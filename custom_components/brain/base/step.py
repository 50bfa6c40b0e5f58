"""A typed step of a change, and what the guard needs to know of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

from homeassistant.core import Context, HomeAssistant

from .errors import BrainError
from .texts import Message


class ConflictError(BrainError):
    """What a step would change is no longer as the step expects."""

    def __init__(self, what: str) -> None:
        super().__init__("conflict", what=what)


@dataclass(frozen=True, slots=True)
class Written:
    """An automation, script or scene as a step leaves it, or as it was before."""

    domain: str
    config: Mapping[str, Any]
    """As `house.files` parses it, so a YAML tag is a `Tagged`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Footprint:
    """What a step touches."""

    entities: frozenset[str] = frozenset()
    """Entities that it edits, or whose id it writes somewhere that acts on them."""
    devices: frozenset[str] = frozenset()
    config_entries: frozenset[str] = frozenset()
    files: frozenset[str] = frozenset()
    written: tuple[Written, ...] = ()
    replaced: tuple[Written, ...] = ()
    hold: Message | None = None
    """Why it waits for an administrator when a model or a shell asks for it."""


@dataclass(frozen=True, kw_only=True)
class Step(ABC):
    """Takes one thing from a known state to another. Its fields are JSON data.

    A field whose metadata says `stored: False`, such as a password, stays out of the journal.
    """

    kind: ClassVar[str]

    leads: bool = False
    """It goes before the other steps in both directions, as a rename goes before its users."""

    @property
    def lags(self) -> bool:
        """Tell whether a crash can lose it after it was done, and doing it again is then right."""
        return False

    @abstractmethod
    def diff(self) -> str:
        """Return a unified diff of what it does. This may be slow."""

    @abstractmethod
    def footprint(self, hass: HomeAssistant) -> Footprint:
        """Return what it touches."""

    @abstractmethod
    def inverse(self) -> Step | None:
        """Return the step that takes it back, or None if nothing can."""

    @abstractmethod
    async def async_rebase(self, hass: HomeAssistant) -> Self | None:
        """Return the step that does our part to things as they are now, or None if it is done.

        Raise `ConflictError` if someone else has changed that very part.
        """

    @abstractmethod
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        """Do it and see that it was done. Return it with what only doing it could tell."""

    def reloads(self) -> frozenset[str]:
        """Return the actions that make Home Assistant load what it wrote."""
        return frozenset()

    def async_reloaded(self, hass: HomeAssistant) -> None:  # noqa: B027 - most leave nothing
        """Clear away what the reloads have left behind."""

    async def async_verify(self, hass: HomeAssistant) -> None:  # noqa: B027 - most need no more
        """Raise unless the step has its effect, now that everything is written and reloaded."""

    def to_stored(self) -> dict[str, Any]:
        """Return its form in the journal."""
        kept = (field.name for field in fields(self) if field.metadata.get("stored", True))
        return {"kind": self.kind} | {name: getattr(self, name) for name in kept}
