"""Studies, through the real shim and CLI."""

import pytest

from custom_components.brain.base.caller import Reach
from custom_components.brain.base.errors import BrainError
from custom_components.brain.features.learning.learning import TOPICS
from tests.support.scripted_api import TOOL_PREFIX, call_tool, fail, hang, structured
from tests.unit.watching import context_of_a_run

from .conftest import given, until

QUESTION = "Is the pump for the pond?"


def found(text, subject):
    return {"text": text, "section": "devices", "confidence": "high", "subject": subject}


ANSWER = {
    "facts": [
        found("The pump drops out at night", "switch.pump") | {"passing": True},
        found("The sauna is used on Sundays", "switch.made_up"),
        found("The house wakes at six", ""),
    ],
    "guesses": [
        {
            "question": QUESTION,
            "because": "It runs in summer.",
            "text": "The pond is fed by it",
            "section": "devices",
            "subject": "switch.pump",
        }
    ],
}


def refusal(mind, *arguments):
    with pytest.raises(BrainError) as raised:
        mind.learning.async_study(*arguments)
    return raised.value.translation_key


async def test_a_study_reads_the_house_and_files_unconfirmed_facts_and_guesses(
    mind, home, paired, api
):
    home.add_states("switch.pump")
    await mind.start(data=paired, options={"auto_enabled": False})
    look = call_tool("get_entity_state", {"entity_id": "switch.pump"})
    api.script = lambda request: structured(ANSWER) if request.tool_results else look

    assert mind.learning.async_study(None) == mind.learning.studying == TOPICS[0]
    assert refusal(mind, "energy") == "study_under_way"
    await mind.wait()

    assert (mind.learning.studying, mind.learning.last_error) == (None, None)
    assert {one.text: (one.confirmed, bool(one.expires)) for one in mind.memory.facts} == {
        "The pump drops out at night": (False, True),
        "The house wakes at six": (False, False),
    }
    assert [guess.question for guess in home.runtime.guesses.open] == [QUESTION]
    [spec] = mind.specs
    assert (spec.caller.reach, spec.caller.cameras, spec.timeout) == (Reach.HOUSE, False, 1800)
    assert "switch.pump" in api.requests[-1].tool_results[0]
    assert f"{TOOL_PREFIX}call_service" not in api.requests[0].text
    assert refusal(mind, None, context_of_a_run(home.hass, spec)) == "permission"

    await mind.restart()
    await mind.set(study_timeout_minutes=2)
    api.script = lambda _: fail(400)
    assert mind.learning.async_study("") == TOPICS[1]
    await mind.wait()

    [spec] = mind.specs
    assert (spec.timeout, mind.learning.last_error.translation_key) == (120, "error")
    assert (given(spec)["room_for_guesses"], given(spec)["asked_before"]) == (2, [QUESTION])
    assert len(given(spec)["known"]) == 2


async def test_a_topic_of_ones_own_stays_data_and_switching_off_ends_the_study(mind, paired, api):
    await mind.start(data=paired)
    api.script = lambda _: hang()
    assert refusal(mind, "x" * 201) == "study_topic_length"

    assert mind.learning.async_study("The pond\n\npump") == "The pond pump"
    await until(lambda: api.requests)
    await mind.set(learning=False)
    await mind.wait()

    assert mind.specs[0].prompt.count("pond") == 1
    assert given(mind.specs[0])["topic"] == "The pond pump"
    assert (mind.learning.studying, mind.learning.last_error) == (None, None)
    assert refusal(mind, None) == "learning_off"


async def test_a_study_needs_claude(mind):
    await mind.start()

    assert refusal(mind, "Energy") == "no_shim"
