"""Adding and editing an insight job."""

from homeassistant.config_entries import ConfigSubentryFlow


class InsightFlow(ConfigSubentryFlow):
    """The form of an insight job."""
