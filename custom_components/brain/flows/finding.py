"""The dialog in Repairs for a finding: its answers and its fix."""

from collections.abc import Callable, Coroutine
from datetime import date
from functools import wraps
from typing import Any, Concatenate

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import selector
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.texts import Message, as_diff, as_markdown, say_error
from ..features.fixes.outcomes import Outcome
from ..findings.corrections import Scope, Terms, async_describe_extent
from ..findings.issues import MAX_ISSUES, REST, placeholders
from ..findings.model import WAITING, Answer
from ..runtime import Runtime, async_get_runtime

MAX_DIFF_LINES = 200

type _Step[**P] = Callable[Concatenate[FindingFlow, P], Coroutine[Any, Any, RepairsFlowResult]]

_GONE = ("finding_gone", "not_loaded")
_FIELD_OF_ERROR = {
    "correction_reason": "reason",
    "correction_past": "until",
}


def _ends_on_error[**P](step: _Step[P]) -> _Step[P]:
    @wraps(step)
    async def guarded(flow: FindingFlow, /, *args: P.args, **kwargs: P.kwargs) -> RepairsFlowResult:
        try:
            return await step(flow, *args, **kwargs)
        except HomeAssistantError as error:
            if error.translation_key in _GONE:
                return flow.async_abort(reason="gone")
            reason = as_markdown(say_error(flow.hass, error))
            return flow.async_abort(reason="failed", description_placeholders={"reason": reason})

    return guarded


