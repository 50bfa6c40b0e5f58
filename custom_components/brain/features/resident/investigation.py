"""An investigation: one read-only run on one signal."""

from dataclasses import replace
import logging

from homeassistant.util import dt as dt_util

from ...base.run import DEFAULT_MODEL, TURNS_WITH_TOOLS, Priority, RunError, RunSpec
from ...base.settings import MODEL
from ...base.texts import Message
from ...findings.decision import Reason
from ...findings.model import Finding
from ...findings.review import NOTICED_SOURCE
from .parts import Parts, hindrance_of
from .prompt import investigation_request, investigation_schema, investigation_system
from .replies import UNFIT, Outcome, UnfitError, read_outcome
from .signals import Remit, Signal

_LOGGER = logging.getLogger(__name__)

TIMEOUT_SECONDS = 300


async def async_investigate(parts: Parts, signal: Signal, priority: Priority) -> bool:
    """Tell whether it came to something. It counts against the day from its start."""
    finding = parts.finding_of(signal)
    remit = _remit(parts, finding)
    spec = RunSpec(
        caller=parts.caller(),
        system=investigation_system(parts.hass, remit),
        prompt=investigation_request(parts, signal),
        model=parts.settings[MODEL] or DEFAULT_MODEL,
        max_turns=TURNS_WITH_TOOLS,
        timeout=TIMEOUT_SECONDS,
        priority=priority,
        schema=investigation_schema(remit),
    )
    parts.desk.investigated_at.append(dt_util.utcnow())
    await parts.desk.async_save()
    try:
        outcome = read_outcome(parts, (await parts.runs.async_answer(spec)).data, spec.prompt)
    except RunError as error:
        await parts.async_leave_unchecked([signal], hindrance_of(error.code))
        return False
    except UnfitError as error:
        _LOGGER.info("The answer of an investigation is refused: %s", error)
        await parts.async_leave_unchecked([signal], UNFIT)
        return False
    if finding:
        await parts.reviews.async_add(finding, outcome.review)
    else:
        await _async_conclude(parts, signal, outcome)
    return True


def _remit(parts: Parts, finding: Finding | None) -> Remit:
    if finding is None:
        return Remit.FILE
    if parts.reviews.is_guarded(finding):
        return Remit.ASSIST
    return Remit.HOLD if parts.reviews.can_be_held(finding) else Remit.EXPLAIN


async def _async_conclude(parts: Parts, signal: Signal, outcome: Outcome) -> None:
    """File a happening that matters, with what code saw of it beneath Claude's title."""
    if outcome.title is None:
        parts.async_note(signal, Reason.HARMLESS, said=outcome.review.found)
        return
    title = Message("resident_title", {"title": outcome.title})
    detail = (Message("resident_raised_it", {"what": signal.title}), *signal.detail)
    report = replace(signal.report(outcome.severity), title=title, detail=detail)
    parts.async_note(signal, Reason.FILED, said=outcome.title)
    await parts.findings.async_add(
        NOTICED_SOURCE, report, replace(outcome.review, held_because=None)
    )
