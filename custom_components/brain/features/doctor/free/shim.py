"""The way to Claude."""

from ....base.run import RunError
from ....base.settings import ENABLE_TERMINAL
from ....base.texts import Message
from ....claude.status import Credential, Sandbox
from ....claude.usage import Tracking
from ...health import problems
from ...terminal.terminal import Availability
from ..model import Result, failed, ok, skipped, switched_off, warning
from ..parts import LOG, Parts

_UNPAIRED = skipped(Message("doctor_no_shim"))
_UNLINKED = skipped(Message("doctor_needs_shim"))


def _trouble(parts: Parts) -> Result | None:
    assert parts.link
    refused = parts.runs.streak.credential_refused
    found = problems.of_link(parts.link, problems.SHIM_GRACE, refused=refused)
    return next((failed(problem.reason, problem.switch) for problem in found), None)


async def async_link(parts: Parts) -> Result:
    """Dial the shim now, if the link is down."""
    if (link := parts.link) is None:
        return _UNPAIRED
    try:
        await link.async_has_shell()
    except RunError as error:
        return _trouble(parts) or parts.failure(error, Message("health_look_shim"))
    return ok(Message("doctor_shim_ok"))


async def async_sign_in(parts: Parts) -> Result:
    """Tell what the CLI would sign in with. Only a run shows that it is accepted."""
    if not (parts.link and parts.link.connected):
        return _UNLINKED
    credential = parts.link.status.credential
    if credential is None:
        return failed(Message("doctor_no_status"), Message("health_look_shim"))
    return _trouble(parts) or ok(Message(f"doctor_has_{credential}"))


async def async_usage(parts: Parts) -> Result:
    """Tell why the usage sensors have no value, and whether the budget holds runs up."""
    usage = parts.runs.usage
    if not (parts.link and parts.link.connected) or usage.credential is Credential.NONE:
        return skipped(Message("doctor_needs_sign_in"))
    if usage.budget_spent:
        return warning(Message("doctor_budget_spent"), Message("doctor_advice_budget"))
    tracking = usage.tracking
    known = tracking in (Tracking.OK, Tracking.API_KEY)
    return ok(Message(f"doctor_usage_{tracking.name.lower() if known else 'unread'}"))


async def async_shell(parts: Parts) -> Result:
    """Tell what confines the shell, and bring its working copy up to date."""
    if not (parts.link and parts.link.connected):
        return _UNLINKED
    status = parts.link.status
    if not status.has_shell:
        why = status.sandbox or Sandbox.NO_BUBBLEWRAP
        return warning(Message("doctor_no_shell"), Message(f"doctor_advice_{why}"))
    if (remark := await parts.copy.async_pull()).unsaved:
        return failed(Message("quoted", {"text": remark.note}), LOG)
    return ok(Message(f"doctor_shell_{status.sandbox}"))


async def async_terminal(parts: Parts) -> Result:
    """Tell whether the shim has the terminal's programs."""
    if not parts.settings[ENABLE_TERMINAL]:
        return switched_off(ENABLE_TERMINAL)
    match parts.terminal.availability:
        case Availability.READY:
            return ok(Message("doctor_terminal_ok"))
        case Availability.MISSING:
            return warning(Message("doctor_no_terminal"), Message("doctor_advice_terminal"))
    return skipped(Message("doctor_needs_shell"))
