"""What a setting is, and the values that each kind of setting takes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import isfinite
from typing import Any

from homeassistant.core import valid_entity_id
from homeassistant.helpers import selector
import voluptuous as vol
from yarl import URL

from .logins import with_password_of, without_password
from .redaction import MASK

MAX_RULES = 10
MAX_RULE_LENGTH = 300
MAX_MODEL_LENGTH = 200
MAX_FOLDERS = 20
MAX_FOLDER_LENGTH = 200
MODELS = ("haiku", "sonnet", "opus")


class Control(StrEnum):
    """What the panel draws for a setting."""

    SWITCH = "switch"
    NUMBER = "number"
    CHOICE = "choice"
    HOUR = "hour"
    MODEL = "model"
    NOTIFIER = "notifier"
    ENTITIES = "entities"
    PATTERNS = "patterns"
    RULES = "rules"
    FOLDERS = "folders"
    ADDRESS = "address"
    SECRET = "secret"


def _as_form_input(control: Control, value: Any) -> Any:
    """Refuse what a selector would coerce, such as "false" into on. An hour may be a number."""
    if isinstance(value, bool) != (control is Control.SWITCH):
        raise vol.Invalid("only a switch is true or false")
    if control is Control.HOUR and isinstance(value, int | float):
        return str(value).removesuffix(".0")
    return value


@dataclass(frozen=True, slots=True)
class Setting[T]:
    """A setting. Its selector both draws the field and holds the range."""

    key: str
    default: T
    selector: selector.Selector[Any]
    convert: Callable[[Any], T]
    control: Control

    def validate(self, value: Any) -> T:
        """Return the value in its stored form, or raise `vol.Invalid`."""
        try:
            return self.convert(vol.Schema(self.selector)(_as_form_input(self.control, value)))
        except OverflowError as error:
            raise vol.Invalid("too large a number") from error

    def shown(self, value: Any) -> Any:
        """Return a stored value as a browser may have it: with its secret part masked."""
        if self.control is Control.ADDRESS:
            return without_password(value)
        return MASK if self.control is Control.SECRET and value else value

    def updated(self, stored: Any, given: Any) -> T:
        """Validate what a form sends back, in which the mask stands for what is stored."""
        if isinstance(given, str) and self.control is Control.ADDRESS:
            given = with_password_of(stored, given.strip())
        elif isinstance(given, str) and self.control is Control.SECRET and given.strip() == MASK:
            given = stored
        return self.validate(given)


def as_finite(value: float) -> float:
    """Refuse what is no number."""
    if not isfinite(value):
        raise vol.Invalid("expected a number")
    return float(value)


def _whole(value: float) -> int:
    if not as_finite(value).is_integer():
        raise vol.Invalid("expected a whole number")
    return int(value)


def number(key: str, default: int, low: int, high: int, unit: str) -> Setting[int]:
    """Return a whole number within a range."""
    config = selector.NumberSelectorConfig(
        min=low, max=high, step=1, mode=selector.NumberSelectorMode.BOX
    )
    if unit:
        config["unit_of_measurement"] = unit
    return Setting(key, default, selector.NumberSelector(config), _whole, Control.NUMBER)


def switch(key: str, *, default: bool) -> Setting[bool]:
    """Return a setting that is on or off."""
    return Setting(key, default, selector.BooleanSelector(), bool, Control.SWITCH)


def choice(key: str, default: str, options: list[str]) -> Setting[str]:
    """Return one of a few options."""
    config = selector.SelectSelectorConfig(options=options, translation_key=key)
    return Setting(key, default, selector.SelectSelector(config), str, Control.CHOICE)


def hour_of_day(key: str, default: str) -> Setting[str]:
    """Return an hour of the day, kept as text so that it can be left empty."""
    return Setting(key, default, selector.TextSelector(), _hour_or_none, Control.HOUR)


def _hour_or_none(value: str) -> str:
    if not (hour := value.strip().removesuffix(":00")):
        return ""
    return str(vol.All(vol.Coerce(int), vol.Range(0, 23))(hour))


def as_notifier(value: str) -> str:
    """Return a notifier's full name, or nothing."""
    if not (name := value.strip().lower().removeprefix("notify.")):
        return ""
    if not valid_entity_id(f"notify.{name}"):
        raise vol.Invalid(f"{value} is neither a notify action nor a notify entity")
    return f"notify.{name}"


