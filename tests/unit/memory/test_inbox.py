"""Teaching, filing and forgetting."""

import asyncio
from datetime import timedelta

from homeassistant.core import Context
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.memory import inbox
from custom_components.brain.memory.model import Lesson, Section
from custom_components.brain.memory.telling import told

from .conftest import Mind, refused


async def test_a_fact_is_saved_announced_once_and_filed(mind, hass, hass_storage):
    assert not mind.path.parent.exists()
    assert "brain.memory" not in hass_storage
    events, context = async_capture_events(hass, "brain_learned"), Context()
    lesson = Lesson(text="## We like\nit\0 quiet", source="chat", confirmed=True)
    fact = await mind.memory.async_teach(lesson, context)
    assert (await mind.teach("we like it quiet!")).id == fact.id
    await mind.home.restart()
    assert await mind.memory.async_recall("quiet") == [fact]

    assert (await mind.memory.async_file()).added == ("We like it quiet",)
    assert "## Preferences\n- We like it quiet\n" in mind.text
    assert await mind.memory.async_file() is None
    await mind.memory.async_forget([fact.id])
    await mind.home.settle()
    assert "quiet" not in mind.text + str(hass_storage["brain.memory"])
    assert [one.data["message"] for one in events] == [
        "learned: We like it quiet",
        "forgot: We like it quiet",
    ]
    assert (events[0].context, events[0].data["source"]) == (context, "chat")


async def test_a_forgetting_can_be_put_back_for_five_minutes(mind, freezer):
    first, second = await mind.filed("We like tea", "We like jazz")
    before = mind.text
    with refused("memory_fact_unknown"):
        await mind.memory.async_forget([first.id, "nothing"])
    await mind.memory.async_forget([first.id])
    await mind.memory.async_put_back([first.id])
    assert (mind.text, await mind.memory.async_facts()) == (before, [first, second])
    await mind.memory.async_forget([first.id])
    freezer.tick(timedelta(minutes=6))
    with refused("memory_too_late"):
        await mind.memory.async_put_back([first.id])


async def test_only_a_confirmed_repeat_changes_trust(mind):
    [rumour] = await mind.filed("The cat sleeps inside", confirmed=False, source="voice")
    assert told(rumour) == {"text": "The cat sleeps inside", "unconfirmed": True}
    assert "- The cat sleeps inside _(unconfirmed)_\n" in mind.text
    fact = await mind.teach("Our cat sleeps inside.")
    assert (fact.id, fact.source, told(fact)) == (rumour.id, "chat", {"text": rumour.text})
    assert "- The cat sleeps inside\n" in mind.text
    again = await mind.teach(
        "the cat sleeps inside", confirmed=False, subject="lock.x", health=True
    )
    assert again == fact


async def test_bad_text_is_refused_and_a_secret_is_not_stored(mind, hass_storage):
    mind.home.write("secrets.yaml", "wifi: correct-horse")
    with refused("memory_fact_empty"):
        await mind.teach(" \n# ")
    with refused("memory_fact_too_long"):
        await mind.teach("x" * 501)
    await mind.filed("x" * 500, "The wifi is correct-horse")
    assert "The wifi is [secret]" in mind.text
    mind.edit("## Device notes\n", "## Device notes\n- The router takes correct-horse\n")
    assert "The router takes [secret]" in await mind.facts()
    assert "correct-horse" not in str(hass_storage["brain.memory"])


async def test_the_unconfirmed_cannot_fill_the_inbox(mind, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_PENDING", 4)
    monkeypatch.setattr(inbox, "MAX_PENDING_UNCONFIRMED", 2)
    await asyncio.gather(*(mind.teach(f"Rumour {n}", confirmed=False) for n in range(2)))
    with refused("memory_inbox_full"):
        await mind.teach("Rumour 3", confirmed=False)
    await asyncio.gather(*(mind.teach(f"Truth {n}") for n in range(2)))
    with refused("memory_inbox_full"):
        await mind.teach("Truth 3")
    assert len(await mind.pending()) == 4


async def test_what_fits_is_filed_in_the_language_of_the_house(home, hass):
    hass.config.language = "de"
    await home.start(options={"memory_max_kb": 1})
    mind = Mind(home)
    await mind.teach("a" * 400, confirmed=False)
    await mind.filed("b" * 400, section=Section.DEVICES)
    assert await mind.pending() == {"a" * 400}
    with refused("memory_full"):
        await mind.memory.async_file()
    hass.config_entries.async_update_entry(home.entry, options={"memory_max_kb": 2})
    await mind.memory.async_file()
    assert f"## Vorlieben\n- {'a' * 400} _(unbestätigt)_\n" in mind.text


async def test_a_health_fact_lapses(mind, freezer):
    await mind.filed("The pump rattles", health=True)
    await mind.filed("The pump is blue")
    freezer.tick(timedelta(days=29))
    assert len(await mind.facts()) == 2
    freezer.tick(timedelta(days=1))
    assert [*await mind.facts()] == ["The pump is blue"]
    assert "rattles" not in mind.text


async def test_a_failed_save_is_not_acknowledged(mind, monkeypatch):
    await mind.teach("We like tea")

    async def disk_full(*_):
        raise WriteError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "_async_write_data", disk_full)
        with refused("memory_not_saved"):
            await mind.teach("We like jazz")
        with refused("memory_not_saved"):
            await mind.memory.async_file()
    assert await mind.pending() == {"We like tea"}
    assert not mind.path.exists()
