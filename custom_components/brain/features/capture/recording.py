"""Turns the making of a card into a capture. Every text passes the scrubber. It blocks."""

from collections.abc import Iterator, Sequence
from datetime import datetime
import json

from ...base.errors import BrainError
from ...base.run import Answered, RunEvent, Started, ToolAnswered, ToolCalled
from ..cards.making.made import Attempt, Made
from .model import Call, Capture, Raised, Run, Subject
from .scrubbing import Scrubber

MAX_CALLS = 400
MAX_RESULT_BYTES = 1_000_000
"""Of all that the tools answered in one run."""


def reached_claude(made: Made) -> list[Attempt]:
    """Return the runs that a process took."""
    return [one for one in made.attempts if _first(Started, one)]


def record(made: Made, at: datetime, tools: Sequence[str], scrub: Scrubber) -> Capture:
    """Return the capture of a making that has reached Claude."""
    card, attempts = made.card, reached_claude(made)
    runs = tuple(_run(one, tools, scrub) for one in attempts)
    answer = runs[-1].answer or {}
    title = card.title if made.error else answer["title"]
    return Capture(
        id=attempts[0].spec.caller.run_id,
        at=at.isoformat(timespec="seconds"),
        card=Subject(
            id=card.id, title=scrub.text(title), category=card.category, explains=card.explains
        ),
        error=_key(made.error),
        findings=tuple(
            Raised(
                id=finding.id,
                filed_at=finding.filed_at.isoformat(),
                entity_id=answer["findings"][place]["entity_id"],
                title=answer["findings"][place]["title"],
            )
            for place, finding in made.raised.items()
        ),
        runs=runs,
    )


def _run(attempt: Attempt, tools: Sequence[str], scrub: Scrubber) -> Run:
    spec, spent = attempt.spec, attempt.spent
    started, answered = _first(Started, attempt), _first(Answered, attempt)
    return Run(
        model=scrub.text(spec.model),
        seconds=round(spec.timeout, 1),
        system=scrub.text(spec.system),
        circumstances=scrub.text(attempt.briefing.circumstances),
        remembered=scrub.text(started.remembered if started else ""),
        request=scrub.data(json.loads(spec.prompt)),
        schema=dict(spec.schema or {}),
        tools=tuple(tools) if spec.with_tools else (),
        with_charts=attempt.briefing.with_charts,
        calls=tuple(_calls(attempt.events, scrub)),
        answer=scrub.data(answered.data) if answered else None,
        error=_key(attempt.error),
        input_tokens=spent.input_tokens,
        output_tokens=spent.output_tokens,
        cost_usd=spent.cost_usd,
    )


def _calls(events: Sequence[RunEvent], scrub: Scrubber) -> Iterator[Call]:
    waiting: dict[str, int] = {}
    calls: list[ToolCalled] = []
    answers: dict[int, ToolAnswered] = {}
    # A run that is tried again may use a call's id again.
    for event in events:
        if isinstance(event, ToolCalled):
            waiting[event.call] = len(calls)
            calls.append(event)
        elif isinstance(event, ToolAnswered) and event.call in waiting:
            answers[waiting.pop(event.call)] = event
    room = MAX_RESULT_BYTES
    for place, called in enumerate(calls[:MAX_CALLS]):
        answer = answers.get(place)
        room -= len(answer.text.encode(errors="replace")) if answer else 0
        yield Call(
            name=scrub.text(called.name),
            arguments=scrub.data(called.arguments or {}),
            result=scrub.result(answer.text) if answer and room >= 0 else None,
            is_error=bool(answer and answer.is_error),
        )


def _first[E](kind: type[E], attempt: Attempt) -> E | None:
    return next((one for one in attempt.events if isinstance(one, kind)), None)


def _key(error: BrainError | None) -> str | None:
    return error.translation_key if error else None
