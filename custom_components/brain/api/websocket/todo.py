"""The to-do list: the findings that were put on it, and people's own chores."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, override

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...base.listeners import Observable
from ...findings.chores import due_from
from ...findings.model import Status
from .feed import Feed, feed
from .registry import Call, command

_DETAILS = {vol.Optional(name): vol.Any(str, None) for name in ("description", "due")}
_EDITS = {vol.Required("chore_id"): str, vol.Optional("text"): str, vol.Optional("done"): bool}
_SEVERAL = {vol.Required("chore_ids"): vol.All(cv.ensure_list, [str])}


@feed("todo")
class TodoList(Feed):
    """The listed findings, the gravest first, and the chores as they were added."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.findings, self.call.runtime.chores)

    @override
    async def async_read(self) -> object:
        runtime, say = self.call.runtime, self.call.texts.say
        return {
            "findings": [
                {
                    "id": one.id,
                    "severity": one.report.severity.value,
                    "title": say(one.report.title),
                    "detail": say(*one.report.detail),
                }
                for one in runtime.findings.with_status(Status.LISTED)
            ],
            "chores": [asdict(chore) for chore in runtime.chores.by_id.values()],
        }


@command("todo/add", {vol.Required("text"): str, **_DETAILS})
async def add(call: Call) -> object:
    """Add a chore, unless the very same is waiting."""
    return {"added": await call.runtime.chores.async_add(**_fields(call))}


@command("todo/update", {**_EDITS, **_DETAILS})
async def update(call: Call) -> None:
    """Set the fields of a chore that are given."""
    await call.runtime.chores.async_edit(call["chore_id"], **_fields(call))


@command("todo/remove", _SEVERAL)
async def remove(call: Call) -> None:
    """Delete chores."""
    await call.runtime.chores.async_remove(call["chore_ids"])


@command("todo/restore", _SEVERAL)
async def restore(call: Call) -> None:
    """Put deleted chores back."""
    await call.runtime.chores.async_put_back(call["chore_ids"])


def _fields(call: Call) -> dict[str, Any]:
    fields = {
        "text": (call["text"] or "").strip(),
        "description": (call["description"] or "").strip() or None,
        "due": due_from(call["due"]),
        "done": call["done"],
    }
    return {name: value for name, value in fields.items() if name in call.message}
