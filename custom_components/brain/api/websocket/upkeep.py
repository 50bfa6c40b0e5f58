"""The presses of the Upkeep pane. None of them waits for Claude."""

import voluptuous as vol

from ..book_page import BOOK_URL
from .registry import Call, command

_TICKED = {vol.Required("rows"): [str]}


@command("upkeep/tidy/begin")
async def begin_tidy(call: Call) -> None:
    """Have Claude propose names, rooms and aliases."""
    call.runtime.upkeep.tidy.async_begin()


@command("upkeep/tidy/preview", _TICKED)
async def preview_tidy(call: Call) -> object:
    """Return what applying these rows would do."""
    shown = await call.runtime.upkeep.tidy.async_preview(call["rows"], call.context)
    cautions = [call.texts.say(one) for one in shown["cautions"]]
    return {key: shown[key] for key in ("count", "diff", "digest", "undoable")} | {
        "cautions": cautions
    }


@command("upkeep/tidy/apply", _TICKED | {vol.Required("digest"): str})
async def apply_tidy(call: Call) -> object:
    """Make what was previewed, as one change."""
    done = await call.runtime.upkeep.tidy.async_apply(call["rows"], call.context, call["digest"])
    return {"change_id": done.get("change_id"), "count": done["count"]}


@command("upkeep/updates/begin", {vol.Required("entity_id"): str})
async def begin_update(call: Call) -> None:
    """Ask whether an update is safe."""
    call.runtime.upkeep.updates.async_begin(call["entity_id"])


@command("upkeep/overnight/begin")
async def begin_overnight(call: Call) -> None:
    """Run the overnight check now."""
    call.runtime.upkeep.overnight.async_begin()


@command("upkeep/book/begin")
async def begin_book(call: Call) -> None:
    """Have the house book written."""
    call.runtime.upkeep.book.async_begin()


@command("upkeep/book/publish")
async def publish_book(call: Call) -> object:
    """Publish it, and return the path of its page."""
    await call.runtime.upkeep.book.async_publish()
    return {"path": BOOK_URL.format(token=call.runtime.upkeep.book.token)}


@command("upkeep/book/revoke")
async def revoke_book(call: Call) -> None:
    """Take its page down."""
    await call.runtime.upkeep.book.async_revoke()


@command("upkeep/book/delete")
async def delete_book(call: Call) -> None:
    """Drop the book and its page."""
    await call.runtime.upkeep.book.async_delete()
