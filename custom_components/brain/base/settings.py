"""The one table of settings. The options flow, the panel and the manual's table follow it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import isfinite
from typing import Any, cast

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import selector
import voluptuous as vol
from yarl import URL

from .logins import passwords_in, with_password_of, without_password
from .redaction import MASK

MAX_RULES = 10
MAX_RULE_LENGTH = 300
MAX_MODEL_LENGTH = 200
MAX_FOLDERS = 20
MAX_FOLDER_LENGTH = 200
MODELS = ("haiku", "sonnet", "opus")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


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


def _finite(value: float) -> float:
    if not isfinite(value):
        raise vol.Invalid("expected a number")
    return float(value)


def _whole(value: float) -> int:
    if not _finite(value).is_integer():
        raise vol.Invalid("expected a whole number")
    return int(value)


def _number(key: str, default: int, low: int, high: int, unit: str) -> Setting[int]:
    config = selector.NumberSelectorConfig(
        min=low, max=high, step=1, mode=selector.NumberSelectorMode.BOX
    )
    if unit:
        config["unit_of_measurement"] = unit
    return Setting(key, default, selector.NumberSelector(config), _whole, Control.NUMBER)


def _switch(key: str, *, default: bool) -> Setting[bool]:
    return Setting(key, default, selector.BooleanSelector(), bool, Control.SWITCH)


def _choice(key: str, default: str, options: list[str]) -> Setting[str]:
    config = selector.SelectSelectorConfig(options=options, translation_key=key)
    return Setting(key, default, selector.SelectSelector(config), str, Control.CHOICE)


def _hour(key: str, default: str) -> Setting[str]:
    """Return an hour of the day, kept as text so that it can be left empty."""
    return Setting(key, default, selector.TextSelector(), _hour_or_none, Control.HOUR)


def _hour_or_none(value: str) -> str:
    if not (hour := value.strip().removesuffix(":00")):
        return ""
    return str(vol.All(vol.Coerce(int), vol.Range(0, 23))(hour))


def _notifier(value: str) -> str:
    if not (name := value.strip().lower().removeprefix("notify.")):
        return ""
    if not valid_entity_id(f"notify.{name}"):
        raise vol.Invalid(f"{value} is neither a notify action nor a notify entity")
    return f"notify.{name}"


def _model(key: str) -> Setting[str]:
    config = selector.SelectSelectorConfig(
        options=list(MODELS), custom_value=True, mode=selector.SelectSelectorMode.DROPDOWN
    )
    return Setting(key, "", selector.SelectSelector(config), _model_id, Control.MODEL)


def _model_id(value: str) -> str:
    if len(value.split()) > 1 or len(value) > MAX_MODEL_LENGTH:
        raise vol.Invalid("expected an alias or a model id")
    return value.strip()


def _address(key: str) -> Setting[str]:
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


def _secret(key: str) -> Setting[str]:
    config = selector.TextSelectorConfig(type=selector.TextSelectorType.PASSWORD)
    return Setting(key, "", selector.TextSelector(config), _token, Control.SECRET)


def _token(value: str) -> str:
    token = value.strip()
    # Typing after the mask would store a token that was never issued.
    if MASK in token or " " in token or not (token.isascii() and token.isprintable()):
        raise vol.Invalid("expected a token")
    return token


def _entity_patterns(values: list[str]) -> list[str]:
    patterns = [value.strip().lower() for value in values if value.strip()]
    for pattern in patterns:
        if not valid_entity_id(
            pattern.removesuffix("*") + "a" if pattern[-2:] == ".*" else pattern
        ):
            raise vol.Invalid(f"{pattern} is neither an entity id nor domain.*")
    return list(dict.fromkeys(patterns))


def _rules(values: list[str]) -> list[str]:
    rules = list(dict.fromkeys(" ".join(value.split()) for value in values if value.strip()))
    if len(rules) > MAX_RULES or any(len(rule) > MAX_RULE_LENGTH for rule in rules):
        raise vol.Invalid(f"at most {MAX_RULES} rules of {MAX_RULE_LENGTH} characters")
    return rules


def _folders(values: list[str]) -> list[str]:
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


CHECKS_INTERVAL_HOURS = _number("checks_interval_hours", 6, 0, 168, "h")
ENABLE_AUTOMATION_INTEGRATION = _switch("enable_automation_integration", default=True)
MODEL = _model("model")
EDIT_JOURNAL_DAYS = _number("edit_journal_days", 14, 0, 365, "d")
PROTECTED_ENTITIES = Setting[list[str]](
    "protected_entities",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    _entity_patterns,
    Control.PATTERNS,
)

ENABLE_ASSIST_INTEGRATION = _switch("enable_assist_integration", default=True)
ASSIST_FAST_MODE = _switch("assist_fast_mode", default=True)
AUTO_ENABLED = _switch("auto_enabled", default=True)
PLAN = _choice("plan", "pro", ["pro", "max5", "max20"])
BUDGET_PERCENT = _number("budget_percent", 25, 5, 100, "%")
DAILY_BUDGET_USD = Setting(
    "daily_budget_usd",
    1.0,
    selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=0,
            max=100,
            step=0.05,
            unit_of_measurement="USD",
            mode=selector.NumberSelectorMode.BOX,
        )
    ),
    _finite,
    Control.NUMBER,
)
HOUSE_RULES = Setting[list[str]](
    "house_rules",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    _rules,
    Control.RULES,
)
CAMERAS = Setting[list[str]](
    "cameras",
    [],
    selector.EntitySelector(selector.EntitySelectorConfig(domain="camera", multiple=True)),
    list,
    Control.ENTITIES,
)

FINDINGS_NOTIFY_SERVICE = Setting(
    "findings_notify_service", "", selector.TextSelector(), _notifier, Control.NOTIFIER
)
FINDINGS_NOTIFY_MIN_SEVERITY = _choice(
    "findings_notify_min_severity", "critical", ["info", "warning", "serious", "critical"]
)
NOTIFY_QUIET_START = _hour("notify_quiet_start", "22")
NOTIFY_QUIET_END = _hour("notify_quiet_end", "7")
SELF_HEALING = _switch("self_healing", default=False)
ENABLE_TERMINAL = _switch("enable_terminal", default=True)
TERMINAL_UI = _choice("terminal_ui", "chat", ["chat", "classic"])
ACT_WITHOUT_ASKING = _switch("dangerously_skip_permissions", default=False)
CHAT_MODEL = _model("chat_model")
CHAT_MAX_SESSIONS = _number("chat_max_sessions", 3, 1, 8, "")
AUTO_LAUNCH_CLAUDE = _switch("auto_launch_claude", default=True)
AUTO_GENERATE_CONTEXT = _switch("auto_generate_context", default=True)
ENABLE_HA_MCP_SERVER = _switch("enable_ha_mcp_server", default=True)
ENABLE_MOBILE_UI = _switch("enable_mobile_ui", default=True)
ADDITIONAL_DIRECTORIES = Setting[list[str]](
    "additional_directories",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    _folders,
    Control.FOLDERS,
)
LEARNING = _switch("learning", default=True)
MEMORY_INJECTION = _switch("memory_injection", default=True)
MEMORY_MAX_KB = _number("memory_max_kb", 32, 1, 64, "kB")
CONTEXT_MEMORY_KB = _number("context_memory_kb", 16, 0, 64, "kB")
STUDY_TIMEOUT_MINUTES = _number("study_timeout_minutes", 30, 2, 120, "min")
ASK_WHY = _switch("ask_why", default=True)
CALENDARS = Setting[list[str]](
    "calendars",
    [],
    selector.EntitySelector(selector.EntitySelectorConfig(domain="calendar", multiple=True)),
    list,
    Control.ENTITIES,
)
ENABLE_INSIGHTS = _switch("enable_insights", default=True)
AUTO_REFRESH_HOURS = _number("auto_refresh_hours", 24, 0, 168, "h")
REFRESH_MODE = _choice("refresh_mode", "changed", ["changed", "always"])
GATHER_MODE = _choice("gather_mode", "search", ["search", "snapshot"])
HISTORY_DAYS = _number("history_days", 7, 1, 30, "d")
HISTORY_KEEP_RUNS = _number("history_keep_runs", 40, 0, 200, "")
HISTORY_KEEP_DAYS = _number("history_keep_days", 30, 0, 365, "d")
GENERATION_TIMEOUT_MINUTES = _number("generation_timeout_minutes", 8, 2, 30, "min")
MORNING_BRIEF = _switch("morning_brief", default=False)
MORNING_BRIEF_HOUR = _hour("morning_brief_hour", "7")
WEEKLY_REPORT = _switch("weekly_report", default=False)
WEEKLY_REPORT_DAY = _choice("weekly_report_day", "sunday", list(WEEKDAYS))
RESIDENT = _switch("resident", default=True)
ESPHOME_DASHBOARD_URL = _address("esphome_dashboard_url")
ESPHOME_HA_TOKEN = Setting(
    "esphome_ha_token", "", selector.TextSelector(), lambda _: "", Control.SECRET
)
"""The add-on lets Home Assistant in without one. No form asks for it, and none is kept."""
MUSIC_ASSISTANT_URL = _address("music_assistant_url")
MUSIC_ASSISTANT_TOKEN = _secret("music_assistant_token")
CAPTURE = _switch("capture", default=False)
ONBOARDED = _switch("onboarded", default=False)
"""Whether the panel's first run is done. No form shows it."""

