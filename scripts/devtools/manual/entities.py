"""The tables of entities and of events in docs/actions.md."""

from contextlib import suppress
from importlib import import_module
import re
from unittest.mock import MagicMock

from homeassistant.helpers.entity import Entity

from custom_components.brain import PLATFORMS

from .markers import Parts
from .sources import ENGLISH, PACKAGE
from .tables import annotated, code

_EVENT = re.compile(r'^EVENT_\w+.* = f?"(?:brain|\{DOMAIN\})_(\w+)"', re.MULTILINE)


def _of_an_empty_entry() -> list[Entity]:
    """Ask each platform what it adds for an entry with no voice agent and no insight job."""
    entities: list[Entity] = []
    for platform in PLATFORMS:
        module = import_module(f"custom_components.brain.{platform}")
        # No set-up waits for anything, so one step runs it to its end.
        with suppress(StopIteration):
            module.async_setup_entry(MagicMock(), MagicMock(), entities.extend).send(None)
    return entities


def _entities(old: str) -> str:
    rows = []
    for one in _of_an_empty_entry():
        names = ENGLISH["entity"][one.entity_id.partition(".")[0]]
        rows.append((code(one.entity_id), names[one.entity_description.translation_key]["name"]))
    return annotated(old, ("Entity", "Name"), ("See",), rows)


def _events(old: str) -> str:
    source = "\n".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    rows = ((code(f"brain_{name}"),) for name in _EVENT.findall(source))
    return annotated(old, ("Event",), ("Fires when",), rows)


PARTS: Parts = {"entities": _entities, "events": _events}
