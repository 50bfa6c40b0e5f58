"""A piece of configuration that is ready to be walked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .collector import Collector
from .model import Owner

type Walk = Callable[..., None]


@dataclass(frozen=True, slots=True)
class Source:
    """An owner, still without its references, and how to find them.

    `walk` is called with a collector and the `inputs`. While those are the same objects as the
    last time, it is not called at all. An owner with an empty key is known by what it names.
    """

    owner: Owner
    walk: Walk
    inputs: tuple[Any, ...]

    @property
    def identity(self) -> tuple[object, ...]:
        """Return what must stay the same for an earlier walk to hold."""
        return (self.walk, self.owner.location, *map(id, self.inputs))

    def walked(self) -> Collector:
        """Walk the configuration."""
        found = Collector(self.owner.location)
        self.walk(found, *self.inputs)
        return found
