"""Adding and editing an insight job."""

from typing import Any

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers import config_validation as cv, selector
import voluptuous as vol

from ..base.const import INSIGHT_SUBENTRY
from ..base.settings import MODEL
from ..features.insights.config import (
    CONF_DAILY_AT,
    CONF_INTERVAL,
    CONF_MODEL,
    CONF_PROMPT,
    CONF_TEMPLATE,
    Kind,
    same_name,
)
from .subentry import OneFormFlow

MAX_NAME = 60
MAX_OWN_PROMPT = 10_000
SHORTEST_INTERVAL_MINUTES = 15
LONGEST_INTERVAL_MINUTES = 31 * 24 * 60

_NEW_JOB = {CONF_DAILY_AT: "07:00:00"}
_FORM = vol.Schema(
    {
        vol.Required(CONF_NAME): selector.TextSelector(),
        vol.Required(CONF_TEMPLATE, default=Kind.DAILY_BRIEFING.value): selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=[kind.value for kind in Kind], translation_key="insight_template"
            )
        ),
        vol.Optional(CONF_PROMPT): selector.TemplateSelector(),
        vol.Optional(CONF_INTERVAL): selector.NumberSelector(
            selector.NumberSelectorConfig(
                min=0,
                max=LONGEST_INTERVAL_MINUTES,
                step=1,
                unit_of_measurement="min",
                mode=selector.NumberSelectorMode.BOX,
            )
        ),
        vol.Optional(CONF_DAILY_AT): selector.TimeSelector(),
        vol.Optional(CONF_MODEL): MODEL.selector,
    }
)


class InsightFlow(OneFormFlow):
    """The form of an insight job."""

    def _step(
        self, step_id: str, user_input: dict[str, Any] | None, job: ConfigSubentry | None
    ) -> SubentryFlowResult:
        errors = {}
        if user_input is not None:
            name, data = " ".join(user_input[CONF_NAME].split()), _stored(user_input)
            if not (errors := self._name_errors(name, job) | _errors(data)):
                return self._keep(job, name, data)
        suggested = user_input or ({CONF_NAME: job.title, **job.data} if job else _NEW_JOB)
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(_FORM, suggested),
            errors=errors,
        )

    def _name_errors(self, name: str, job: ConfigSubentry | None) -> dict[str, str]:
        if not 0 < len(name) <= MAX_NAME:
            return {CONF_NAME: "name_length"}
        taken = any(
            other is not job
            and other.subentry_type == INSIGHT_SUBENTRY
            and same_name(other.title, name)
            for other in self._get_entry().subentries.values()
        )
        return {CONF_NAME: "name_taken"} if taken else {}


def _stored(given: dict[str, Any]) -> dict[str, Any]:
    """Return the subentry's data, which leaves out what is blank."""
    daily_at = given.get(CONF_DAILY_AT)
    data = {
        CONF_TEMPLATE: given[CONF_TEMPLATE],
        CONF_PROMPT: given.get(CONF_PROMPT, "").strip(),
        CONF_INTERVAL: round(given.get(CONF_INTERVAL, 0)),
        CONF_DAILY_AT: cv.time(daily_at).isoformat() if daily_at else None,
        CONF_MODEL: given.get(CONF_MODEL, "").strip(),
    }
    return {key: value for key, value in data.items() if value}


def _errors(data: dict[str, Any]) -> dict[str, str]:
    errors = {}
    if data[CONF_TEMPLATE] == Kind.CUSTOM and CONF_PROMPT not in data:
        errors[CONF_PROMPT] = "prompt_required"
    if len(data.get(CONF_PROMPT, "")) > MAX_OWN_PROMPT:
        errors[CONF_PROMPT] = "prompt_too_long"
    if data.get(CONF_INTERVAL, SHORTEST_INTERVAL_MINUTES) < SHORTEST_INTERVAL_MINUTES:
        errors[CONF_INTERVAL] = "interval_too_short"
    return errors
