"""What the commands that need the Supervisor share."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.hassio import is_hassio
from yarl import URL

from ...base.const import DOMAIN
from ...base.errors import BrainError, InvalidRequestError
from ...guard.refusal import RefusedError
from ...house.handles import async_supervisor_log
from ...house.probes.apps import PATIENCE_SECONDS, async_hassio
from .call import Call

_CREDENTIAL = re.compile(r"pass|token|secret|key|psk", re.IGNORECASE)


@asynccontextmanager
async def async_supervisor(hass: HomeAssistant) -> AsyncIterator[Any]:
    """Yield Home Assistant's own client, or raise."""
    if not is_hassio(hass):
        raise InvalidRequestError("cmd_no_supervisor")
    hassio = await async_hassio(hass)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield hassio.get_supervisor_client(hass)
    except hassio.SupervisorError, TimeoutError:
        raise BrainError("supervisor_silent") from None


async def async_app(call: Call, typed: str) -> Any:
    """Return the installed app with this slug or name, or with this slug after its repository."""
    async with async_supervisor(call.context.hass) as client:
        apps = await client.addons.list()
    wanted = typed.casefold()
    found = [app for app in apps if app.slug == wanted] or [
        app for app in apps if wanted in (app.name.casefold(), app.slug.partition("_")[2])
    ]
    if len(found) != 1:
        raise InvalidRequestError("cmd_no_such_app", name=typed)
    return found[0]


def check_not_own(call: Call, app: Any) -> None:
    """Refuse brAIn's own app: the shell runs in it, and its log may show how to get in."""
    link = call.runtime.link
    paired = link is not None and URL(link.url).host == app.slug.replace("_", "-")
    if paired or app.slug.partition("_")[2] == DOMAIN:
        raise RefusedError("cmd_own_app")


async def async_log(hass: HomeAssistant, source: str, lines: int) -> str:
    """Return the end of the log of `core`, `supervisor`, `host` or `addons/<slug>`."""
    async with async_supervisor(hass):
        text = await async_supervisor_log(hass, source, lines)
    if text is None:
        raise BrainError("supervisor_silent")
    return text


async def async_credentials(hass: HomeAssistant, slug: str) -> list[str]:
    """Return the passwords among an app's options, which some apps log as they start."""
    async with async_supervisor(hass) as client:
        return list(_credentials((await client.addons.addon_info(slug)).options))


def _credentials(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _credentials(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _credentials(item, key)
    elif isinstance(value, str) and _CREDENTIAL.search(key):
        yield value
