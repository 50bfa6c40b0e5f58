"""Learning from what people say, through the real shim and CLI."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
import pytest

from custom_components.brain.base.caller import Asks, Face
from custom_components.brain.base.run import Priority
from custom_components.brain.features.learning.reflection.cues import may_teach, plainly_teaches
from tests.support.scripted_api import STRUCTURED_OUTPUT, call_tool, fail, say, structured
from tests.unit.home import automation
from tests.unit.test_voice import HELPERS, agent

from .conftest import given

FACTS = ["The dog is called Bello", "Tea is at five", "Guests get the attic", "Nobody eats fish"]


def reflects(*texts):
    facts = [{"text": text, "section": "patterns", "confidence": "high"} for text in texts]
    return lambda request: (
        structured({"facts": facts}) if request.tool_names == [STRUCTURED_OUTPUT] else say("Done.")
    )


@pytest.fixture
async def speak(mind, home, paired):
    await mind.start(data=paired, extra=HELPERS, load=["input_boolean"])
    async_expose_entity(home.hass, "conversation", "input_boolean.lamp", True)
    home.hass.config_entries.async_add_subentry(home.entry, agent())
    await home.settle()

    async def speak(text):
        await conversation.async_converse(
            home.hass, text, None, Context(), agent_id="conversation.brain"
        )

    return speak


async def test_voice_is_reflected_on_once_quiet_and_within_its_reach(mind, api, speak):
    api.script = reflects(*FACTS)
    await mind.teach("The lamp hums", subject="input_boolean.lamp")
    await mind.teach("The cellar trap sticks", subject="input_boolean.hidden")
    await speak("Turn on the lamp")
    await mind.wait(minutes=4)
    assert not mind.specs

    await speak(said := "We never use the lamp or the cellar trap at night")
    await mind.wait(minutes=2)
    assert not mind.specs
    await mind.wait(minutes=4)

    [spec] = mind.specs
    assert (given(spec)["said"], given(spec)["known"]) == ([said], [{"text": "The lamp hums"}])
    assert (spec.model, spec.priority) == ("haiku", Priority.SCHEDULED)
    learned = {fact.text: fact.confirmed for fact in mind.memory.facts if fact.source == "voice"}
    assert learned == dict.fromkeys(FACTS[:3], False)


async def test_a_fact_taught_in_chat_reaches_the_next_voice_prompt(mind, api, speak, chat):
    api.script = reflects(FACTS[0])
    await mind.set(auto_enabled=False)

    await chat.say("Remember that our dog goes by Bello")
    await mind.wait()
    await speak("What is the dog called?")

    assert [(one.source, one.confirmed) for one in mind.memory.facts] == [("chat", True)]
    assert FACTS[0] in api.requests[-1].text


async def test_chat_needs_two_new_messages_of_the_persons_own(mind, home, paired, api, chat, ws):
    await mind.start(automations=automation("hall", "light.gone"), data=paired)
    api.script = reflects()
    finding = (await home.check())[0]["id"]
    key = await home.runtime.discussions.async_open(finding, home.runtime.texts, None)
    await chat.idle(key)
    await mind.wait()
    for text in ("/context", "It is up in the loft"):
        await chat.say(text, key)
    await mind.wait(seconds=61)
    assert not mind.specs

    await chat.say("Only in winter", key)
    await mind.wait(seconds=61)
    await chat.say("Thanks", key)
    await mind.wait(seconds=61)

    assert [given(one)["said"] for one in mind.specs] == [
        ["It is up in the loft", "Only in winter"]
    ]


async def test_a_turn_that_remembered_by_itself_is_not_read_again(mind, api, speak):
    remember = call_tool("remember_fact", {"fact": FACTS[0]})
    api.script = lambda request: say("Noted.") if request.tool_results else remember

    await speak("Remember that the dog is called Bello")
    await mind.wait(minutes=4)

    assert (mind.inbox, mind.specs) == (FACTS[:1], [])


async def test_the_terminal_is_heard_unless_learning_is_off_paused_or_unloaded(
    mind, home, paired, api
):
    await mind.start(data=paired)
    caller = home.runtime.terminal.sessions.caller(Asks.IN_DOUBT)

    async def type_in(words):
        mind.learning.async_heard(replace(caller, words=words))

    await type_in("We call it one")
    await mind.restart()
    await type_in("We call it two")
    await mind.set(learning=False)
    await type_in("We call it three")
    await mind.wait(seconds=61)
    await mind.set(learning=True, auto_enabled=False)
    await type_in("We call it four")
    await mind.wait(seconds=61)
    assert not mind.specs

    await mind.set(auto_enabled=True)
    for words, script in (("five", lambda _: fail(400)), ("six", reflects(FACTS[0]))):
        api.script = script
        await type_in(words)
        await mind.wait(seconds=61)

    assert given(mind.specs[-1])["said"] == ["We call it four", "five", "six"]
    assert [(one.source, one.confirmed) for one in mind.memory.facts] == [(Face.TERMINAL, True)]


@pytest.mark.parametrize(
    ("language", "words", "plainly", "maybe"),
    [
        ("en", "Remember that Mia is allergic to nuts", True, True),
        ("en", "Thanks. Please remember: bins go out on Monday", True, True),
        ("en", "We call the floor lamp the beacon", True, True),
        ("en", "Don't forget that the cellar floods", True, True),
        ("en-GB", "The big lamp is the one by the sofa", False, True),
        ("en", "Dim the lights, I always read at this hour", False, True),
        ("en", "No, I meant the other one", False, True),
        ("en", "Do you remember where we keep the ladder?", False, False),
        ("en", "Remember to buy milk", False, False),
        ("en", "Turn on the light", False, False),
        ("en", "turn off every light in the kitchen please", False, False),
        ("en", "what is the temperature in the living room", False, False),
        ("en", "kitchen lights to fifty percent", False, False),
        ("de", "Merk dir, dass Mia keine Nüsse verträgt", True, True),
        ("de", "Kannst du dir das merken: Der Keller ist feucht", True, True),
        ("de", "Die Stehlampe heißt bei uns Leuchtturm", False, True),
        ("de", "Das Licht im Wohnzimmer auf fünfzig Prozent", False, False),
        ("de", "Schließe die Rollläden, es ist dunkel", False, False),
        ("de", "wie warm ist es im Bad", False, False),
        ("fr", "Allume la lumière du salon", False, False),
        ("fr", "Le soir nous aimons une lumière très douce au salon", False, True),
        ("fr", "Quelle est la température dans le salon en ce moment ?", False, False),
        ("zh-Hans", "打开客厅的灯", False, False),
        ("zh-Hans", "我们家晚上十点以后不喜欢开客厅的大灯", False, True),
    ],
)
def test_what_is_worth_a_run(language, words, plainly, maybe):
    assert (plainly_teaches(words), may_teach(words, language)) == (plainly, maybe)
