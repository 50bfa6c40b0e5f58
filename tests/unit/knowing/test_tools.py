"""`recall`, `remember_fact`, and the same tools for other assistants."""

from dataclasses import replace

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar, entity_registry as er, llm
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from custom_components.brain.base.caller import Reach
from custom_components.brain.tools.own_words import is_own_words

from ..guard.asking import CHAT, TASK
from ..tools.reader import ADMIN, VOICE, expose, offered, read
from .conftest import LAMP, QUESTION, VAULT, guess, known, set_options, teach

SPEAKER = replace(VOICE, read_only=False, device_id="satellite")


@pytest.mark.parametrize(
    ("fact", "said", "same"),
    [
        ("The pump runs all year.", "Hi. Please remember that our pump runs all year", True),
        ("The pump runs all year", "Could you remember that the pump runs all year?", True),
        ("Die Pumpe läuft im Winter", "Merk dir, dass die Pumpe im Winter läuft.", True),
        ("La bomba no para", "La bomba no para.", True),
        ("La bomba para", "La bomba no para.", False),
        ("Unlock the door at night", "Never unlock the door at night", False),
        ("The door stays open", "The door stays open if I say so", False),
        ("The door stays open", "The door stays open?", False),
        ("Heat the loft, not the shed", "Heat the shed, not the loft", False),
        ("The freezer is set to 18", "The freezer is set to -18", False),
        ("The pump runs. The door stays open.", "The pump runs.", False),
        ("The", "Remember that", False),
    ],
)
def test_only_a_whole_statement_is_the_persons_own(fact, said, same):
    assert is_own_words(fact, said) is same


async def test_a_fact_is_confirmed_only_from_a_person_with_the_whole_house(house):
    at_home = replace(SPEAKER, reach=Reach.HOUSE)
    for fact, caller, said, expected in (
        ("Tea is at five", CHAT, True, ("chat", True)),
        ("Bins go out on Monday", CHAT, False, ("chat", False)),
        ("Guests sleep upstairs", TASK, True, ("task", False)),
        ("Cats eat twice daily", SPEAKER, True, ("voice", False)),
        ("Bread comes from Anna", at_home, True, ("voice", True)),
        ("Snow gets cleared early", replace(at_home, device_id=None), True, ("voice", False)),
    ):
        words = f"Remember that {fact}" if said else "Read the calendar"
        result = await read(house, "remember_fact", replace(caller, words=words), fact=fact)

        assert (await known(house))[fact] == expected, fact
        assert result["confirmed"] is expected[1]
    assert "remember_fact" not in offered(house, ADMIN)


async def test_a_source_in_free_words_is_kept_from_voice(house):
    await house.call("brain.add_memory", fact=LAMP, source="Vault door sensor")

    sources = [(await read(house, "recall", one))["facts"][0]["source"] for one in (ADMIN, VOICE)]

    assert sources == ["Vault door sensor", "service"]


async def test_a_run_files_five_facts_and_none_of_its_own_with_learning_off(house):
    facts = [
        "Tea is at five",
        "Cats eat",
        "Anna bakes",
        "Bob sings",
        "Owls nest here",
        "Rain leaks",
    ]
    results = [await read(house, "remember_fact", TASK, fact=one) for one in facts]
    assert "Only 5" in results[-1]
    assert set(await known(house)) == set(facts[:5])

    await set_options(house, learning=False)
    assert "switched off" in await read(house, "remember_fact", CHAT, fact=LAMP)
    assert await read(house, "remember_fact", replace(CHAT, words=LAMP), fact=LAMP)
    assert (await known(house))[LAMP] == ("chat", True)


async def test_voice_can_neither_name_nor_find_out_a_hidden_entity(house):
    await teach(house, VAULT)

    async def remember(fact):
        return await read(house, "remember_fact", SPEAKER, fact=fact)

    assert "no such entity" in await remember("Lock.Vault is loud")
    assert await remember("lock.vault is loud") == await remember("lock.never is loud")
    assert "remembered" in await remember("light.reading is loud")
    repeated = "the vault door sticks in winter!"
    assert await remember(repeated) == {"remembered": repeated, "confirmed": False}
    assert (await known(house))[VAULT] == ("service", True)
    for hidden, missing in (("lock.vault", "lock.never"), ("Vault door", "Never gate")):
        assert await read(house, "recall", SPEAKER, subject=hidden) == (
            await read(house, "recall", SPEAKER, subject=missing)
        )
        assert VAULT in str(await read(house, "recall", subject=hidden))


