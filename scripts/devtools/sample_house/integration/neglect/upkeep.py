"""A house whose backups, updates, log and logins nobody looks at."""

from dataclasses import replace
from datetime import timedelta
from io import BytesIO
import json
import logging
from pathlib import Path
import tarfile

from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components.backup import async_get_manager
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .plant import async_append, plant


@plant("sys.backup_stale")
async def old_backup(hass: HomeAssistant) -> str:
    """Date the house's backups back, on disk and in the list that was read from there."""
    made = dt_util.now() - timedelta(days=47)
    for agent in async_get_manager(hass).local_backup_agents.values():
        for backup in await agent.async_list_backups():
            old = replace(backup, date=made.isoformat())
            paths = agent.get_backup_path(backup.backup_id), agent.get_new_backup_path(old)
            await hass.async_add_executor_job(_redate, *paths, old.date)
            # A local agent only takes note of a file that is already in its place.
            await agent.async_upload_backup(open_stream=None, backup=old, on_progress=None)  # type: ignore[arg-type]
    return f"{made.day} {made:%B %Y}"


def _redate(source: Path, target: Path, date: str) -> None:
    content = BytesIO(source.read_bytes())
    source.unlink()
    with tarfile.open(fileobj=content) as old, tarfile.open(target, "w") as new:
        for member in old:
            stream = old.extractfile(member)
            if stream and member.name.endswith("backup.json"):
                about = json.dumps(json.load(stream) | {"date": date}).encode()
                member.size, stream = len(about), BytesIO(about)
            new.addfile(member, stream)


@plant("sys.update_pending")
async def waiting_update(hass: HomeAssistant) -> str:
    """Offer new firmware, five weeks ago."""
    name = "Router firmware"
    about = {"friendly_name": name, "installed_version": "7.57", "latest_version": "8.02"}
    since = dt_util.utcnow() - timedelta(weeks=5)
    hass.states.async_set("update.router_firmware", "on", about, timestamp=since.timestamp())
    return name


@plant("sys.log_flood")
async def complaining_library(hass: HomeAssistant) -> str:
    """Log one warning over and over."""
    warning = "No answer from the weather station, trying again"
    for _ in range(120):
        logging.getLogger("weather_station.client").warning(warning)
    return warning


@plant("sec.login_bans")
async def banned_address(hass: HomeAssistant) -> str:
    """Ban an address, of those reserved for examples."""
    address, at = "203.0.113.47", dt_util.utcnow() - timedelta(days=3)
    await async_append(hass, "ip_bans.yaml", f"\n{address}:\n  banned_at: '{at.isoformat()}'\n")
    return address


@plant("sec.stale_token")
async def forgotten_token(hass: HomeAssistant) -> str:
    """Give the owner a token that was last used most of a year ago."""
    name = "Old wall tablet"
    owner = next(user for user in await hass.auth.async_get_users() if user.is_owner)
    if all(token.client_name != name for token in owner.refresh_tokens.values()):
        token = await hass.auth.async_create_refresh_token(
            owner,
            client_name=name,
            token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
            access_token_expiration=timedelta(days=3650),
        )
        token.created_at -= timedelta(days=700)
        token.last_used_at = dt_util.utcnow() - timedelta(days=290)
    return name
