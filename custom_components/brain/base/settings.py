"""The one table of settings. The options flow and the manual's table follow it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, cast

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import valid_entity_id
from homeassistant.helpers import selector
import voluptuous as vol

MODELS = ("haiku", "sonnet", "opus")


@dataclass(frozen=True, slots=True)
class Setting[T]:
    """A setting. Its selector both draws the field and holds the range."""

    key: str
    default: T
    selector: selector.Selector[Any]
    convert: Callable[[Any], T]

    def validate(self, value: Any) -> T:
        """Return the value in its stored form, or raise `vol.Invalid`."""
        return self.convert(vol.Schema(self.selector)(value))


def _whole(value: float) -> int:
    if value != int(value):
        raise vol.Invalid("expected a whole number")
    return int(value)


def _number(key: str, default: int, low: int, high: int, unit: str) -> Setting[int]:
    config = selector.NumberSelectorConfig(
        min=low, max=high, step=1, unit_of_measurement=unit, mode=selector.NumberSelectorMode.BOX
    )
    return Setting(key, default, selector.NumberSelector(config), _whole)


def _switch(key: str, *, default: bool) -> Setting[bool]:
    return Setting(key, default, selector.BooleanSelector(), bool)


def _model(key: str) -> Setting[str]:
    config = selector.SelectSelectorConfig(
        options=list(MODELS), custom_value=True, mode=selector.SelectSelectorMode.DROPDOWN
    )
    return Setting(key, "", selector.SelectSelector(config), str.strip)


def _entity_patterns(values: list[str]) -> list[str]:
    patterns = [value.strip().lower() for value in values if value.strip()]
    for pattern in patterns:
        if not valid_entity_id(
            pattern.removesuffix("*") + "a" if pattern[-2:] == ".*" else pattern
        ):
            raise vol.Invalid(f"{pattern} is neither an entity id nor domain.*")
    return list(dict.fromkeys(patterns))


CHECKS_INTERVAL_HOURS = _number("checks_interval_hours", 6, 0, 168, "h")
ENABLE_AUTOMATION_INTEGRATION = _switch("enable_automation_integration", default=True)
MODEL = _model("model")
EDIT_JOURNAL_DAYS = _number("edit_journal_days", 14, 0, 365, "d")
PROTECTED_ENTITIES = Setting[list[str]](
    "protected_entities",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    _entity_patterns,
)

_TABLE: tuple[Setting[Any], ...] = (
    CHECKS_INTERVAL_HOURS,
    ENABLE_AUTOMATION_INTEGRATION,
    MODEL,
    PROTECTED_ENTITIES,
    EDIT_JOURNAL_DAYS,
)
SETTINGS: Mapping[str, Setting[Any]] = {setting.key: setting for setting in _TABLE}


class Settings:
    """The current values. Nothing is cached, so a change applies at once."""

    def __init__(self, entry: ConfigEntry[Any]) -> None:
        self._entry = entry

    def __getitem__[T](self, setting: Setting[T]) -> T:
        return cast("T", self._entry.options.get(setting.key, setting.default))