async def test_a_rooms_facts_do_not_give_away_what_is_hidden_in_it(house):
    registry, cellar = er.async_get(house.hass), ar.async_get(house.hass).async_create("Cellar")
    registry.async_get_or_create("lock", "test", "safe", suggested_object_id="safe")
    registry.async_update_entity("lock.safe", area_id=cellar.id, name="Strongbox")
    house.hass.states.async_set("lock.safe", "locked", {"friendly_name": "Strongbox"})
    await teach(house, "The cellar is damp")

    for exposed in (False, True):
        expose(house, "lock.safe", to=exposed)
        for query in ("lock.safe", "Strongbox"):
            assert (await read(house, "recall", VOICE, query=query))["total"] == exposed


async def test_recall_comes_in_pages_and_in_the_houses_time(house):
    await teach(house, "Tea is at five", "Cats eat twice", LAMP)

    first = await read(house, "recall", limit=2)
    rest = await read(house, "recall", limit=2, offset=first["next_offset"])

    assert (first["total"], [one["text"] for one in rest["facts"]]) == (3, ["Tea is at five"])
    assert first["facts"][0] == {
        "text": LAMP,
        "about": "light.reading",
        "source": "service",
        "at": dt_util.as_local(house.runtime.memory.facts[-1].at).isoformat(timespec="seconds"),
        "confidence": "medium",
    }


async def test_the_findings_come_with_the_open_guesses(house):
    assert "guesses" not in await read(house, "get_findings")
    asked = await guess(house)

    assert (await read(house, "get_findings"))["guesses"] == [
        {"id": asked.id, "question": QUESTION}
    ]


async def ask(home, name, *, assistant="conversation", user_id=None, **arguments):
    context = llm.LLMContext("other", Context(user_id=user_id), "en", assistant, None)
    api = await llm.async_get_api(home.hass, "brain_measurements", context)
    return await api.async_call_tool(llm.ToolInput(f"brain_{name}", arguments))


async def test_another_assistant_recalls_what_is_exposed_to_it(house):
    await teach(house, LAMP, VAULT)
    house.write("secrets.yaml", "word: flickers")
    async_expose_entity(house.hass, "cloud.alexa", "lock.vault", True)
    stranger = MockUser().add_to_hass(house.hass)
    stranger.mock_policy({"entities": {"entity_ids": {"lock.vault": True}}})

    async def recalled(**more):
        return [one["text"] for one in (await ask(house, "recall", **more)).data["facts"]]

    assert await recalled() == ["The reading lamp [secret] when dimmed"]
    assert await recalled(assistant="cloud.alexa") == [VAULT]
    assert await recalled(user_id=stranger.id) == []
    for wrong in ({"assistant": "ai_task"}, {"user_id": "gone"}, {"query": 5}, {"other": 1}):
        assert (await ask(house, "recall", **wrong)).error, wrong

    await house.restart()
    assert await recalled()
    await house.hass.config_entries.async_unload(house.entry.entry_id)
    with pytest.raises(HomeAssistantError, match="not found"):
        await recalled()


@pytest.mark.parametrize("name", ["what_is_normal", "explain_change"])
async def test_another_assistant_measures_only_what_is_exposed(recorder_mock, house, name):
    attributes = {"state_class": "measurement", "unit_of_measurement": "W"}
    house.hass.states.async_set("sensor.pump", "40", attributes)
    expose(house, "sensor.pump", to=False)

    hidden = await ask(house, name, entity_id="sensor.pump")
    assert hidden.error
    assert hidden == await ask(house, name, entity_id="sensor.never")

    expose(house, "sensor.pump")
    shown = await ask(house, name, entity_id="sensor.pump")
    assert (shown.error, "40" in str(shown.data)) == (False, True)


async def test_another_assistant_names_an_entity_as_assist_told_it(house):
    async def explained(name):
        return (await ask(house, "explain_change", entity_id=name)).data

    house.hass.states.async_set("switch.reading", "on", {"friendly_name": "Reading lamp"})
    expose(house, "switch.reading", to=False)
    assert (await explained(" reading LAMP"))["entity_id"] == "light.reading"
    assert await explained("Vault door") == await explained("Never") == await explained(" ")
    assert "get_all_states" not in (await explained("Never"))["error"]

    expose(house, "switch.reading")
    assert "light.reading, switch.reading" in (await explained("Reading lamp"))["error"]
    assert (await explained("switch.reading"))["entity_id"] == "switch.reading"
