"""A disk that is full or read-only."""

from contextlib import suppress
from functools import partial
import json

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
import pytest

from custom_components.brain.features.cards.sharing import files
from custom_components.brain.features.chat import scrollback
from custom_components.brain.features.healing.attempts import Attempt, Attempts
from custom_components.brain.findings.model import Answer
from custom_components.brain.memory import voice_file
from tests.support.faults import ROUNDS, dice
from tests.unit.home import TODO, Refused, automation

from .support import health, store_file, stored


async def refusal(request):
    with pytest.raises(HomeAssistantError) as caught:
        await request
    return caught.value.translation_key


def save(home, name, size=0):
    config = {"id": name, "description": "x" * size, "triggers": [], "actions": []}
    return home.call("brain.save_automation", config=config)


def texts(home, store, rows="chores"):
    return [row["text"] for row in stored(home, store)[rows]]


@pytest.mark.parametrize("fault", ["full", "read_only"])
async def test_nothing_unsaved_is_acknowledged_and_it_catches_up(disk, home, ws, fault):
    home.add_states("light.hall")
    await home.start(automation("dusk", "light.gone"))
    (finding,) = await home.check("auto.dead_ref")
    await home.call("brain.add_todo", text="Salt")
    await home.call("brain.add_memory", fact="We like tea")
    await home.wait(minutes=1)
    automations = (home.root / "automations.yaml").read_bytes()
    assert health(home) == ("ok", [])

    with getattr(disk, fault)():
        # The second is a repeat of what already waits, and is no more on the disk than the first.
        for _ in range(2):
            assert await refusal(home.call("brain.add_todo", text="Soap")) == "not_saved_yet"
        fact = home.call("brain.add_memory", fact="The pump is blue")
        assert await refusal(fact) == "memory_not_saved"
        assert await refusal(save(home, "dawn")) == "journal_unwritable"
        answer = home.runtime.findings.async_answer(finding["id"], "not_a_problem")
        assert await refusal(answer) == "not_saved_yet"
        with pytest.raises(Refused, match="not_saved_yet"):
            await ws("ideas/refuse", idea_id="lighting")
        attempts, now = Attempts(home.hass), dt_util.utcnow()
        assert await refusal(attempts.async_add(Attempt("id", now, "app", now))) == "not_saved_yet"

        assert await home.check("auto.dead_ref") == []
        await home.wait(minutes=1)
        assert health(home) == ("degraded", ["unsaved"])
        assert (texts(home, "chores"), disk.drafts()) == (["Salt"], [])

    await home.wait(minutes=1)
    assert health(home) == ("ok", [])
    assert texts(home, "chores") == ["Salt", "Soap"]
    assert texts(home, "memory", "facts") == ["We like tea"]
    assert len(stored(home, "findings")["corrections"]) == 1
    assert (attempts.made, store_file(home, "healing").exists()) == ([], False)
    assert (home.root / "automations.yaml").read_bytes() == automations


async def test_it_starts_on_a_full_disk_and_a_shutdown_saves_what_is_owed(disk, home):
    await home.start()
    with disk.full():
        await home.restart()
        assert await refusal(home.call("brain.add_todo", text="Soap")) == "not_saved_yet"

    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()

    assert texts(home, "chores") == ["Soap"]


async def test_with_little_room_each_request_is_kept_or_refused(disk, home):
    chance, kept = dice("room"), []
    await home.start()

    def on_disk():
        stores = json.dumps([stored(home, "chores"), stored(home, "memory")])
        return stores + (home.root / "automations.yaml").read_text()

    # From no room to plenty, so that a request runs out of it at each of its writes.
    for blocks in [0, *(chance.randrange(1, 8) for _ in range(3 * ROUNDS)), 200]:
        todo, fact, name = (f"{chance.getrandbits(64):x}" for _ in range(3))
        requests = [
            (todo, partial(home.call, "brain.add_todo", text=todo)),
            (fact, partial(home.call, "brain.add_memory", fact=f"{fact} {fact[::-1]}")),
            (name, partial(save, home, name, chance.randrange(2000))),
        ]
        with disk.full(blocks):
            for mark, request in chance.sample(requests, 3):
                with suppress(HomeAssistantError):
                    await request()
                    kept.append(mark)
                    assert mark in on_disk()
            await home.settle()
            assert disk.drafts() == []
        assert (name in on_disk()) == (name in kept)
        assert (name in kept) == any(
            state.attributes.get("id") == name for state in home.hass.states.async_all("automation")
        )
        assert blocks or not kept
    assert {todo, fact, name} <= set(kept)


def test_a_file_that_does_not_fit_leaves_no_draft(disk):
    # Larger than a file's buffer, so that the write itself fails and not the close.
    text = "x" * 100 * disk.BLOCK
    with disk.full(2):
        voice_file._write(disk.root / "voice.md", text)  # noqa: SLF001
        scrollback._write(disk.root / "chat.json", {"whole": text}, {})  # noqa: SLF001
        with pytest.raises(WriteError):
            files.write(disk.root, {"card.html": text})

        assert [path.name for path in disk.root.iterdir()] == ["filler"]


async def test_items_that_are_deleted_together_all_go_though_it_is_not_saved(disk, home):
    await home.start(automation("dusk", "light.gone") + automation("dawn", "light.lost"))
    for finding in await home.check("auto.dead_ref"):
        await home.runtime.findings.async_answer(finding["id"], Answer.ADD_TO_LIST)
    await home.call("brain.add_todo", text="Salt")
    items = [item["uid"] for item in await home.todo_items()]
    assert len(items) == 3

    with disk.full():
        deleting = home.call("todo.remove_item", entity_id=TODO, item=items)
        assert await refusal(deleting) == "not_saved_yet"
        assert await home.todo_items() == []
