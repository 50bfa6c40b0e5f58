"""The tables of docs/websocket.md."""

from collections.abc import Iterator

import voluptuous as vol

from custom_components.brain.api.websocket.registry import COMMANDS

from .markers import Parts
from .tables import Row, annotated, code, field

_OF_EVERY_COMMAND = {"id", "type", "language"}


def _rows(*, subscriptions: bool) -> Iterator[Row]:
    for name, handler in COMMANDS.items():
        if name.endswith("/subscribe") is subscriptions:
            fields = (
                field(str(key), required=isinstance(key, vol.Required))
                for key in vars(handler)["_ws_schema"].schema
                if str(key) not in _OF_EVERY_COMMAND
            )
            yield code(f"brain/{name}"), ", ".join(fields)


def _subscriptions(old: str) -> str:
    return annotated(old, ("Command", "Fields"), ("`data`",), _rows(subscriptions=True))


def _commands(old: str) -> str:
    return annotated(old, ("Command", "Fields"), ("Result", "Notes"), _rows(subscriptions=False))


PARTS: Parts = {"websocket-subscriptions": _subscriptions, "websocket-commands": _commands}
