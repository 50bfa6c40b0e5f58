"""What code says to a person: a key with placeholders, put into words only when it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
import re
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers import translation
from homeassistant.util import dt as dt_util

from .const import DOMAIN
from .errors import BrainError

_CATEGORY = "common"
_PHONE_COLUMNS = 36
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# An underscore inside a word is never emphasis, and entity ids are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]<>#|~!&]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True, slots=True)
class Message:
    """A key under `common` in the translations, and what fills its placeholders."""

    key: str
    placeholders: Mapping[str, str | int | Message] = field(default_factory=dict)

    def to_stored(self) -> dict[str, Any]:
        """Return the form in which a store keeps it."""
        return {
            "key": self.key,
            "placeholders": {
                name: value.to_stored() if isinstance(value, Message) else value
                for name, value in self.placeholders.items()
            },
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Rebuild a message from `to_stored`."""
        return cls(
            stored["key"],
            {
                name: cls.from_stored(value) if isinstance(value, dict) else value
                for name, value in stored["placeholders"].items()
            },
        )


class Texts:
    """Puts messages into the language of the house."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.language = ""
        """The language that was last loaded."""
        self._sentences: dict[str, str] = {}

    async def async_load(self, language: str | None = None) -> None:
        """Load the sentences of a language, or of the one that the house is set to now."""
        language = language or self._hass.config.language
        self._sentences = await translation.async_get_translations(
            self._hass, language, _CATEGORY, {DOMAIN}
        )
        self.language = language

    def say_error(self, error: Exception) -> str:
        """Return an error's sentence."""
        return say_error(self._hass, error, self.language)

    def say(self, *messages: Message) -> str:
        """Return the messages as plain text, a line each."""
        return "\n".join(self._sentence(message) for message in messages)

    def _sentence(self, message: Message) -> str:
        def fill(match: re.Match[str]) -> str:
            value = message.placeholders.get(match[1], "?")
            return self._sentence(value) if isinstance(value, Message) else str(value)

        sentence = self._sentences.get(f"component.{DOMAIN}.{_CATEGORY}.{message.key}", message.key)
        return _PLACEHOLDER.sub(fill, sentence)


def day(when: date) -> Message:
    """Return a date, on the house's clock. Unlike an age, it does not change with each pass."""
    local = dt_util.as_local(when) if isinstance(when, datetime) else when
    return Message(f"date_in_{local.month}", {"day": local.day, "year": local.year})


def day_and_time(moment: datetime) -> Message:
    """Return the date and the time on the house's clock, for a sentence."""
    time = f"{dt_util.as_local(moment):%H:%M}"
    return Message("date_with_time", {"date": day(moment), "time": time})


def minute(moment: datetime) -> str:
    """Return the date and the time on the house's clock in figures, for a column or a key."""
    return dt_util.as_local(moment).strftime("%Y-%m-%d %H:%M")


def as_markdown(text: str) -> str:
    """Return Markdown that shows the text as it is, each line as a paragraph."""
    return "\n\n".join(_MARKDOWN.sub(r"\\\g<0>", line) for line in text.splitlines())


def as_diff(diff: str) -> str:
    """Return a diff as a code block that nothing in it can close, wrapped to fit a phone."""
    text = "\n".join(
        f"{line[:1]}{'↪' if start > 1 else ''}{line[start : start + _PHONE_COLUMNS]}"
        for line in diff.splitlines()
        for start in range(1, max(2, len(line)), _PHONE_COLUMNS)
    )
    return as_code(text, "diff")


def as_code(text: str, language: str) -> str:
    """Return a Markdown code block that nothing in the text can close."""
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall(r"`*", text)))
    return f"{fence}{language}\n{text.removesuffix('\n')}\n{fence}"


def say_error(hass: HomeAssistant, error: Exception, language: str | None = None) -> str:
    """Return an error's sentence, by default in the house's language. `str` gives only English."""
    if not isinstance(error, BrainError):
        return str(error) or type(error).__name__
    sentences = translation.async_get_cached_translations(
        hass, language or hass.config.language, "exceptions", DOMAIN
    )
    sentence = sentences.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
    values = error.translation_placeholders or {}
    return _PLACEHOLDER.sub(lambda m: values.get(m[1], "?"), sentence) if sentence else str(error)
