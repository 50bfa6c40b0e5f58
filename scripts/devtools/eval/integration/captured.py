"""Runs a capture again: its facts, under today's prompt, schema and tools."""

from contextlib import aclosing
import json
import re

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.run import Answered, Failure, Priority, RunError, as_told
from custom_components.brain.claude.runner import Runner
from custom_components.brain.features.capture.model import Capture
from custom_components.brain.features.cards.making.briefing import Briefing
from custom_components.brain.features.cards.making.made import Attempt
from custom_components.brain.features.cards.model import Card
from custom_components.brain.features.tasks.shapes import Json
from custom_components.brain.runtime import Runtime

from .outcome import Outcome
from .recorded import Recorded

_OF_THE_CARD = ("question", "asked_by_owner", "wishes")
"""What the product words anew. A category's question is part of the prompt."""
_THEN = "That date holds, whichever other you are given as today's."
"""The CLI tells the model the real date, by which every reading would look stale."""
_ID = re.compile(r"(?=\b(\w+[.:]\w+))")


async def async_replay(runtime: Runtime, capture: Capture) -> Outcome:
    """Replay the capture's last run, which is the one that its findings came from."""
    parts, run = runtime.cards.parts, capture.runs[-1]
    briefing, recorded = _briefing(capture), Recorded(run, runtime.toolbox)
    caller = parts.caller(briefing.card.question)
    attempt = Attempt(briefing, briefing.spec(caller, parts.model, run.seconds, Priority.PRESSED))
    runner = Runner(
        parts.hass, parts.entry, runtime.link, runtime.house, recorded, runtime.shell, recorded
    )
    ending: Json | BrainError
    try:
        ending = await _async_reply(runner, attempt)
        _check_names(capture, ending)
    except BrainError as error:
        ending = as_told(error)
    return Outcome.of([attempt], ending, unrecorded=recorded.unrecorded)


def _briefing(capture: Capture) -> Briefing:
    about, run = capture.card, capture.runs[-1]
    return Briefing(
        card=Card(
            id=about.id,
            name=about.title,
            question="" if about.category else run.request["question"],
            category=about.category,
            explains=about.explains,
            wishes=tuple(run.request["wishes"]),
        ),
        given={key: value for key, value in run.request.items() if key not in _OF_THE_CARD},
        circumstances=f"{run.circumstances} {_THEN}",
        with_tools=bool(run.tools),
        with_charts=run.with_charts,
    )


async def _async_reply(runner: Runner, attempt: Attempt) -> Json:
    async with aclosing(runner.async_stream(attempt.spec)) as events:
        async for event in events:
            attempt.events.append(event)
            if isinstance(event, Answered):
                reply: Json = event.data
                return reply
    raise RunError(Failure.EMPTY)


def _check_names(capture: Capture, reply: Json) -> None:
    """Refuse a made-up id, as the product does. The house is all that the recording names."""
    run = capture.runs[-1]
    results = [one.result for one in run.calls if not one.is_error]
    accepted = None if capture.error else run.answer
    known = set(_ID.findall(json.dumps([run.request, run.remembered, results, accepted])))
    named = {*reply["entities"], *(one["entity_id"] for one in reply.get("findings", ()))}
    if unknown := named - known:
        raise BrainError("reply_unknown_id", id=min(unknown))
