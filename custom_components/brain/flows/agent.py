"""Adding and editing a voice agent."""

import re
from typing import Any

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_MODEL, CONF_NAME, CONF_TIMEOUT
from homeassistant.helpers import selector
import voluptuous as vol

from ..base.caller import BLOCKED_AT_FIRST
from ..base.setting_kinds import MODELS
from ..features.voice.agent import (
    CONF_BLOCKED,
    CONF_PERSONALITY,
    CONF_REACH,
    DEFAULT_MODEL,
    NEW_AGENT,
    REACHES,
)
from .subentry import OneFormFlow

MAX_NAME = 60
MAX_PERSONALITY = 2000

_ACTION = re.compile(r"[a-z0-9_]+\.(?:[a-z0-9_]+|\*)")
_MODEL = re.compile(r"[!-~]{1,100}")


class AgentFlow(OneFormFlow):
    """The one form of an agent."""

    def _step(
        self, step_id: str, given: dict[str, Any] | None, known: ConfigSubentry | None
    ) -> SubentryFlowResult:
        values = {**NEW_AGENT, **({CONF_NAME: known.title, **known.data} if known else {})}
        errors = {}
        if given is not None:
            # The form leaves out a text that was cleared.
            values = _tidied(values | {CONF_PERSONALITY: ""} | given)
            if not (errors := _mistakes(values)):
                title = values.pop(CONF_NAME)
                return self._keep(known, title, values)
        return self.async_show_form(
            step_id=step_id, data_schema=self._schema(values), errors=errors
        )

    def _schema(self, values: dict[str, Any]) -> vol.Schema:
        services = self.hass.services.async_services()
        actions = {f"{domain}.{name}" for domain in services for name in (*services[domain], "*")}
        dropdown = selector.SelectSelectorMode.DROPDOWN
        required = {
            CONF_MODEL: selector.SelectSelector(
                selector.SelectSelectorConfig(
                    options=[*MODELS, DEFAULT_MODEL], custom_value=True, mode=dropdown
                )
            ),
            CONF_REACH: selector.SelectSelector(
                selector.SelectSelectorConfig(options=list(REACHES), translation_key=CONF_REACH)
            ),
            CONF_BLOCKED: selector.SelectSelector(
                selector.SelectSelectorConfig(
                    options=sorted({*actions, *BLOCKED_AT_FIRST}),
                    multiple=True,
                    custom_value=True,
                    mode=dropdown,
                )
            ),
            CONF_TIMEOUT: selector.NumberSelector(
                selector.NumberSelectorConfig(
                    min=5, max=600, unit_of_measurement="s", mode=selector.NumberSelectorMode.BOX
                )
            ),
        }
        schema: dict[Any, Any] = {
            vol.Required(CONF_NAME): selector.TextSelector(),
            vol.Optional(CONF_PERSONALITY): selector.TextSelector(
                selector.TextSelectorConfig(multiline=True)
            ),
            **{vol.Required(key, default=values[key]): field for key, field in required.items()},
        }
        return self.add_suggested_values_to_schema(vol.Schema(schema), values)


def _tidied(values: dict[str, Any]) -> dict[str, Any]:
    texts = {key: values[key].strip() for key in (CONF_NAME, CONF_PERSONALITY, CONF_MODEL)}
    blocked = dict.fromkeys(action.strip().lower() for action in values[CONF_BLOCKED])
    return values | texts | {CONF_BLOCKED: list(blocked)}


def _mistakes(values: dict[str, Any]) -> dict[str, str]:
    sound = {
        CONF_NAME: 0 < len(values[CONF_NAME]) <= MAX_NAME,
        CONF_PERSONALITY: len(values[CONF_PERSONALITY]) <= MAX_PERSONALITY,
        CONF_MODEL: _MODEL.fullmatch(values[CONF_MODEL]),
        CONF_BLOCKED: all(map(_ACTION.fullmatch, values[CONF_BLOCKED])),
    }
    return {key: f"invalid_{key}" for key, is_sound in sound.items() if not is_sound}
