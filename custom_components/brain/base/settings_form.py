"""The settings table in words: its fields for the panel, and why a value is refused."""

from collections.abc import Mapping
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers import translation
import voluptuous as vol

from .const import DOMAIN
from .errors import InvalidRequestError
from .setting_kinds import MAX_FOLDERS, MAX_RULE_LENGTH, MAX_RULES, Control, Setting
from .settings import OTHER_NAMES, SECTIONS, STORED, Settings
from .texts import Message, Texts

_LONGEST_KEY = 80


class SettingsForm:
    """Takes its labels from the options flow's translations."""

    def __init__(self, texts: Texts, sentences: Mapping[str, str]) -> None:
        self._texts = texts
        self._sentences = sentences

    @classmethod
    async def async_load(cls, hass: HomeAssistant, texts: Texts) -> Self:
        """Return the form in the language of these texts."""
        sentences: dict[str, str] = {}
        for category in ("options", "selector"):
            sentences |= await translation.async_get_translations(
                hass, texts.language, category, {DOMAIN}
            )
        return cls(texts, sentences)

    def describe(self) -> list[dict[str, Any]]:
        """Return the sections, each with its fields."""
        return [
            {
                "name": name,
                "title": self._texts.say(Message(f"settings_{name}")),
                "fields": [self._field(setting) for setting in settings],
            }
            for name, settings in SECTIONS.items()
        ]

    def validate(self, given: Mapping[str, Any], stored: Settings) -> dict[str, Any]:
        """Return the values in their stored form, or refuse them all for the first bad one."""
        values: dict[str, Any] = {}
        for key, value in given.items():
            if (setting := STORED.get(key) or OTHER_NAMES.get(key)) is None:
                raise InvalidRequestError(
                    "unknown_setting", key=key[:_LONGEST_KEY], keys=", ".join(sorted(STORED))
                )
            try:
                valid = setting.updated(stored[setting], value)
            except vol.Invalid as error:
                takes = self._texts.say(_takes(setting))
                raise InvalidRequestError(
                    "invalid_setting", key=key, label=self._label(setting), takes=takes
                ) from error
            if values.setdefault(setting.key, valid) != valid:
                raise InvalidRequestError("setting_given_twice", key=setting.key)
        return values

    def _label(self, setting: Setting[Any]) -> str:
        return self._word(f"options.step.init.data.{setting.key}", setting.key)

    def _word(self, path: str, otherwise: str) -> str:
        return self._sentences.get(f"component.{DOMAIN}.{path}", otherwise)

    def _field(self, setting: Setting[Any]) -> dict[str, Any]:
        key, config = setting.key, setting.selector.config
        field = {
            "key": key,
            "control": setting.control.value,
            "label": self._label(setting),
            "help": self._word(f"options.step.init.data_description.{key}", ""),
        }
        match setting.control:
            case Control.NUMBER:
                limits = {name: config[name] for name in ("min", "max", "step")}
                return field | limits | {"unit": config.get("unit_of_measurement", "")}
            case Control.CHOICE | Control.MODEL:
                options = [
                    {"value": one, "label": self._word(f"selector.{key}.options.{one}", one)}
                    for one in config["options"]
                ]
                return {**field, "options": options}
            case Control.ENTITIES:
                return {**field, "domains": config.get("domain", [])}
            case Control.RULES:
                return {**field, "max": MAX_RULES, "max_length": MAX_RULE_LENGTH}
        return field


def _takes(setting: Setting[Any]) -> Message:
    config = setting.selector.config
    match setting.control:
        case Control.NUMBER:
            limits = {"min": f"{config['min']:g}", "max": f"{config['max']:g}"}
            whole = config["step"] == 1
            return Message("takes_whole", limits) if whole else Message("takes_number", limits)
        case Control.CHOICE:
            return Message("takes_choice", {"options": ", ".join(config["options"])})
        case Control.ENTITIES:
            return Message("takes_entities", {"domains": ", ".join(config.get("domain", ["*"]))})
        case Control.RULES:
            return Message("takes_rules", {"count": MAX_RULES, "length": MAX_RULE_LENGTH})
        case Control.FOLDERS:
            return Message("takes_folders", {"count": MAX_FOLDERS})
    return Message(f"takes_{setting.control}")
