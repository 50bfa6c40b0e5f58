"""The ask bar and the ideas."""

import pytest

from custom_components.brain.base.run import Priority
from tests.support.cards import is_routing, reply
from tests.support.scripted_api import hang, structured
from tests.unit.home import Refused

from .conftest import ROOM

WEEK = {"days": 7, "minutes": 1}


def idea(name, question, *entities):
    return {"name": name, "question": question, "evidence": "Seen.", "entities": entities or [ROOM]}


DAMP = idea("Damp", "Does airing the cellar lower its damp?")


async def test_a_sentence_goes_down_its_route_in_the_persons_words(desk, home, ws, api):
    await desk.start()
    runtime = home.runtime

    async def ask(sentence, route, answer=None):
        api.script = lambda request: (
            structured({"route": route}) if is_routing(request) else answer or hang()
        )
        routed = await ws("cards/ask", sentence=sentence)
        await desk.wait()
        return routed

    assert (await ask("Bello is the dog", "fact"))["id"] == runtime.memory.facts[0].id
    assert (runtime.memory.facts[0].text, api.requests[0].tool_names) == (
        "Bello is the dog",
        ["StructuredOutput"],
    )
    assert await ask("Bello is the dog", "fact") == {"route": "fact", "id": None}
    await ask("Learn the pond", "study")
    assert runtime.learning.studying == "Learn the pond"
    assert runtime.proposals.board.get((await ask("Lock up at ten", "rule"))["id"])
    assert desk.deck.cards == []

    because = {"title": "The hall light", "summary": "A cat.", "entities": []}
    assert (await ask("Why?", "explanation", structured(because)))["id"] == desk.card.id
    assert (desk.card.explains, desk.card.current.summary) == (True, "A cat.")
    assert (await ask("Hm", "nonsense", structured(reply())))["route"] == "card"
    assert (desk.card.question, desk.card.recurring) == ("Hm", False)


async def test_a_new_house_has_no_card_and_is_offered_what_it_has_entities_for(desk, ws, subscribe):
    await desk.start()
    events = await subscribe("ideas")

    async def offered():
        await desk.wait()
        while not (heard := await events()):
            pass
        return [one["id"] for one in heard[-1]["starters"]]

    at_first = await offered()
    assert "climate" in at_first
    assert "media" not in at_first
    await desk.wait(**WEEK)
    assert (desk.deck.cards, desk.specs) == ([], [])
    await ws("ideas/refuse", idea_id="climate")
    assert "climate" not in await offered()
    with pytest.raises(Refused, match="idea_gone"):
        await ws("ideas/accept", idea_id="climate")
    await ws("ideas/put_back", idea_id="climate")
    assert await offered() == at_first
    await ws("ideas/accept", idea_id="climate")
    assert "climate" not in await offered()
    assert (desk.card.id, desk.card.recurring, desk.failure) == ("climate", True, None)


async def test_ideas_are_checked_and_a_refusal_lasts(desk, home, ws):
    await desk.start()

    async def look(*ideas):
        desk.says({"ideas": ideas})
        await ws("ideas/look")
        await desk.wait()
        return {one.name: one.id for one in home.runtime.ideas.board.open.values()}

    first = await look(DAMP)
    assert await look(idea("Heat", "Warm?"), idea("Sauna", "Hot?", "sensor.sauna")) == first
    assert home.runtime.ideas.board.error.translation_key == "reply_unknown_id"
    await ws("ideas/refuse", idea_id=first["Damp"])
    await desk.restart()

    again = idea("Cellar", "Is the cellar less damp after airing?")
    second = await look(DAMP, again, idea("Heat", "Warm?"))
    assert list(second) == ["Heat"]
    assert desk.given["refused"] == [DAMP["question"]]
    desk.says(reply())
    await ws("ideas/accept", idea_id=second["Heat"])
    await desk.wait()
    assert (desk.card.question, desk.card.recurring) == ("Warm?", True)
    assert await look(idea("Heat", "Warm?")) == {}


async def test_after_a_press_claude_looks_weekly_if_the_house_has_changed(desk, home, ws):
    await desk.start()
    desk.says({"ideas": []})
    await ws("ideas/look")
    await desk.wait()

    await desk.wait(**WEEK)
    assert len(desk.specs) == 1
    home.add_states("switch.pump")
    await desk.wait(**WEEK)
    assert [spec.priority for spec in desk.specs] == [Priority.PRESSED, Priority.SCHEDULED]