def model(key: str) -> Setting[str]:
    """Return a model's alias or id, which may be left empty."""
    config = selector.SelectSelectorConfig(
        options=list(MODELS), custom_value=True, mode=selector.SelectSelectorMode.DROPDOWN
    )
    return Setting(key, "", selector.SelectSelector(config), _model_id, Control.MODEL)


def _model_id(value: str) -> str:
    if len(value.split()) > 1 or len(value) > MAX_MODEL_LENGTH:
        raise vol.Invalid("expected an alias or a model id")
    return value.strip()


def web_address(key: str) -> Setting[str]:
    """Return a server's address, which may be left empty."""
    config = selector.TextSelectorConfig(type=selector.TextSelectorType.URL)
    return Setting(key, "", selector.TextSelector(config), _web_address, Control.ADDRESS)


def _web_address(value: str) -> str:
    if not (address := value.strip().rstrip("/")):
        return ""
    try:
        url = URL(address)
    except ValueError as error:
        raise vol.Invalid("expected an address") from error
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment:
        raise vol.Invalid("expected an address that begins with http:// or https://")
    if "@" in url.path or MASK in address or not address.isprintable():
        raise vol.Invalid("a login has to be whole, and percent-encoded")
    return address


def secret(key: str) -> Setting[str]:
    """Return a token, which is never shown."""
    config = selector.TextSelectorConfig(type=selector.TextSelectorType.PASSWORD)
    return Setting(key, "", selector.TextSelector(config), _token, Control.SECRET)


def _token(value: str) -> str:
    token = value.strip()
    # Typing after the mask would store a token that was never issued.
    if MASK in token or " " in token or not (token.isascii() and token.isprintable()):
        raise vol.Invalid("expected a token")
    return token


def as_entity_patterns(values: list[str]) -> list[str]:
    """Return entity ids and `domain.*`, each once."""
    patterns = [value.strip().lower() for value in values if value.strip()]
    for pattern in patterns:
        if not valid_entity_id(
            pattern.removesuffix("*") + "a" if pattern[-2:] == ".*" else pattern
        ):
            raise vol.Invalid(f"{pattern} is neither an entity id nor domain.*")
    return list(dict.fromkeys(patterns))


def as_rules(values: list[str]) -> list[str]:
    """Return house rules, each on one line."""
    rules = list(dict.fromkeys(" ".join(value.split()) for value in values if value.strip()))
    if len(rules) > MAX_RULES or any(len(rule) > MAX_RULE_LENGTH for rule in rules):
        raise vol.Invalid(f"at most {MAX_RULES} rules of {MAX_RULE_LENGTH} characters")
    return rules


def as_folders(values: list[str]) -> list[str]:
    """Return folders, relative to the config folder."""
    given = (value.strip().removeprefix("/config/").removeprefix("./") for value in values)
    folders = list(dict.fromkeys(folder.removesuffix("/") or "/" for folder in given if folder))
    for folder in folders:
        if (
            any(not part or part[0] in ".~" for part in folder.split("/"))
            or "\\" in folder
            or not folder.isprintable()
            or len(folder) > MAX_FOLDER_LENGTH
            or f"{folder}/".casefold().startswith("custom_components/brain/")
        ):
            raise vol.Invalid(f"{folder} is not a folder below the config folder")
    if len(folders) > MAX_FOLDERS:
        raise vol.Invalid(f"at most {MAX_FOLDERS} folders")
    return folders
