"""What a fact is about, who may hear of it, and how it is found."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.brain.memory.model import About, Section, Subject

from .conftest import FILE, line

VAULT = "lock.vault_1"


@pytest.fixture(autouse=True)
async def house(mind, hass):
    kitchen = ar.async_get(hass).async_create("Küche", aliases={"Kitchen"})
    registry = er.async_get(hass)
    for entity_id, name, more in (
        (VAULT, "Cellar Safe", {"aliases": ["Tresor"]}),
        ("light.hob", "Hob lamp", {"area_id": kitchen.id}),
        ("light.porch", "Front door light", {}),
        ("lock.front", "Front door", {}),
    ):
        domain, key = entity_id.split(".")
        registry.async_get_or_create(domain, "test", key, suggested_object_id=key)
        registry.async_update_entity(entity_id, **more)
        hass.states.async_set(entity_id, "on", {"friendly_name": name})
    hass.states.async_set("person.anna", "home", {"friendly_name": "Anna Berg"})
    hass.states.async_set("zone.home", "1", {"friendly_name": "Home"})


def lights(entity_id):
    return entity_id.startswith("light.")


def texts(facts):
    return [fact.text for fact in facts]


async def test_a_fact_about_a_hidden_entity_reaches_no_narrow_reader(mind, hass):
    hidden = [
        f"Oil {VAULT} monthly",
        "Oil the CELLAR-SAFE's hinge",
        "Oil the safe in the cellar weekly",
        "Der Tresor klemmt",
        "Der Tresorcode wechselt",
        "Der Cellarsafe ist alt",
        "The hob lamp shines on the Tresor",
        "The front door light goes on when the front door opens",
    ]
    visible = ["The front door light is dim", "Anna is home by six", "The kitchen is cold"]
    await mind.filed(*hidden, *visible)
    await mind.teach("Its code changes in May", subject="Tresor")
    async_expose_entity(hass, "conversation", "light.porch", True)
    memory = mind.memory
    assert len(await memory.async_facts()) == 12
    for found in (
        await memory.async_facts(lights),
        await memory.async_recall("", limit=50, can_see=lights),
        await memory.async_distillate(lights),
    ):
        assert set(texts(found)) == set(visible)
    assert await memory.async_recall("", subject=VAULT, can_see=lights) == []
    assert await memory.async_bearing_on("Tresor", max_bytes=999, can_see=lights) == []
    assert await memory.async_bearing_on("Tresor", max_bytes=999)
    await mind.home.settle()
    voice = mind.path.with_name("voice.md").read_text()
    assert set(voice.splitlines()) == {f"- {text}" for text in visible}


async def test_it_stays_hidden_however_it_is_reworded(mind):
    safe, tea = await mind.filed("The Tresor code changes in May", "We like tea")
    await mind.memory.async_rewrite(
        [safe, tea], [line("A code changes in May, over tea", safe, tea)]
    )
    assert await mind.facts(lights) == {}
    mind.edit("in May", "in June")
    mind.edit("## Household patterns\n", "## Tresor\n- Turn left first\n## Rest\n- Shoes off\n")
    mind.edit("## Entity nicknames\n", "- Cellar safe\n  - Then turn right\n")
    assert [*await mind.facts(lights)] == ["Shoes off"]


async def test_facts_follow_the_house(mind, hass):
    await mind.filed(f"Oil {VAULT}.", f"{VAULT}0 is another", "The wine fridge hums")
    await mind.teach(f"{VAULT} is heavy")
    er.async_get(hass).async_update_entity(VAULT, new_entity_id="lock.strongbox")
    await mind.home.settle()
    assert "- Oil lock.strongbox.\n" in mind.text
    facts = await mind.facts()
    for text in ("Oil lock.strongbox.", "lock.strongbox is heavy"):
        assert (facts[text].subject.id, facts[text].source) == ("lock.strongbox", "chat")
        assert facts[text].entities == {"lock.strongbox"}
    assert (await mind.facts(lights)).keys() == {f"{VAULT}0 is another", "The wine fridge hums"}

    hass.states.async_set("switch.wine", "on", {"friendly_name": "Wine fridge"})
    assert "The wine fridge hums" not in await mind.facts(lights)
    hass.states.async_set("fan.another", "on")
    await mind.home.wait(seconds=31)
    assert any("fan.another" in fact.entities for fact in mind.memory.facts)
    mind.home.write(FILE, "- The wine fridge hums\n- The wine fridge is full\n")
    hass.states.async_set("switch.wine", "on", {"friendly_name": "Cooler"})
    assert await mind.facts(lights) == {}


async def test_recall_by_words_and_subject(mind):
    lamp, room, anna, heat = await mind.filed(
        "light.hob flickers",
        "Die Kueche wird freitags geputzt",
        "Anna likes quiet mornings",
        "Heating stays off until October",
    )
    assert (room.subject.kind, anna.subject) == (About.AREA, Subject(About.PERSON, "person.anna"))
    recall = mind.memory.async_recall
    assert await recall("morning") == [anna]
    assert await recall("heat") == [heat]
    assert await recall("hob lamp") == [lamp, room]
    assert await recall("küchen") == [room, lamp]
    assert await recall("flicker", subject="Kitchen") == [lamp, room]
    assert await recall("", subject="light.hob") == [lamp]
    assert await recall("", subject="person.anna") == [anna]
    assert await recall("", subject="house") == [heat]
    assert await recall("", limit=2) == [heat, anna]
    assert await recall("zebra") == await recall("", subject="zebra") == []

    async def bearing(words, max_bytes=999, **more):
        return await mind.memory.async_bearing_on(words, max_bytes=max_bytes, **more)

    for words in ("hello", "Good, thank you", "Wie spät ist es?", "turn it off", ""):
        assert await bearing(words) == []
    assert await bearing("Turn on the hob lamp") == [lamp, room]
    assert await bearing("Turn on the hob lamp", max_bytes=30) == [lamp]
    assert await bearing("Turn on the hob lamp", skip={lamp.id}) == [room]
    assert await bearing("Is the heating on?") == [heat]


async def test_the_excerpt_and_the_distillate_keep_their_sizes(mind):
    await mind.filed(*(f"We like {'ü' * 100} {number}" for number in range(12)))
    await mind.filed("The pump hums", section=Section.DEVICES)
    await mind.teach("The bins go out every Monday")
    excerpt = await mind.memory.async_excerpt(430)
    assert [one.section for one in excerpt] == ["preferences", "devices", "patterns"]
    distillate = texts(await mind.memory.async_distillate())
    assert "The bins go out every Monday" in distillate
    await mind.home.settle()
    assert 1800 < mind.path.with_name("voice.md").stat().st_size <= 2048
