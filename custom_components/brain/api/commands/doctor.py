"""`brain doctor`. While an examination lasts, the client comes back with the lines it has had."""

from ...base.caller import Face
from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.texts import Message
from ...features.doctor.model import Examination, Kind, State, title_of
from ...features.doctor.props import REHEARSED
from .call import Call, Code, Reply
from .registry import UsageError, command, flag

_SHOWN = "shown "
_READ_A_LINE = ("sh", "-c", 'read -r line && printf %s "$line"')
_YES = ("y", "yes", "j", "ja")


@command("brain doctor", flag("--deep"), flag("--rehearse"), flag("--yes"))
async def doctor(call: Call) -> Reply:
    """Examine. Only a failure gives a code other than 0."""
    args, again, doctor = call.args, call.line.again or "", call.runtime.doctor
    if args.deep and args.rehearse:
        raise UsageError("cmd_unexpected", word="--rehearse")
    if args.yes and not args.rehearse:
        raise UsageError("cmd_unexpected", word="--yes")
    if not (args.deep or args.rehearse):
        return _show(call, await doctor.async_examine(), 0)
    kind = Kind.DEEP if args.deep else Kind.REHEARSAL
    if (shown := again.removeprefix(_SHOWN)).isdecimal() and kind in doctor.last:
        return _show(call, doctor.last[kind], int(shown[:3]))
    if doctor.is_running(kind):
        return _show(call, doctor.last[kind], 0)
    if args.rehearse and not args.yes:
        if (ran := call.ran) is None:
            return await _async_ask(call)
        if ran.out.strip().lower() not in _YES:
            raise InvalidRequestError("doctor_not_agreed")
    return _show(call, await _async_begin(call, kind), 0)


async def _async_ask(call: Call) -> Reply:
    """Ask on standard error, so that `--json` still prints one object.

    Only the terminal has a keyboard to answer with.
    """
    offer = await call.runtime.doctor.async_offer()
    if offer.leftovers:
        call.aside.say(Message("cmd_would_clean", {"places": ", ".join(offer.leftovers)}))
    call.aside.say(Message("cmd_would_create"))
    call.aside.table(((prop.entity_id, prop.purpose) for prop in REHEARSED), 2)
    if call.context.caller.face is not Face.TERMINAL:
        raise InvalidRequestError("doctor_needs_yes")
    call.aside.say(Message("cmd_rehearse_question"))
    return Reply(None, run=_READ_A_LINE)


async def _async_begin(call: Call, kind: Kind) -> Examination:
    """Give the guard its say, as on any deed that spends or writes."""
    guard, caller, doctor = call.context.guard, call.context.caller, call.runtime.doctor
    action = f"{DOMAIN}.{'deep_check' if kind is Kind.DEEP else 'rehearse'}"
    await guard.async_check_may_change(caller, action)
    shown = {} if kind is Kind.DEEP else {"creates": [prop.entity_id for prop in REHEARSED]}
    await guard.async_admit_deed(caller, action, shown)
    if kind is Kind.DEEP:
        return doctor.async_begin_deep(caller.user_id)
    return await doctor.async_begin_rehearsal(caller.user_id)


def _show(call: Call, examination: Examination, shown: int) -> Reply:
    page, results = call.page, list(examination.results.items())
    for name, result in results[shown:]:
        state = Message(f"doctor_state_{result.state}")
        page.say(Message("cmd_doctor_line", {"state": state, "title": title_of(name)}))
        for words in (result.says, *result.details):
            page.say(words, 4)
        page.say(result.advice and Message("cmd_doctor_advice", {"advice": result.advice}), 4)
    if (verdict := examination.verdict) is None:
        return Reply(None, again=f"{_SHOWN}{len(results)}")
    first = examination.first_failed
    page.gap()
    page.say(Message(f"cmd_doctor_{verdict}", {"first": title_of(first) if first else ""}))
    code = Code.FAILED if verdict is State.FAILED else Code.DONE
    return Reply(examination.describe(call.context.texts), code)
