"""Errors that reach a person. Each names a sentence under `exceptions` in the translations."""

from collections.abc import Mapping
from typing import Any

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN


class BrainError(HomeAssistantError):
    """Something went wrong that the caller did not cause."""

    def __init__(self, key: str, /, **placeholders: object) -> None:
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={name: str(value) for name, value in placeholders.items()},
        )


def error_to_stored(error: BrainError) -> dict[str, Any]:
    """Return the form in which a store keeps an error."""
    return {"key": error.translation_key, "placeholders": error.translation_placeholders}


def error_from_stored(row: Mapping[str, Any]) -> BrainError:
    """Rebuild an error from `error_to_stored`."""
    return BrainError(row["key"], **row["placeholders"])


def to_keep(error: BrainError) -> BrainError:
    """Return an error with no traceback, which would keep a whole run in memory."""
    return error_from_stored(error_to_stored(error))


class InvalidRequestError(BrainError, ServiceValidationError):
    """The caller asked for something that cannot be done as asked."""
