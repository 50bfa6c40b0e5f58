"""The dialogs in Repairs: a finding's answers, and the approval of a held change."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import TextSelector
import voluptuous as vol

from .base.errors import BrainError, InvalidRequestError
from .base.texts import as_diff, as_markdown, say_error
from .changes.held import HELD_PREFIX
from .findings.issues import ISSUE_PREFIX, placeholders
from .findings.model import Answer, Finding
from .runtime import async_get_runtime

MAX_REASON = 500


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return the flow for an entry in Repairs."""
    if issue_id.startswith(HELD_PREFIX):
        return HeldFlow(issue_id.removeprefix(HELD_PREFIX))
    return FindingFlow(issue_id.removeprefix(ISSUE_PREFIX))


class FindingFlow(RepairsFlow):
    """Shows a finding and takes one answer."""

    def __init__(self, finding_id: str) -> None:
        self._finding_id = finding_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show the finding with its answers."""
        if (finding := self._finding()) is None:
            return self.async_abort(reason="gone")
        return self.async_show_menu(
            step_id="init",
            menu_options=["check_again", *(answer.value for answer in Answer)],
            description_placeholders=placeholders(finding, async_get_runtime(self.hass).texts),
        )

    async def async_step_check_again(self, _: None = None) -> RepairsFlowResult:
        """Run the checks, and say whether the finding is still there."""
        if self._finding() is None:
            return self.async_abort(reason="gone")
        runtime = async_get_runtime(self.hass)
        await runtime.checker.async_check()
        if (finding := self._finding()) is None:
            return self.async_abort(reason="cleared")
        return self.async_abort(
            reason="still_there", description_placeholders=placeholders(finding, runtime.texts)
        )

    async def async_step_fixed(self, _: None = None) -> RepairsFlowResult:
        """Take "I've fixed it"."""
        return await self._async_answer(Answer.FIXED)

    async def async_step_add_to_list(self, _: None = None) -> RepairsFlowResult:
        """Take "add to list"."""
        return await self._async_answer(Answer.ADD_TO_LIST)

    async def async_step_dismiss(self, _: None = None) -> RepairsFlowResult:
        """Take "dismiss"."""
        return await self._async_answer(Answer.DISMISS)

    async def async_step_not_a_problem(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take "not a problem", with a reason if the person gives one."""
        reason = (user_input or {}).get("reason", "").strip()
        if user_input is not None and len(reason) <= MAX_REASON:
            return await self._async_answer(Answer.NOT_A_PROBLEM, reason or None)
        schema = vol.Schema({vol.Optional("reason"): TextSelector()})
        return self.async_show_form(
            step_id="not_a_problem",
            data_schema=self.add_suggested_values_to_schema(schema, user_input),
            errors={"reason": "too_long"} if reason else None,
        )

    def _finding(self) -> Finding | None:
        try:
            return async_get_runtime(self.hass).findings.get(self._finding_id)
        except InvalidRequestError:
            return None

    async def _async_answer(self, answer: Answer, reason: str | None = None) -> RepairsFlowResult:
        if self._finding() is None:
            return self.async_abort(reason="gone")
        findings = async_get_runtime(self.hass).findings
        await findings.async_answer(self._finding_id, answer, reason=reason)
        return self.async_create_entry(data={})


class HeldFlow(RepairsFlow):
    """Shows the whole of a held change. Home Assistant lets only an administrator open it."""

    def __init__(self, change_id: str) -> None:
        self._change_id = change_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show why it waits, and its diff."""
        try:
            runtime = async_get_runtime(self.hass)
            entry = runtime.changes.get_held(self._change_id)
            diff = await runtime.changes.async_diff(self._change_id)
        except BrainError as error:
            return self._failed(error)
        return self.async_show_menu(
            step_id="init",
            menu_options=["approve", "reject"],
            description_placeholders={
                "action": as_markdown(entry.title),
                "reason": as_markdown(runtime.texts.say(entry.hold)) if entry.hold else "",
                "diff": as_diff(diff),
            },
        )

    async def async_step_approve(self, _: None = None) -> RepairsFlowResult:
        """Make the change."""
        return await self._async_decide(approve=True)

    async def async_step_reject(self, _: None = None) -> RepairsFlowResult:
        """Drop the change."""
        return await self._async_decide(approve=False)

    async def _async_decide(self, *, approve: bool) -> RepairsFlowResult:
        try:
            changes = async_get_runtime(self.hass).changes
            await changes.async_decide(self._change_id, approve=approve)
        except BrainError as error:
            return self._failed(error)
        return self.async_create_entry(data={})

    def _failed(self, error: BrainError) -> RepairsFlowResult:
        reason = as_markdown(say_error(self.hass, error))
        return self.async_abort(reason="failed", description_placeholders={"reason": reason})
