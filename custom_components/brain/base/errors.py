"""Errors that reach a person. Each names a sentence under `exceptions` in the translations."""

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


class InvalidRequestError(BrainError, ServiceValidationError):
    """The caller asked for something that cannot be done as asked."""
