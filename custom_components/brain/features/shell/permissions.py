"""Decides whether the CLI may use one of its own tools."""

from pathlib import PurePosixPath
import posixpath

from homeassistant.core import HomeAssistant

from ...base.approval import Choice, Offer
from ...base.caller import Asks, Caller, Reach
from ...base.shell import READERS, WRITERS, Permit, ToolUse
from ...base.texts import Message
from ...guard.approvals import Approvals, asks_of, refusal_for
from ...guard.refusal import RefusedError
from .copy import WorkingCopy
from .plain import is_gated, plain_command
from .subjects import EDITS, questions_asked, tool_asked

_QUESTIONS = "AskUserQuestion"
_EDITING = Offer(Message("always_edits"), "edits")
_COPY = PurePosixPath("/config")
_UNANSWERED = "There is no answer to this. Use your best judgement, and say what you assumed."


class Permissions:
    """Asks the person, where the caller is one that asks."""

    def __init__(self, hass: HomeAssistant, approvals: Approvals, copy: WorkingCopy) -> None:
        self._hass = hass
        self._approvals = approvals
        self._copy = copy

    def must_confirm(self, caller: Caller, use: ToolUse) -> bool:
        """Tell whether the CLI has to ask, even if a rule of its own allows the tool."""
        if caller.asks is Asks.FIRST:
            return use.tool in EDITS
        return caller.asks is Asks.ALWAYS and use.tool in WRITERS

    def objection(self, caller: Caller, use: ToolUse) -> str:
        """Return why a fix's contract rules a tool out, if it does. It leaves no shell command."""
        if caller.contract is None or use.tool in READERS:
            return ""
        path = posixpath.normpath(str(use.input.get("file_path")))
        if use.tool in EDITS and path in (str(_COPY / file) for file in caller.contract.files):
            return ""
        return str(RefusedError("outside_plan", what=path if use.tool in EDITS else use.tool))

    async def async_decide(self, caller: Caller, use: ToolUse) -> Permit:
        """Return the decision."""
        if objection := self.objection(caller, use):
            return Permit(allow=False, reason=objection)
        if caller.reach < Reach.FULL or caller.read_only:
            return Permit(allow=False, reason="This run has no shell.")
        if use.tool == _QUESTIONS:
            return await self._async_put_questions(caller, use)
        if self._goes_unasked(caller, use):
            return Permit(allow=True)
        diff = await self._copy.async_diff(use) if use.tool in EDITS else None
        subject = await self._hass.async_add_executor_job(tool_asked, use, diff)
        offer = _offer(use)
        decision = await self._approvals.async_ask(caller, subject, offer=offer)
        if not decision.allowed:
            return Permit(allow=False, reason=str(refusal_for(decision)))
        return Permit(allow=True, always=decision.choice is Choice.ALWAYS and offer != _EDITING)

    def _goes_unasked(self, caller: Caller, use: ToolUse) -> bool:
        asks = asks_of(caller)
        if asks is Asks.NEVER or (asks is Asks.IN_DOUBT and caller.conversation is None):
            return True
        if use.tool == "Bash" and (argv := plain_command(use.input.get("command"))):
            return argv[:2] == ("brain", "own") or (asks is Asks.FIRST and is_gated(argv))
        return _edits_the_copy(use) and self._approvals.granted(caller, _EDITING.grant or "")

    async def _async_put_questions(self, caller: Caller, use: ToolUse) -> Permit:
        asked = questions_asked(use)
        decision = await self._approvals.async_ask(caller, asked)
        if not decision.allowed:
            return Permit(allow=False, reason=_UNANSWERED)
        answers = {
            question.text: ", ".join(filter(None, (*reply.picked, reply.typed)))
            for question, reply in zip(asked.questions, decision.replies, strict=True)
        }
        return Permit(allow=True, answers=answers)


def _offer(use: ToolUse) -> Offer | None:
    if use.tool in EDITS:
        return _EDITING if _edits_the_copy(use) else None
    return Offer(Message("always_rules", {"rules": ", ".join(use.rules)})) if use.rules else None


def _edits_the_copy(use: ToolUse) -> bool:
    """Tell an edit of the house's files from one of a hidden file, which may configure the CLI."""
    path = PurePosixPath(str(use.input.get("file_path")))
    hidden = any(part.startswith(".") for part in path.parts)
    return use.tool in EDITS and path.is_relative_to(_COPY) and not hidden
