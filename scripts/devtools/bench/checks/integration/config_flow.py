"""The house has one entry, since devices need one."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from . import DOMAIN


class BenchFlow(ConfigFlow, domain=DOMAIN):
    """There is nothing to ask."""

    async def async_step_import(self, import_data: dict[str, Any]) -> ConfigFlowResult:
        """Make the entry."""
        return self.async_create_entry(title="Bench house", data=import_data)