SECTIONS: Mapping[str, tuple[Setting[Any], ...]] = {
    "pause": (AUTO_ENABLED,),
    "notifications": (
        *(FINDINGS_NOTIFY_SERVICE, FINDINGS_NOTIFY_MIN_SEVERITY),
        *(NOTIFY_QUIET_START, NOTIFY_QUIET_END),
    ),
    "reports": (MORNING_BRIEF, MORNING_BRIEF_HOUR, WEEKLY_REPORT, WEEKLY_REPORT_DAY),
    "safety": (PROTECTED_ENTITIES, HOUSE_RULES, CAMERAS),
    "checks": (CHECKS_INTERVAL_HOURS, RESIDENT, SELF_HEALING, EDIT_JOURNAL_DAYS),
    "claude": (MODEL, ENABLE_AUTOMATION_INTEGRATION, ENABLE_ASSIST_INTEGRATION, ASSIST_FAST_MODE),
    "ask": (
        *(ENABLE_TERMINAL, ACT_WITHOUT_ASKING, TERMINAL_UI, CHAT_MODEL, CHAT_MAX_SESSIONS),
        *(AUTO_LAUNCH_CLAUDE, AUTO_GENERATE_CONTEXT, ENABLE_HA_MCP_SERVER, ENABLE_MOBILE_UI),
        ADDITIONAL_DIRECTORIES,
    ),
    "insights": (
        *(ENABLE_INSIGHTS, AUTO_REFRESH_HOURS, REFRESH_MODE, GATHER_MODE, HISTORY_DAYS),
        *(HISTORY_KEEP_RUNS, HISTORY_KEEP_DAYS, GENERATION_TIMEOUT_MINUTES),
    ),
    "memory": (
        *(LEARNING, ASK_WHY, MEMORY_INJECTION, MEMORY_MAX_KB, CONTEXT_MEMORY_KB),
        *(STUDY_TIMEOUT_MINUTES, CALENDARS),
    ),
    "budget": (PLAN, BUDGET_PERCENT, DAILY_BUDGET_USD),
    "services": (ESPHOME_DASHBOARD_URL, MUSIC_ASSISTANT_URL, MUSIC_ASSISTANT_TOKEN),
    "capture": (CAPTURE,),
}
"""The panel's cards. Each has its title under `common`, as `settings_<name>`."""
SETTINGS: Mapping[str, Setting[Any]] = {
    setting.key: setting for section in SECTIONS.values() for setting in section
}
STORED: Mapping[str, Setting[Any]] = {
    **SETTINGS,
    **{setting.key: setting for setting in (ONBOARDED, ESPHOME_HA_TOKEN)},
}
OTHER_NAMES: Mapping[str, Setting[Any]] = {
    "refresh_hours": AUTO_REFRESH_HOURS,
    "timeout_minutes": GENERATION_TIMEOUT_MINUTES,
}
"""What `brain/settings/set` also takes for a key."""


class Settings:
    """The current values. Nothing is cached, so a change applies at once."""

    def __init__(self, entry: ConfigEntry[Any]) -> None:
        self._entry = entry

    def __getitem__[T](self, setting: Setting[T]) -> T:
        return cast("T", self._entry.options.get(setting.key, setting.default))

    def as_dict(self) -> dict[str, Any]:
        """Return every value by its key. Of a secret, it tells only that there is one."""
        return {key: setting.shown(self[setting]) for key, setting in STORED.items()}

    def credentials(self) -> set[str]:
        """Return the tokens, and the passwords in the addresses."""
        found: set[str] = set()
        for setting in SETTINGS.values():
            if setting.control is Control.SECRET:
                found.add(self[setting])
            elif setting.control is Control.ADDRESS:
                found |= passwords_in(self[setting])
        return found - {""}

    @callback
    def async_store(self, hass: HomeAssistant, values: Mapping[str, Any]) -> None:
        """Store values that have been validated, and leave the others as they are."""
        options = {**self._entry.options, **values}
        hass.config_entries.async_update_entry(self._entry, options=options)
