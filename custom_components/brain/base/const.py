"""Names that every layer needs."""

from typing import Final

from homeassistant.const import Platform

DOMAIN: Final = "brain"
NAME: Final = "brAIn"

CONF_APP: Final = "app"
"""In the entry's data: the slug of the app that it is paired with."""
CONF_SHIM_URL: Final = "shim_url"
CONF_SHIM_TOKEN: Final = "shim_token"

AGENT_SUBENTRY: Final = "conversation"
INSIGHT_SUBENTRY: Final = "insight_job"

ENTITY_PLATFORMS: Final = frozenset(platform.value for platform in Platform)
