"""The sample house has one entry, which `sample_house:` in YAML brings about."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .model import DOMAIN


class SampleHouseFlow(ConfigFlow, domain=DOMAIN):
    """There is nothing to ask."""

    async def async_step_import(self, import_data: dict[str, Any] | None) -> ConfigFlowResult:
        """Make the entry."""
        return self.async_create_entry(title="Sample house", data={})
