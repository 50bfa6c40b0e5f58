"""What brAIn has changed, taking it back, and the changes that are held."""

from collections.abc import Iterable
from typing import Any, override

import voluptuous as vol

from ...base.listeners import Observable
from ...changes.listing import async_describe
from .feed import Feed, feed
from .registry import Call, command

_ONE = {vol.Required("change_id"): str}


@feed("changes")
class ChangeList(Feed):
    """The whole journal at first, and then only the rows that differ."""

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._rows: dict[str, dict[str, Any]] = {}
        self._event: object = None

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.changes,)

    @override
    async def async_read(self) -> object:
        call, before = self.call, self._rows
        self._rows = await async_describe(call.hass, call.runtime.changes.journal, call.texts)
        if self._event is None or self._rows != before:
            self._event = {
                "whole": self._event is None,
                "changes": [row for key, row in self._rows.items() if row != before.get(key)],
                "gone": [key for key in before if key not in self._rows],
            }
        return self._event


@command("changes/diff", _ONE)
async def diff(call: Call) -> object:
    """Return what a change did, or would do if it is held."""
    return {"diff": await call.runtime.changes.async_diff(call["change_id"])}


@command("changes/preview_undo", _ONE)
async def preview_undo(call: Call) -> object:
    """Return what undoing a change would do."""
    preview = await call.runtime.changes.async_undo(call["change_id"], call.context, dry_run=True)
    return {"diff": preview["diff"], "undoable": preview["undoable"]}


@command("changes/undo", _ONE)
async def undo(call: Call) -> object:
    """Take a change back, and return the id of that undo. A fix's finding opens again."""
    runtime, key = call.runtime, call["change_id"]
    await runtime.fixer.async_undo_change(key, call.context)
    return {"change_id": runtime.changes.journal.undone().get(key)}


@command("changes/approve", _ONE)
async def approve(call: Call) -> None:
    """Make a held change."""
    changes, user_id = call.runtime.changes, call.context.user_id
    await changes.async_decide(call["change_id"], approve=True, user_id=user_id)


@command("changes/reject", _ONE)
async def reject(call: Call) -> None:
    """Drop a held change."""
    await call.runtime.changes.async_decide(call["change_id"], approve=False)
