"""The to-do list as the panel has it."""

import pytest
from syrupy.filters import props

from custom_components.brain.findings import chores

from ..home import TODO, Refused, automation


@pytest.fixture
def add(home, ws, freezer):
    async def add(text, **fields):
        freezer.tick(1)
        assert await ws("todo/add", text=text, **fields) == {"added": True}
        return list(home.runtime.chores.by_id)[-1]

    return add


async def summaries(home):
    return [item["summary"] for item in await home.todo_items()]


async def test_it_has_listed_findings_and_follows_the_entity(home, ws, subscribe, snapshot):
    await home.start(automation("dusk", "light.hall"))
    [finding] = await home.check()
    events = await subscribe("todo")
    assert await events() == [{"findings": [], "chores": []}]

    await ws("findings/answer", finding_id=finding["id"], answer="add_to_list")
    await home.call("todo.add_item", entity_id=TODO, item="Descale", due_date="2027-03-31")

    last = (await events())[-1]
    assert last == snapshot(exclude=props("id"))
    assert (last["findings"][0]["id"], last["chores"][0]["due"]) == (finding["id"], "2027-03-31")

    await home.call("todo.update_item", entity_id=TODO, item=finding["id"], status="completed")
    assert (await events())[-1]["findings"] == []


async def test_an_edit_sets_only_what_it_gives(home, ws, add):
    await home.start()
    await home.hass.config.async_set_time_zone("Europe/Berlin")
    key = await add(" Descale ", description="Citric acid", due="2027-03-31T18:00")
    assert await ws(
        "todo/add", text="Descale", description="Citric acid", due="2027-03-31T16:00Z"
    ) == {"added": False}

    await ws("todo/update", chore_id=key, done=True)
    await home.restart()
    [item] = await home.todo_items()
    assert (item["summary"], item["status"]) == ("Descale", "completed")
    assert (item["description"], item["due"]) == ("Citric acid", "2027-03-31T18:00:00+02:00")

    await ws("todo/update", chore_id=key, text="Rinse", description="", due=None)
    assert await home.todo_items() == [{"uid": key, "summary": "Rinse", "status": "completed"}]


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": "  "}, "todo_length"),
        ({"description": "x" * 5001}, "todo_length"),
        ({"due": "2027-02-30"}, "todo_due"),
        ({"due": "0001-01-01T00:00+14:00"}, "todo_due"),
        ({"chore_id": "other"}, "todo_gone"),
    ],
)
async def test_a_bad_edit_changes_nothing(home, ws, add, fields, error):
    await home.start()
    key = await add("Descale")
    before = await home.todo_items()

    with pytest.raises(Refused, match=error):
        await ws("todo/update", **{"chore_id": key, "done": True} | fields)

    assert await home.todo_items() == before


async def test_deleted_chores_come_back_in_their_places_once(home, ws, add):
    await home.start()
    first, _, third = [await add(text) for text in "abc"]
    await ws("todo/remove", chore_ids=[third, first])
    await add("d")
    assert await summaries(home) == ["b", "d"]

    await ws("todo/restore", chore_ids=[third, first])

    assert await summaries(home) == ["a", "b", "c", "d"]
    with pytest.raises(Refused, match="todo_gone"):
        await ws("todo/restore", chore_ids=[first])


async def test_a_chore_waits_for_room_to_come_back(home, ws, add, monkeypatch):
    monkeypatch.setattr(chores, "MAX_CHORES", 2)
    await home.start()
    first = await add("a")
    await ws("todo/remove", chore_ids=[first])
    second, _ = await add("b"), await add("c")

    with pytest.raises(Refused, match="todo_full"):
        await ws("todo/restore", chore_ids=[first])
    await ws("todo/remove", chore_ids=[second])
    await ws("todo/restore", chore_ids=[first])

    assert await summaries(home) == ["a", "c"]
