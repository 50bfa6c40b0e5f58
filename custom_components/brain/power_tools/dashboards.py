"""Dashboards that are kept in storage. Whatever replaces a config backs it up first."""

from collections.abc import Sequence
from typing import Any

from homeassistant.components.frontend import async_panel_exists
from homeassistant.components.lovelace.dashboard import LovelaceStorage
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import slugify
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..base.texts import Message
from ..changes.changes import Plan, Response
from ..changes.record import Fields, Record
from ..changes.tables.collections import async_loaded_collection
from ..changes.tables.dashboard_backups import (
    async_backing_up,
    async_backup_config,
    async_backups,
    backup_name,
)
from ..changes.tables.dashboards import (
    COLLECTION,
    DASHBOARD_CONFIGS,
    DASHBOARDS,
    DEFAULT_PATH,
    async_dashboard,
    plain,
)
from ..house.references.live_sources import DEFAULT_DASHBOARD
from .registry import NAME, Request, power_tool

_URL_PATH = {vol.Required("url_path"): NAME}


@power_tool(
    {
        **_URL_PATH,
        vol.Required("config"): dict,
        vol.Optional("take_control", default=False): cv.boolean,
        vol.Optional("view_index"): cv.positive_int,
    }
)
async def update_dashboard(request: Request) -> Plan:
    """Replace a dashboard's config, or one view of it."""
    hass, url_path, index = request.hass, request["url_path"], request.data.get("view_index")
    old = await _async_config(hass, url_path)
    if old is None and not request["take_control"]:
        raise InvalidRequestError("dashboard_generated", url_path=url_path)
    new = _edited(old, request["config"], index)
    steps = await _async_saving(hass, url_path, old, new)
    backup = await async_backing_up(hass, url_path) if steps and old is not None else None
    response = {"url_path": url_path, "views": _count(new), "edited_view_index": index}
    preview = {
        "old_views": _count(old),
        "new_views": _count(new),
        "would_take_control": old is None,
    }
    return _after_backup(backup, steps, response, preview, took_control=old is None)


@power_tool(
    {vol.Optional("url_path", default=DEFAULT_DASHBOARD): NAME, vol.Optional("backup"): NAME}
)
async def restore_dashboard(request: Request) -> Plan:
    """Put a backup back. It makes none itself, so that calling it twice does no more than once."""
    hass, url_path = request.hass, request["url_path"]
    old = await _async_config(hass, url_path)
    if not (names := await async_backups(hass, url_path)):
        raise InvalidRequestError("no_backups", url_path=url_path)
    if (name := request.data.get("backup", names[-1])) not in names:
        raise InvalidRequestError("unknown_backup", backup=name, names=", ".join(reversed(names)))
    new = await async_backup_config(hass, url_path, name)
    return Plan(
        await _async_saving(hass, url_path, old, new),
        {"url_path": url_path, "restored_from": name, "views": _count(new)},
    )


@power_tool(_URL_PATH)
async def reset_dashboard_config(request: Request) -> Plan:
    """Have Home Assistant generate a dashboard again."""
    hass, url_path = request.hass, request["url_path"]
    old = await _async_config(hass, url_path)
    backup, steps = await _async_emptying(hass, url_path, old)
    note = Message("note_dashboard_reset") if steps else Message("note_dashboard_generated")
    response = {
        "url_path": url_path,
        "views_in_stored_config": _count(old),
        "note": request.texts.say(note),
    }
    return _after_backup(backup, steps, response, {})


@power_tool(
    {
        **_URL_PATH,
        vol.Required("title"): NAME,
        vol.Optional("icon"): cv.icon,
        vol.Optional("show_in_sidebar", default=True): cv.boolean,
        vol.Optional("require_admin", default=False): cv.boolean,
    }
)
async def create_dashboard(request: Request) -> Plan:
    """Create a dashboard, which Home Assistant fills until a config is saved."""
    hass, url_path = request.hass, request["url_path"]
    collection = async_loaded_collection(hass, COLLECTION)
    if "-" not in url_path or slugify(url_path, separator="-") != url_path:
        raise InvalidRequestError("invalid_url_path", url_path=url_path)
    if async_panel_exists(hass, url_path) or async_dashboard(hass, url_path):
        raise InvalidRequestError("url_path_taken", url_path=url_path)
    new_id = collection.id_manager.generate_id(url_path)
    values = {"id": new_id, **request.given("title", "icon", "show_in_sidebar", "require_admin")}
    return Plan([DASHBOARDS.creating(url_path, values)], {"id": new_id, "url_path": url_path})


@power_tool(_URL_PATH)
async def delete_dashboard(request: Request) -> Plan:
    """Delete a dashboard. Its backups stay."""
    hass, url_path = request.hass, request["url_path"]
    old = await _async_config(hass, url_path)
    if url_path in (DEFAULT_DASHBOARD, DEFAULT_PATH):
        raise InvalidRequestError("default_dashboard_stays")
    backup, steps = await _async_emptying(hass, url_path, old)
    deletion = await DASHBOARDS.async_deleting(hass, url_path)
    preview = {"title": (deletion.before or {})["title"], "views_in_stored_config": _count(old)}
    return _after_backup(backup, [*steps, deletion], {"url_path": url_path}, preview)


async def _async_config(hass: HomeAssistant, url_path: str) -> Fields | None:
    """Return what is saved of a dashboard, and refuse one that cannot be edited."""
    if (board := async_dashboard(hass, url_path)) is None:
        raise InvalidRequestError("unknown_dashboard", url_path=url_path)
    if not isinstance(board, LovelaceStorage):
        raise InvalidRequestError("dashboard_in_yaml", url_path=url_path)
    stored = await DASHBOARD_CONFIGS.async_read(hass, url_path)
    return stored["config"] if stored else None


def _edited(old: Fields | None, given: Any, index: int | None) -> Fields:
    try:
        new = plain(given)
    except TypeError:
        raise InvalidRequestError("invalid_dashboard") from None
    if old is not None and index is not None and index < _count(old):
        if "views" in new:
            raise InvalidRequestError("not_a_view")
        return old | {"views": [new if i == index else v for i, v in enumerate(old["views"])]}
    if index is not None:
        raise InvalidRequestError("unknown_view", index=index, count=_count(old))
    views = new.get("views", [] if isinstance(new.get("strategy"), dict) else None)
    if not isinstance(views, list) or not all(isinstance(view, dict) for view in views):
        raise InvalidRequestError("invalid_dashboard")
    return new


def _count(config: Fields | None) -> int:
    views = (config or {}).get("views")
    return len(views) if isinstance(views, list) else 0


async def _async_saving(
    hass: HomeAssistant, url_path: str, old: Fields | None, new: Fields
) -> list[Record]:
    if old is None:
        return [DASHBOARD_CONFIGS.creating(url_path, {"config": new})]
    return await DASHBOARD_CONFIGS.async_updating(hass, url_path, config=new)


async def _async_emptying(
    hass: HomeAssistant, url_path: str, old: Fields | None
) -> tuple[Record | None, list[Record]]:
    if old is None:
        return None, []
    deletion = await DASHBOARD_CONFIGS.async_deleting(hass, url_path)
    return await async_backing_up(hass, url_path), [deletion]


def _after_backup(
    backup: Record | None, steps: list[Record], response: Response, preview: Response, **done: bool
) -> Plan:
    async def result(_: Sequence[Step]) -> Response:
        return {"backup": backup and backup_name(backup), **done}

    preview = {**preview, "backup": None, "backup_would_be_created": backup is not None}
    return Plan([backup, *steps] if backup else steps, response, preview, result)
