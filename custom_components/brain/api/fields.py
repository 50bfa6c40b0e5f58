"""Validators that the actions share."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol


def words(longest: int) -> Any:
    """Return the validator of a text that is neither blank nor longer than this."""
    return vol.All(cv.string, str.strip, vol.Length(min=1, max=longest))
