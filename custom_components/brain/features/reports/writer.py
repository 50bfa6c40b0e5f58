"""Words a draft: by Claude where that can be had and holds up, and otherwise by code."""

from collections.abc import Sequence
from dataclasses import replace
import logging

from ...base.caller import Caller, Face, Reach
from ...base.redaction import Redactor
from ...base.run import TURNS_WITHOUT_TOOLS, Priority, RunError, RunSpec
from ...base.settings import MODEL
from .draft import LONGEST_TEXT, TITLES, Draft, Kind, Worded
from .faithful import Line, faults
from .parts import ReportParts
from .prompt import SCHEMA, request, system_prompt

_LOGGER = logging.getLogger(__name__)

DEFAULT_MODEL = "haiku"
TIMEOUT_SECONDS = 90
LONGEST_POINT = 180
UNFAITHFUL = "unfaithful"


async def async_plain(parts: ReportParts, draft: Draft) -> Worded:
    """Return code's own wording, a point a line. Raises while the secrets cannot be read."""
    redactor = await parts.house.async_redactor()
    said = [parts.texts.say(point) for point in draft.points]
    points = await parts.hass.async_add_executor_job(_fit_to_send, said, redactor)
    return Worded(parts.texts.say(TITLES[draft.kind]), "\n".join(points))


async def async_word(parts: ReportParts, draft: Draft, priority: Priority) -> Worded:
    """Return the best wording that can be had now."""
    plain = await async_plain(parts, draft)
    if not draft.is_eventful:
        return plain
    holdup = parts.runs.holdup() if priority is Priority.SCHEDULED else None
    if failure := parts.runs.absence() or holdup:
        return replace(plain, why_plain=failure.value)
    points = plain.text.split("\n")
    try:
        answer = await parts.runs.async_answer(_spec(parts, draft.kind, points, priority))
    except RunError as error:
        _LOGGER.info("The %s message keeps its plain wording: %s", draft.kind, error)
        return replace(plain, why_plain=error.code.value)
    lines = [
        Line(tuple(map(int, row["from"])), " ".join(row["text"].split()))
        for row in answer.data["lines"]
    ]
    text = "\n".join(line.text for line in lines)
    if len(text) > LONGEST_TEXT[draft.kind]:
        fault: str | None = "it is too long"
    else:
        found = faults(lines, points, parts.house.async_glance())
        fault = await parts.hass.async_add_executor_job(next, found, None)
    if fault:
        _LOGGER.info("Claude's wording of the %s message is refused: %s", draft.kind, fault)
        return replace(plain, why_plain=UNFAITHFUL)
    return replace(plain, text=text, by_claude=True)


def _fit_to_send(points: Sequence[str], redactor: Redactor) -> list[str]:
    """Mask first, as a secret that has been cut or respaced is no longer known for one."""
    return [_cut(" ".join(redactor.prose(point).split())) for point in points]


def _cut(text: str) -> str:
    """Cut between words where there are any, so that no figure turns into another."""
    if len(text) <= LONGEST_POINT:
        return text
    head = text[:LONGEST_POINT]
    whole = head.rpartition(" ")[0]
    return f"{whole if len(whole) > LONGEST_POINT // 2 else head[:-1]}…"


def _spec(parts: ReportParts, kind: Kind, points: Sequence[str], priority: Priority) -> RunSpec:
    caller = Caller.reading(Face.REPORT, Reach.VOICE, parts.hass.config.language)
    return RunSpec(
        caller=caller,
        system=system_prompt(parts.hass, kind),
        prompt=request(kind, points),
        model=parts.settings[MODEL] or DEFAULT_MODEL,
        max_turns=TURNS_WITHOUT_TOOLS,
        timeout=TIMEOUT_SECONDS,
        priority=priority,
        schema=SCHEMA,
        with_tools=False,
    )
