"""Captured card runs."""

from collections.abc import Iterable
from typing import override

import voluptuous as vol

from ...base.listeners import Observable
from ...features.capture.document import as_data
from .feed import Feed, feed
from .registry import Call, command

_ONE = {vol.Required("capture_id"): str}


@feed("capture")
class CaptureList(Feed):
    """The list, as it changes."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.captures,)

    @override
    async def async_read(self) -> object:
        return await list_captures(self.call)


@command("capture/list")
async def list_captures(call: Call) -> object:
    """Return a row for each capture, the newest first, and why the last write failed."""
    problem = call.runtime.captures.problem
    return {
        "problem": call.texts.say_error(problem) if problem else None,
        "captures": [
            {
                "id": row.id,
                "at": row.at,
                "title": row.title,
                "error": row.error,
                "findings": len(row.findings),
                "labelled": sum(one.label is not None for one in row.findings),
                "bytes": row.size,
            }
            for row in call.runtime.captures.listed
        ],
    }


@command("capture/get", _ONE)
async def get(call: Call) -> object:
    """Return what a capture's file holds."""
    capture = await call.runtime.captures.async_get(call["capture_id"])
    return await call.hass.async_add_executor_job(as_data, capture)


@command("capture/export", _ONE)
async def export(call: Call) -> object:
    """Copy a capture into the share folder."""
    return {"path": await call.runtime.captures.async_export(call["capture_id"])}


@command("capture/delete", _ONE)
async def delete(call: Call) -> None:
    """Delete a capture."""
    await call.runtime.captures.async_delete(call["capture_id"])
