"""Answers to findings, their fixes, and corrections."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...findings.corrections import Terms, async_describe_extent
from ...findings.model import Answer
from .registry import Call, command

MAX_AT_ONCE = 5000

_ONE = {vol.Required("finding_id"): str}
_SEVERAL = {vol.Required("finding_ids"): vol.All([str], vol.Length(min=1, max=MAX_AT_ONCE))}
_ANSWER = {vol.Required("answer"): vol.Coerce(Answer)}
_TERMS = {vol.Optional("reason"): str, vol.Optional("extent"): str, vol.Optional("until"): cv.date}


@command("findings/check", {vol.Optional("finding_id"): str})
async def check(call: Call) -> object:
    """Run the checks, and say whether a finding is still there."""
    await call.runtime.checker.async_check()
    return {"stands": call.runtime.findings.get(call["finding_id"]) is not None}


@command("findings/answer", _ONE | _ANSWER | _TERMS)
async def answer(call: Call) -> None:
    """Answer a finding."""
    terms = Terms(call["reason"], call["extent"], call["until"])
    await call.runtime.findings.async_answer(
        call["finding_id"], call["answer"], terms=terms, context=call.context
    )


@command("findings/answer_all", _SEVERAL | _ANSWER)
async def answer_all(call: Call) -> object:
    """Give one answer to several findings."""
    findings = call.runtime.findings
    return {
        "answered": await findings.async_answer_all(
            call["finding_ids"], call["answer"], call.context
        )
    }


@command("findings/take_back", _SEVERAL)
async def take_back(call: Call) -> None:
    """Take back the last answer to each of these findings."""
    await call.runtime.findings.async_take_back(*call["finding_ids"])


@command("findings/extents", _ONE)
async def extents(call: Call) -> object:
    """Return how far "not a problem" may reach, the default first."""
    return [
        {"key": one.key, "label": call.texts.say(async_describe_extent(call.hass, one))}
        for one in call.runtime.findings.extents(call["finding_id"])
    ]


@command("corrections/remove", {vol.Required("correction_id"): str})
async def remove_correction(call: Call) -> None:
    """Have brAIn raise again what a correction covered."""
    await call.runtime.findings.async_withdraw(call["correction_id"])


@command("fix/preview", _ONE)
async def preview_fix(call: Call) -> object:
    """Return what a finding's fix would do."""
    preview = await call.runtime.fixer.async_preview(call["finding_id"])
    return {
        "summary": call.texts.say(preview.summary),
        "diff": preview.diff,
        "undoable": preview.undoable,
        "digest": preview.digest,
    }


@command("fix/apply", _ONE | {vol.Required("digest"): str})
async def apply_fix(call: Call) -> object:
    """Apply the fix that was previewed."""
    key = call["finding_id"]
    outcome = await call.runtime.fixer.async_apply(key, call.context, call["digest"])
    finding = call.runtime.findings.get(key)
    return {"outcome": outcome, "change_id": finding and finding.change_id}


@command("fix/undo", _ONE)
async def undo_fix(call: Call) -> None:
    """Take a fix back."""
    await call.runtime.fixer.async_undo(call["finding_id"], call.context)
