"""The entries in Repairs that Power Tools raise, keyed by their id. They have no flow."""

from typing import override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ...base.const import DOMAIN
from ..record import Fields, Record, Table


class _RepairIssues(Table):
    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        issue = ir.async_get(hass).async_get_issue(DOMAIN, key)
        # One that is not persistent comes back from a restart as an inactive shell.
        if issue is None or not issue.active:
            return None
        return {
            "translation_key": issue.translation_key,
            "placeholders": dict(issue.translation_placeholders or {}),
            "severity": str(issue.severity),
            "persistent": issue.is_persistent,
            "ignored": issue.dismissed_version is not None,
        }

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        ir.async_create_issue(
            hass,
            DOMAIN,
            key,
            is_fixable=False,
            is_persistent=values["persistent"],
            severity=ir.IssueSeverity(values["severity"]),
            translation_key=values["translation_key"],
            translation_placeholders=dict(values["placeholders"]),
        )
        if values.get("ignored"):
            ir.async_ignore_issue(hass, DOMAIN, key, ignore=True)
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        await self.async_create(hass, key, await self._async_existing(hass, key) | values)

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        ir.async_delete_issue(hass, DOMAIN, key)

    async def async_raising(self, hass: HomeAssistant, key: str, values: Fields) -> list[Record]:
        """Plan to raise an entry, or to bring the one that is there up to date."""
        if await self.async_read(hass, key) is None:
            return [self.creating(key, values)]
        return await self.async_updating(hass, key, **values)


REPAIR_ISSUES = _RepairIssues("repair_issue")
