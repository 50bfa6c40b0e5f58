"""Asks the dashboard what it has, and learns what to mask in whatever it prints."""

from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from ...base.redaction import Redactor
from ...base.tool import ToolError
from ...changes.esphome.inline import inline_credentials
from ...changes.splice.document import BOM
from ...house.files.reader import SECRETS
from ...house.files.secrets import Secrets, written_values
from ..registry import ToolContext
from .dashboard import CommandRefusedError, Dashboard
from .devices import Device, async_devices_on
from .folder import Folder
from .workshop import WORKSHOP

_READ = "devices/get_config"
UNKNOWN_SECRETS = (
    "The dashboard's secrets.yaml cannot be read in full from here, so its texts cannot be masked "
    "and are withheld. The person can read them in the dashboard."
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Survey:
    """The dashboard at one moment, with one of its files if one was asked about."""

    version: str
    devices: dict[str, Device]
    text: str
    differs: bool
    """The config folder has another file of that name, so that our edits are not what it builds."""
    redactor: Redactor | None
    """None if its secrets are not known."""


async def async_survey(context: ToolContext, name: str | None = None) -> Survey:
    """Survey the dashboard. A name must be that of one of its devices."""
    hass, workshop = context.hass, context.hass.data[WORKSHOP]
    ours = await hass.async_add_executor_job(workshop.folder.read, name) if name else None
    async with workshop.connect() as dashboard:
        devices = await async_devices_on(dashboard)
        if name and name not in devices:
            raise ToolError(
                "The dashboard has no such device file. See esphome_list_devices. A new file is "
                "there once its change is approved, if the dashboard uses the config folder."
            )
        text = await dashboard.async_expect(str, _READ, configuration=name) if name else ""
        theirs = await _async_secrets(dashboard)
    is_shared = not name or (ours is not None and _lines(ours) == _lines(text))
    redactor = await hass.async_add_executor_job(
        _redactor, workshop.folder, theirs, text, is_shared
    )
    return Survey(
        version=dashboard.version,
        devices=devices,
        text=text,
        differs=ours is not None and not is_shared,
        redactor=redactor,
    )


async def _async_secrets(dashboard: Dashboard) -> str | None:
    try:
        return await dashboard.async_expect(str, _READ, configuration=SECRETS)
    except CommandRefusedError as error:
        return "" if error.code == "not_found" else None


def _lines(text: str) -> list[str]:
    """Return a text less its line ends, which the dashboard changes as it reads."""
    return text.removeprefix(BOM).splitlines()


def _redactor(folder: Folder, theirs: str | None, text: str, is_shared: bool) -> Redactor | None:
    if theirs is None:
        return None
    values: Iterable[str] | None = ()
    ours = folder.secrets_text()
    if not is_shared or ours is None or _lines(ours) != _lines(theirs):
        try:
            values = written_values(theirs)
        except yaml.YAMLError, ValueError, RecursionError:
            return None
    if values is None:
        return None
    secrets = Secrets(
        folder.root, {*values, *inline_credentials(text), *folder.inline_credentials()}
    )
    return secrets.redactor(folder.places_with_secrets())