class FindingFlow(RepairsFlow):
    """Shows a finding and takes one answer. Only an administrator can open it."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._is_rest = key == REST
        self._digest = ""

    @property
    def _runtime(self) -> Runtime:
        return async_get_runtime(self.hass)

    @_ends_on_error
    async def async_step_init(self, _: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show the finding with its answers."""
        if self._key == REST:
            return await self.async_step_choose()
        finding = self._runtime.findings.require(self._key)
        fix = self._runtime.texts.say(finding.fix.summary) if finding.fix else ""
        return self.async_show_menu(
            step_id="init",
            menu_options=[
                *(["fix"] if fix else []),
                *(["undo"] if finding.change_id else []),
                "check_again",
                *(answer.value for answer in finding.answers),
            ],
            description_placeholders={**self._placeholders(), "fix": fix},
        )

    @_ends_on_error
    async def async_step_choose(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """List the findings that have no entry of their own."""
        if user_input is not None:
            self._key = user_input["finding"]
            return await self.async_step_init()
        say = self._runtime.texts.say
        rest = self._runtime.findings.with_status(*WAITING)[MAX_ISSUES:]
        field = _choice({one.id: say(one.report.title) for one in rest})
        return self.async_show_form(
            step_id="choose",
            data_schema=vol.Schema({vol.Required("finding"): field}),
            last_step=False,
        )

    @_ends_on_error
    async def async_step_check_again(self, _: None = None) -> RepairsFlowResult:
        """Run the checks, and say whether the finding is still there."""
        self._runtime.findings.require(self._key)
        await self._runtime.checker.async_check()
        if self._runtime.findings.get(self._key) is None:
            return self.async_abort(reason="cleared")
        return self.async_abort(reason="still_there", description_placeholders=self._placeholders())

    @_ends_on_error
    async def async_step_fix(self, _: None = None) -> RepairsFlowResult:
        """Show what the fix would do."""
        preview, say = await self._runtime.fixer.async_preview(self._key), self._runtime.texts.say
        self._digest = preview.digest
        lines = [line for line in preview.diff.splitlines() if line != "--- /dev/null"]
        if (rest := len(lines) - MAX_DIFF_LINES) > 0:
            lines[MAX_DIFF_LINES:] = [f" {say(Message('and_more', {'count': rest}))}"]
        final = Message("fix_cannot_undo") if lines else Message("fix_only_acts")
        note = Message("fix_can_undo") if preview.undoable else final
        return self.async_show_menu(
            step_id="fix",
            menu_options=["apply", "init"],
            description_placeholders={
                "fix": say(preview.summary),
                "undo": say(note),
                "diff": as_diff("\n".join(lines)) if lines else "",
            },
        )

    @_ends_on_error
    async def async_step_apply(self, _: None = None) -> RepairsFlowResult:
        """Apply the fix that was shown."""
        outcome = await self._runtime.fixer.async_apply(self._key, Context(), self._digest)
        if outcome in (Outcome.PARTLY, Outcome.STILL_THERE):
            return await self.async_step_init()
        return await self.async_step_applied()

    @_ends_on_error
    async def async_step_applied(self, _: None = None) -> RepairsFlowResult:
        """Say that it is fixed."""
        finding = self._runtime.findings.require(self._key)
        note = self._runtime.texts.say(*filter(None, [finding.note]))
        return self.async_show_menu(
            step_id="applied",
            menu_options=[Answer.GOT_IT.value, *(["undo"] if finding.change_id else [])],
            description_placeholders={"note": as_markdown(note)},
        )

    @_ends_on_error
    async def async_step_undo(self, _: None = None) -> RepairsFlowResult:
        """Take the fix back."""
        await self._runtime.fixer.async_undo(self._key, Context())
        return self.async_abort(reason="undone")

    async def async_step_got_it(self, _: None = None) -> RepairsFlowResult:
        """Take "got it"."""
        return await self._async_answer(Answer.GOT_IT)

    async def async_step_fixed(self, _: None = None) -> RepairsFlowResult:
        """Take "I've fixed it"."""
        return await self._async_answer(Answer.FIXED)

    async def async_step_add_to_list(self, _: None = None) -> RepairsFlowResult:
        """Take "add to list"."""
        return await self._async_answer(Answer.ADD_TO_LIST)

    async def async_step_dismiss(self, _: None = None) -> RepairsFlowResult:
        """Take "dismiss"."""
        return await self._async_answer(Answer.DISMISS)

    @_ends_on_error
    async def async_step_not_a_problem(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take "not a problem", with how far and how long that holds."""
        findings, errors = self._runtime.findings, {}
        if user_input is not None:
            until = date.fromisoformat(user_input["until"]) if "until" in user_input else None
            terms = Terms(user_input.get("reason"), user_input.get("extent"), until)
            try:
                await findings.async_answer(self._key, Answer.NOT_A_PROBLEM, terms=terms)
            except InvalidRequestError as error:
                if (key := error.translation_key or "") not in _FIELD_OF_ERROR:
                    raise
                errors[_FIELD_OF_ERROR[key]] = key
            else:
                return self._answered()
        extents = {
            extent.key: self._runtime.texts.say(async_describe_extent(self.hass, extent))
            for extent in findings.extents(self._key)
        }
        note = Message("correction_once" if Scope.ONCE in extents else "correction_lasting")
        fields = {
            vol.Required("extent", default=next(iter(extents))): _choice(extents),
            vol.Optional("until"): selector.DateSelector(),
            vol.Optional("reason"): selector.TextSelector(),
        }
        return self.async_show_form(
            step_id="not_a_problem",
            data_schema=self.add_suggested_values_to_schema(vol.Schema(fields), user_input),
            errors=errors,
            description_placeholders={"note": self._runtime.texts.say(note)},
        )

    def _placeholders(self) -> dict[str, str]:
        return placeholders(self._runtime.findings.require(self._key), self._runtime.texts)

    @_ends_on_error
    async def _async_answer(self, answer: Answer) -> RepairsFlowResult:
        await self._runtime.findings.async_answer(self._key, answer)
        return self._answered()

    def _answered(self) -> RepairsFlowResult:
        # Finishing deletes the entry, and the one for the rest may have to stay.
        if self._is_rest:
            return self.async_abort(reason="answered")
        return self.async_create_entry(data={})


def _choice(labels: dict[str, str]) -> selector.SelectSelector:
    options = [selector.SelectOptionDict(value=key, label=label) for key, label in labels.items()]
    return selector.SelectSelector(
        selector.SelectSelectorConfig(options=options, mode=selector.SelectSelectorMode.LIST)
    )
