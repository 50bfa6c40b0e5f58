"""Tools that read dashboards."""

from typing import Any

from homeassistant.components.lovelace.const import LOVELACE_DATA, ConfigNotFound
import voluptuous as vol

from ..base.caller import Reach
from ..base.redaction import Redactor
from ..base.tool import Effect, ToolError
from ..changes.tables.dashboards import DEFAULT_PATH, async_dashboard
from ..house.references.live_sources import DEFAULT_DASHBOARD
from .reading import PATH, loaded, masked_config, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool
from .results import fits


@tool(
    "List the Lovelace dashboards with their URL paths, and if asked the resources "
    "(custom cards' scripts and styles) that they load.",
    Effect.READ,
    Reach.HOUSE,
    {vol.Optional("include_resources"): bool, **OFFSET},
    offered_if=loaded("lovelace"),
)
async def list_dashboards(context: ToolContext, arguments: Arguments) -> object:
    """List the default dashboard once, wherever it is kept."""
    data = context.hass.data[LOVELACE_DATA]
    rows = [
        {"url_path": url_path or DEFAULT_DASHBOARD, "mode": board.mode}
        | {key: (board.config or {}).get(key) for key in ("title", "require_admin", "filename")}
        for url_path, board in data.dashboards.items()
        if url_path or DEFAULT_PATH not in data.dashboards
    ]
    about = {}
    if arguments.get("include_resources"):
        # They are loaded on first use.
        await data.resources.async_get_info()
        about["resources"] = list(data.resources.async_items())
    return Rows("dashboards", rows, present, about=about)


def _shown(config: dict[str, Any], path: str, redactor: Redactor) -> object:
    shown = masked_config(config, path, redactor)
    if path or fits(shown) or not isinstance(views := shown["config"].get("views"), list):
        return shown
    return {
        "note": "It is too large to show whole. Ask for a view by its view_index.",
        "views": [
            present({"view_index": index, "title": view.get("title"), "path": view.get("path")})
            for index, view in enumerate(views)
            if isinstance(view, dict)
        ],
    }


@tool(
    "Read a Lovelace dashboard's config: its views, sections and cards. Without url_path, the "
    "default dashboard. A large one gives a list of its views.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("url_path"): str,
        vol.Optional("view_index"): vol.All(int, vol.Range(min=0)),
        **PATH,
    },
    offered_if=loaded("lovelace"),
)
async def get_dashboard(context: ToolContext, arguments: Arguments) -> object:
    """Read it from storage or from YAML, where it has its secrets resolved."""
    url_path = arguments.get("url_path", "").strip(" /") or DEFAULT_DASHBOARD
    if (board := async_dashboard(context.hass, url_path)) is None:
        raise ToolError("There is no such dashboard. See list_dashboards.")
    try:
        config = await board.async_load(False)
    except ConfigNotFound:
        return {"note": "It has no config of its own: Home Assistant generates it."}
    path = arguments.get("path", "")
    if "view_index" in arguments:
        path = f"views/{arguments['view_index']}/{path}"
    return await context.hass.async_add_executor_job(_shown, config, path, context.redactor)
