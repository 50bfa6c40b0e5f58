"""The form of the settings."""

from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
import voluptuous as vol

from ..base.settings import SETTINGS


def _field(key: str, value: Any) -> vol.Marker:
    """Return a field. The form leaves out a text or a list that was emptied."""
    if SETTINGS[key].default in ("", []):
        return vol.Optional(key, description={"suggested_value": value})
    return vol.Required(key, default=value)


class BrainOptionsFlow(OptionsFlow):
    """One form, drawn from the settings table."""

    def __init__(self) -> None:
        self._typed: dict[str, Any] = {}
        """What was valid in a form that was refused. It comes back with its secrets masked."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show and store the settings."""
        options = self.config_entry.options
        values = {key: options.get(key, one.default) for key, one in SETTINGS.items()} | self._typed
        errors = {}
        if user_input is not None:
            for key, setting in SETTINGS.items():
                try:
                    # The form leaves out a field that was cleared.
                    given = user_input.get(key, setting.default)
                    values[key] = self._typed[key] = setting.updated(values[key], given)
                except vol.Invalid:
                    errors[key] = "invalid_value"
            if not errors:
                return self.async_create_entry(data={**options, **values})
        schema = vol.Schema(
            {_field(key, one.shown(values[key])): one.selector for key, one in SETTINGS.items()}
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)
