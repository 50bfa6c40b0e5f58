"""One look at what a person has said."""

from collections.abc import Sequence

from ....base.caller import Caller, Face, Reach
from ....base.run import TURNS_WITHOUT_TOOLS, Priority, RunSpec
from ....guard.access import async_visibility
from ....guard.contexts import async_get_contexts
from ....memory.model import Source
from ..answers import async_lesson
from ..parts import Parts
from .prompt import SCHEMA, request, system_prompt

MODEL = "haiku"
TIMEOUT_SECONDS = 600
"""Most of it is for the wait for a seat."""
KNOWN_BYTES = 3000
MOST_FROM_VOICE = 3
MOST_FROM_TYPING = 5


async def async_reflect(
    parts: Parts, speaker: Caller, said: Sequence[str], priority: Priority
) -> None:
    """Teach memory what the words hold, trusted as far as their speaker is."""
    hass = parts.hass
    most = MOST_FROM_VOICE if speaker.face is Face.VOICE else MOST_FROM_TYPING
    user = await hass.auth.async_get_user(speaker.user_id) if speaker.user_id else None
    can_see = None if speaker.reach >= Reach.HOUSE else await async_visibility(hass, speaker)
    known = await parts.memory.async_bearing_on(
        "\n".join(said), max_bytes=KNOWN_BYTES, can_see=can_see
    )
    spec = RunSpec(
        caller=parts.caller(Face.MEMORY, Reach.VOICE),
        system=system_prompt(hass),
        prompt=request(said, user.name if user else None, known, most),
        model=MODEL,
        max_turns=TURNS_WITHOUT_TOOLS,
        timeout=TIMEOUT_SECONDS,
        priority=priority,
        schema=SCHEMA,
        with_tools=False,
    )
    answer = await parts.runs.async_answer(spec)
    context = async_get_contexts(hass).async_new(speaker)
    source, confirmed = Source(speaker.face.value), _vouches(speaker)
    for row in answer.data["facts"][:most]:
        if lesson := async_lesson(hass, row, source, confirmed=confirmed):
            await parts.memory.async_teach(lesson, context)


def _vouches(speaker: Caller) -> bool:
    """With neither a user nor a satellite, it is an automation that speaks to the agent."""
    is_person = speaker.face is not Face.VOICE or bool(speaker.user_id or speaker.device_id)
    return is_person and speaker.reach >= Reach.HOUSE
