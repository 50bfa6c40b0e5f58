"""The actions, the sensors, the logbook, and reasons given on findings."""

from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest
import voluptuous as vol

from custom_components.brain.api.yes_or_no import Said, yes_or_no
from custom_components.brain.guard.contexts import async_get_contexts
from custom_components.brain.guard.refusal import RefusedError

from ..guard.asking import UNASKED
from ..tools.reader import VOICE, expose, read
from .conftest import (
    FACTS_LEARNED,
    LAMP,
    LAST_LEARNED,
    QUESTION,
    VAULT,
    WAITING,
    furnish,
    guess,
    known,
    teach,
)


@pytest.mark.parametrize(
    ("answer", "language", "said"),
    [
        ("Yes!", "en", Said(True, "")),
        ("no - it is off in winter", "en-GB", Said(False, "it is off in winter")),
        ("No, one of them is", "en", Said(False, "one of them is")),
        ("No, -5 is fine", "en", Said(False, "-5 is fine")),
        ("NEIN, nur im Sommer", "de", Said(False, "nur im Sommer")),
        ("yes", "de", Said(True, "")),
        ("¡Sí!", "es", Said(True, "")),
        ("Όχι", "el", Said(False, "")),
        ("不是。冬天关", "zh-Hans", Said(False, "冬天关")),
        *((answer, "en", None) for answer in ("Nobody", "November", "No idea", "no-one", "No one")),
        *((answer, "en", None) for answer in ("Yesterday", "ja", "Maybe yes", "...", "yes?")),
        ("Januar", "de", None),
        ("Stimmt nicht", "de", None),
        ("Nie wiem", "pl", None),
    ],
)
def test_yes_and_no(answer, language, said):
    if said:
        assert yes_or_no(answer, language) == said
    else:
        with pytest.raises(ServiceValidationError):
            yes_or_no(answer, language)


async def refusal(home, action, **data):
    with pytest.raises(ServiceValidationError) as caught:
        await home.call(f"brain.{action}", **data)
    return caught.value.translation_key


async def test_a_fact_is_taught_with_no_claude_and_shows_in_the_sensors(house):
    states = house.hass.states
    assert [states.get(one).state for one in (FACTS_LEARNED, LAST_LEARNED)] == ["0", "unknown"]

    await teach(house, LAMP)
    await house.call("brain.add_memory", fact=VAULT, source="spouse", confidence="high")

    assert await known(house) == {LAMP: ("service", True), VAULT: ("spouse", True)}
    assert states.get(FACTS_LEARNED).state == "2"
    assert states.get(LAST_LEARNED).attributes["fact"] == VAULT
    for source in ("person", " Confirmed", "CORRECTION", "- person"):
        assert await refusal(house, "add_memory", fact="Tea", source=source) == "source_reserved"
    with pytest.raises(vol.Invalid):
        await teach(house, " ")


async def test_guesses_are_answered_by_id_or_wording(house):
    house.hass.config.language = "de"
    assert house.hass.states.get(WAITING).state == "off"
    await guess(house)
    await guess(house, "Is tea at five?", "Tea is at five")
    first, second = house.hass.states.get(WAITING).attributes["pending"]
    assert (house.hass.states.get(WAITING).state, first["question"]) == ("on", QUESTION)

    assert await refusal(house, "answer_question", answer="ja") == "guess_not_named"
    assert await refusal(house, "answer_question", ts=first["ts"], answer="Nie") == "not_yes_or_no"
    await house.call("brain.answer_question", question=QUESTION, answer="Nein, nur nachts")
    await house.call("brain.answer_question", ts=second["ts"], answer=True)

    facts = await known(house)
    assert facts.pop("Tea is at five") == ("confirmed", True)
    assert [("nur nachts" in text, origin) for text, origin in facts.items()] == [
        (True, ("correction", True))
    ]
    assert house.hass.states.get(WAITING).state == "off"
    assert await refusal(house, "answer_question", ts=second["ts"], answer="no")


async def test_neither_a_user_nor_a_model_may_vouch(home, paired, hass_read_only_user):
    await furnish(home, data=paired)
    await guess(home)
    calls = {
        "answer_question": {"question": QUESTION, "answer": "yes"},
        "study": {"topic": "energy"},
        "add_memory": {"fact": LAMP, "source": "owner"},
    }
    by_model = async_get_contexts(home.hass).async_new(UNASKED)

    for name, data in calls.items():
        with pytest.raises(Unauthorized):
            await home.call(f"brain.{name}", user=hass_read_only_user, **data)
        with pytest.raises(RefusedError):
            await home.runtime.guard.async_call(UNASKED, f"brain.{name}", data)
        calling = home.hass.services.async_call("brain", name, data, True, by_model)
        if name == "add_memory":
            await calling
        else:
            with pytest.raises(Unauthorized):
                await calling

    assert await known(home) == {LAMP: ("chat", False)}
    assert (len(home.runtime.guesses.open), home.runtime.learning.studying) == (1, None)
    await home.call("brain.study", topic="energy")
    assert home.runtime.learning.studying == "energy"


async def test_the_logbook_tells_a_fact_only_to_the_whole_house(recorder_mock, home):
    await furnish(home, load=["logbook"])
    await teach(home, VAULT)
    await home.runtime.memory.async_file()
    expose(home, LAST_LEARNED)
    await home.settle()

    assert VAULT in str(await read(home, "get_logbook"))
    for entity_id in ("", "light.reading", "lock.vault", LAST_LEARNED):
        assert "sticks" not in str(await read(home, "get_logbook", VOICE, entity_id=entity_id))


async def test_a_reason_is_a_fact_for_as_long_as_the_answer_stands(home, ws, sh):
    attributes = {"device_class": "battery", "unit_of_measurement": "%"}
    home.hass.states.async_set("sensor.shed_battery", "12", attributes)
    await home.start()
    [finding] = await home.check("dev.battery_low")
    answer = {"finding_id": finding["id"], "answer": "not_a_problem"}

    await ws("findings/answer", **answer, reason="It runs\non mains")
    [fact] = await home.runtime.memory.async_facts()
    assert fact.text.endswith("It runs on mains")
    assert (fact.source, fact.confirmed) == ("correction", True)
    assert fact.subject.id == "sensor.shed_battery"

    await home.restart()
    await home.runtime.findings.async_take_back(finding["id"])
    await home.settle()
    assert await known(home) == {}

    await sh.text(f"brain findings wrong {finding['id']} Claude thinks so")
    await home.settle()
    assert list((await known(home)).values()) == [("correction", False)]
