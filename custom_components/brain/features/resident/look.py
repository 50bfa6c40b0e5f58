"""The first look: one run with no tools, for all the signals that wait."""

from dataclasses import replace
from itertools import takewhile
import logging

from homeassistant.util import dt as dt_util

from ...base.run import TURNS_WITHOUT_TOOLS, Priority, RunError, RunSpec
from ...base.texts import Message
from ...findings.decision import Reason
from .parts import MAX_TRIES, Parts, hindrance_of
from .prompt import look_request, look_schema, look_system
from .replies import UNFIT, UnfitError, read_verdicts
from .signals import Looked, Signal, Verdict

_LOGGER = logging.getLogger(__name__)

MODEL = "haiku"
TIMEOUT_SECONDS = 120
MOST_AT_ONCE = 20
MOST_WATCHES = 2
"""What comes back after so many is investigated, or watching would cost a run each time."""

_REASONS = {
    Verdict.IGNORE: Reason.IGNORED,
    Verdict.WATCH: Reason.WATCHED,
    Verdict.INVESTIGATE: Reason.QUEUED,
}


async def async_look(parts: Parts) -> None:
    """Have Claude sort the signals. A look counts from its start, however it ends."""
    desk = parts.desk
    batch = parts.by_urgency(desk.to_look_at.values())[:MOST_AT_ONCE]
    signals = {f"s{number}": signal for number, signal in enumerate(batch, 1)}
    if not signals:
        return
    desk.looked_at = dt_util.utcnow()
    for signal in signals.values():
        signal.tries += 1
    spec = RunSpec(
        caller=parts.caller(),
        system=look_system(parts.hass),
        prompt=look_request(parts, signals),
        model=MODEL,
        max_turns=TURNS_WITHOUT_TOOLS,
        timeout=TIMEOUT_SECONDS,
        priority=Priority.SCHEDULED,
        schema=look_schema(signals),
        with_tools=False,
    )
    await desk.async_save()
    looks: dict[str, Looked] = {}
    why: Message = UNFIT
    try:
        answer = await parts.runs.async_answer(spec)
        looks = read_verdicts(parts, answer.data, signals, spec.prompt)
    except RunError as error:
        why = hindrance_of(error.code)
    except UnfitError as error:
        _LOGGER.info("The answer of a first look is refused: %s", error)
    for name, look in looks.items():
        _decide(parts, signals[name], look)
    left = [signal for name, signal in signals.items() if name not in looks]
    for signal in left:
        if signal.tries >= MAX_TRIES:
            desk.to_look_at.pop(signal.key, None)
    await parts.reviews.async_mark((signals[name].finding_id or "" for name in looks), None)
    await parts.async_leave_unchecked(left, why)
    await desk.async_save()


def _decide(parts: Parts, signal: Signal, look: Looked) -> None:
    """No verdict touches a finding: it only says whether a second run is spent."""
    desk = parts.desk
    # It may have happened again meanwhile.
    signal = desk.to_look_at.pop(signal.key, signal)
    earlier = reversed(desk.history(signal.key, look.at).looks)
    watches = list(takewhile(lambda one: one.verdict is Verdict.WATCH, earlier))
    if look.verdict is Verdict.WATCH and len(watches) >= MOST_WATCHES:
        look = replace(look, verdict=Verdict.INVESTIGATE)
    desk.remember(signal.key, look)
    parts.async_note(signal, _REASONS[look.verdict], said=look.reason)
    if look.verdict is Verdict.INVESTIGATE:
        desk.to_investigate[signal.key] = replace(signal, tries=0)
