"""Blueprint files, keyed by `<domain>/<path>`."""

from pathlib import Path
from typing import override

from homeassistant.core import Context, HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.step import Footprint
from ...base.texts import Message
from ...house.handles import async_blueprint_in_use, async_forget_blueprints
from ..file import WriteFile, read_file
from ..record import Fields, Record, Table


class _Blueprints(Table):
    """The one field is `lines`.

    A bare `WriteFile` would leave Home Assistant's cache stale, and delete a blueprint in use.
    """

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        text = await _async_text(hass, key)
        return None if text is None else {"lines": text.split("\n")}

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        await _async_write(hass, key, None, "\n".join(values["lines"]))
        return key

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        domain, _, path = key.partition("/")
        if async_blueprint_in_use(hass, domain, path):
            raise InvalidRequestError("blueprint_in_use", path=path)
        await _async_write(hass, key, await _async_text(hass, key), None)

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        return Footprint(files=frozenset({_file(step.key)}), hold=Message("hold_blueprint"))


def _file(key: str) -> str:
    return f"blueprints/{key}"


async def _async_text(hass: HomeAssistant, key: str) -> str | None:
    return await hass.async_add_executor_job(read_file, Path(hass.config.config_dir), _file(key))


async def _async_write(
    hass: HomeAssistant, key: str, before: str | None, after: str | None
) -> None:
    await WriteFile(file=_file(key), before=before, after=after).async_apply(hass, Context())
    await async_forget_blueprints(hass, key.partition("/")[0])


BLUEPRINTS = _Blueprints("blueprints")
