"""`ha addon`. An app's options are never shown: they hold its passwords."""

from typing import Any

from ...base.errors import BrainError
from ...base.texts import Message
from ...tools.results import plain
from .call import Call, Reply
from .logs import FOLLOW, LINES, async_show_app_log
from .outcomes import show_call
from .registry import argument, command
from .supervisor import async_app, async_supervisor, check_not_own

_NAME = argument("name")
_LISTED = ("slug", "name", "state", "version", "version_latest", "update_available")
_DETAILS = ("description", "boot", "startup", "auto_update", "watchdog", "protected", "repository")
_EXPECTED = {
    "start": ("started", "startup"),
    "restart": ("started", "startup"),
    "stop": ("stopped",),
}


@command("ha addon list")
async def list_apps(call: Call) -> Reply:
    """List the installed apps as they are now."""
    async with async_supervisor(call.context.hass) as client:
        apps = sorted(await client.addons.list(), key=lambda app: app.slug)
    call.page.table((app.slug, _summary(call, app)) for app in apps)
    call.page.say(None if apps else Message("cmd_no_apps"))
    return Reply({"apps": [_picked(app, _LISTED) for app in apps]})


@command("ha addon info", _NAME)
async def info(call: Call) -> Reply:
    """Show the fields that are listed here, and no others."""
    slug = (await async_app(call, call.args.name)).slug
    async with async_supervisor(call.context.hass) as client:
        app = await client.addons.addon_info(slug)
    call.page.table([(slug, _summary(call, app))])
    call.page.gap()
    call.page.fields(_picked(app, _DETAILS), 2)
    return Reply(_picked(app, _LISTED + _DETAILS))


@command("ha addon start", _NAME)
async def start(call: Call) -> Reply:
    """Start an app."""
    return await _async_order(call, "start")


@command("ha addon stop", _NAME)
async def stop(call: Call) -> Reply:
    """Stop an app."""
    return await _async_order(call, "stop")


@command("ha addon restart", _NAME)
async def restart(call: Call) -> Reply:
    """Restart an app."""
    return await _async_order(call, "restart")


@command("ha addon logs", _NAME, FOLLOW, LINES)
async def logs(call: Call) -> Reply:
    """Do as `ha log addon NAME` does."""
    return await async_show_app_log(call, call.args.name)


async def _async_order(call: Call, verb: str) -> Reply:
    """Use Home Assistant's action, which the guard knows, and then look at the app."""
    app = await async_app(call, call.args.name)
    check_not_own(call, app)
    action = {"domain": "hassio", "service": f"app_{verb}", "data": {"app": app.slug}}
    result = await call.async_tool("call_service", action)
    if "note" in result:
        return show_call(call, result)
    app = await async_app(call, app.slug)
    if app.state not in _EXPECTED[verb]:
        raise BrainError("cmd_app_unmoved", name=app.name, slug=app.slug, state=plain(app.state))
    call.page.table([(app.slug, _summary(call, app))])
    return Reply(_picked(app, _LISTED))


def _picked(app: Any, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: plain(getattr(app, name)) for name in names}


def _summary(call: Call, app: Any) -> str:
    parts = [plain(app.state), app.name, app.version]
    if app.update_available:
        parts.append(call.say(Message("cmd_update_to", {"version": app.version_latest})))
    return " · ".join(filter(None, parts))
