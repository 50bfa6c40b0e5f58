"""Home Assistant loads no config entry whose integration lacks a flow."""

from homeassistant.config_entries import ConfigFlow

from . import DOMAIN


class StandInFlow(ConfigFlow, domain=DOMAIN):
    """It has no steps: the entries are written when the copy is made."""
