"""The one table of settings. The options flow, the panel and the manual's table follow it."""

from collections.abc import Mapping
from typing import Any, cast

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from . import setting_kinds as kinds
from .logins import passwords_in
from .setting_kinds import Control, Setting

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

CHECKS_INTERVAL_HOURS = kinds.number("checks_interval_hours", 6, 0, 168, "h")
ENABLE_AUTOMATION_INTEGRATION = kinds.switch("enable_automation_integration", default=True)
MODEL = kinds.model("model")
EDIT_JOURNAL_DAYS = kinds.number("edit_journal_days", 14, 0, 365, "d")
PROTECTED_ENTITIES = Setting[list[str]](
    "protected_entities",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    kinds.as_entity_patterns,
    Control.PATTERNS,
)

ENABLE_ASSIST_INTEGRATION = kinds.switch("enable_assist_integration", default=True)
ASSIST_FAST_MODE = kinds.switch("assist_fast_mode", default=True)
AUTO_ENABLED = kinds.switch("auto_enabled", default=True)
PLAN = kinds.choice("plan", "pro", ["pro", "max5", "max20"])
BUDGET_PERCENT = kinds.number("budget_percent", 25, 5, 100, "%")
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
    kinds.as_finite,
    Control.NUMBER,
)
HOUSE_RULES = Setting[list[str]](
    "house_rules",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    kinds.as_rules,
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
    "findings_notify_service", "", selector.TextSelector(), kinds.as_notifier, Control.NOTIFIER
)
FINDINGS_NOTIFY_MIN_SEVERITY = kinds.choice(
    "findings_notify_min_severity", "critical", ["info", "warning", "serious", "critical"]
)
NOTIFY_QUIET_START = kinds.hour_of_day("notify_quiet_start", "22")
NOTIFY_QUIET_END = kinds.hour_of_day("notify_quiet_end", "7")
SELF_HEALING = kinds.switch("self_healing", default=False)
OVERNIGHT_CHECK = kinds.switch("overnight_check", default=True)
ENABLE_TERMINAL = kinds.switch("enable_terminal", default=True)
TERMINAL_UI = kinds.choice("terminal_ui", "chat", ["chat", "classic"])
ACT_WITHOUT_ASKING = kinds.switch("dangerously_skip_permissions", default=False)
CHAT_MODEL = kinds.model("chat_model")
CHAT_MAX_SESSIONS = kinds.number("chat_max_sessions", 3, 1, 8, "")
AUTO_LAUNCH_CLAUDE = kinds.switch("auto_launch_claude", default=True)
AUTO_GENERATE_CONTEXT = kinds.switch("auto_generate_context", default=True)
ENABLE_HA_MCP_SERVER = kinds.switch("enable_ha_mcp_server", default=True)
ENABLE_MOBILE_UI = kinds.switch("enable_mobile_ui", default=True)
ADDITIONAL_DIRECTORIES = Setting[list[str]](
    "additional_directories",
    [],
    selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    kinds.as_folders,
    Control.FOLDERS,
)
LEARNING = kinds.switch("learning", default=True)
MEMORY_INJECTION = kinds.switch("memory_injection", default=True)
MEMORY_MAX_KB = kinds.number("memory_max_kb", 32, 1, 64, "kB")
CONTEXT_MEMORY_KB = kinds.number("context_memory_kb", 16, 0, 64, "kB")
STUDY_TIMEOUT_MINUTES = kinds.number("study_timeout_minutes", 30, 2, 120, "min")
ASK_WHY = kinds.switch("ask_why", default=True)
CALENDARS = Setting[list[str]](
    "calendars",
    [],
    selector.EntitySelector(selector.EntitySelectorConfig(domain="calendar", multiple=True)),
    list,
    Control.ENTITIES,
)
ENABLE_INSIGHTS = kinds.switch("enable_insights", default=True)
AUTO_REFRESH_HOURS = kinds.number("auto_refresh_hours", 24, 0, 168, "h")
REFRESH_MODE = kinds.choice("refresh_mode", "changed", ["changed", "always"])
GATHER_MODE = kinds.choice("gather_mode", "search", ["search", "snapshot"])
HISTORY_DAYS = kinds.number("history_days", 7, 1, 30, "d")
HISTORY_KEEP_RUNS = kinds.number("history_keep_runs", 40, 0, 200, "")
HISTORY_KEEP_DAYS = kinds.number("history_keep_days", 30, 0, 365, "d")
GENERATION_TIMEOUT_MINUTES = kinds.number("generation_timeout_minutes", 8, 2, 30, "min")
MORNING_BRIEF = kinds.switch("morning_brief", default=False)
MORNING_BRIEF_HOUR = kinds.hour_of_day("morning_brief_hour", "7")
WEEKLY_REPORT = kinds.switch("weekly_report", default=False)
WEEKLY_REPORT_DAY = kinds.choice("weekly_report_day", "sunday", list(WEEKDAYS))
RESIDENT = kinds.switch("resident", default=True)
ESPHOME_DASHBOARD_URL = kinds.web_address("esphome_dashboard_url")
ESPHOME_HA_TOKEN = Setting(
    "esphome_ha_token", "", selector.TextSelector(), lambda _: "", Control.SECRET
)
"""The add-on lets Home Assistant in without one. No form asks for it, and none is kept."""
MUSIC_ASSISTANT_URL = kinds.web_address("music_assistant_url")
MUSIC_ASSISTANT_TOKEN = kinds.secret("music_assistant_token")
CAPTURE = kinds.switch("capture", default=False)
ONBOARDED = kinds.switch("onboarded", default=False)
"""Whether the panel's first run is done. No form shows it."""

SECTIONS: Mapping[str, tuple[Setting[Any], ...]] = {
    "pause": (AUTO_ENABLED,),
    "notifications": (
        *(FINDINGS_NOTIFY_SERVICE, FINDINGS_NOTIFY_MIN_SEVERITY),
        *(NOTIFY_QUIET_START, NOTIFY_QUIET_END),
    ),
    "reports": (MORNING_BRIEF, MORNING_BRIEF_HOUR, WEEKLY_REPORT, WEEKLY_REPORT_DAY),
    "safety": (PROTECTED_ENTITIES, HOUSE_RULES, CAMERAS),
    "checks": (CHECKS_INTERVAL_HOURS, RESIDENT, OVERNIGHT_CHECK, SELF_HEALING, EDIT_JOURNAL_DAYS),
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
