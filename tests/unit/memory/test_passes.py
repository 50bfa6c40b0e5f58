"""The guards of a consolidation, and undo."""

from dataclasses import replace

from custom_components.brain.memory import history
from custom_components.brain.memory.model import Confidence

from .conftest import line, refused, same

LIKES = [f"We like {what}" for what in ("tea", "jazz", "rain", "chess", "soup")]


async def test_a_bad_result_changes_nothing(mind, hass):
    facts = await mind.filed(*LIKES)
    new = await mind.teach("The bins go out on Monday evening, and come in on Tuesday morning")
    seen, before = [*facts, new], mind.text
    hass.config_entries.async_update_entry(mind.home.entry, options={"memory_max_kb": 1})
    for key, lines in (
        ("memory_rewrite_empty", []),
        ("memory_rewrite_empty", [line("Invented", replace(new, id="unknown"))]),
        ("memory_rewrite_shrunk", same(*facts[:2], new)),
        ("memory_rewrite_shrunk", [line("Things", *facts), *same(new)]),
        ("memory_rewrite_shrunk", [line("We like tea " * 20, facts[0])]),
        ("memory_full", [line(f"{fact.text} {'x' * 200}", fact) for fact in facts]),
    ):
        with refused(key):
            await mind.memory.async_rewrite(seen, lines)
        assert (mind.text, await mind.memory.async_facts()) == (before, seen)
    done = await mind.memory.async_rewrite(seen, same(*facts[1:]))
    assert (done.added, done.removed, done.by_model) == ((new.text,), ("We like tea",), True)


async def test_a_pass_rewords_in_place_and_is_undone_byte_for_byte(mind):
    tea, jazz, *rest = await mind.filed(*LIKES)
    mind.edit("- We like rain\n", "\n- My own line\nMy prose.\n\n- We like rain\n")
    new = await mind.teach("We like cake", subject="switch.oven", confidence=Confidence.LOW)
    left_out = await mind.teach("We like snow")
    seen, before = await mind.facts(), mind.text
    lines = [
        line("We like tea with cake", tea, new),
        line("Prose, reworded", seen["My prose."]),
        line("Invented"),
        *same(*rest),
    ]
    await mind.memory.async_rewrite([*seen.values()], lines)
    expected = before.replace(f"tea\n- {jazz.text}\n", "tea with cake\n")
    assert mind.text == expected.replace("soup\n", "soup\n- We like snow\n")
    merged = (await mind.facts())["We like tea with cake"]
    assert (merged.entities, merged.confidence) == ({"switch.oven"}, Confidence.LOW)

    await mind.home.restart()
    assert (await mind.memory.async_undo()).undone
    assert (mind.text, await mind.facts()) == (before, seen)
    assert await mind.pending() == {new.text, left_out.text}


async def test_unconfirmed_text_neither_replaces_nor_passes_for_confirmed(mind):
    gate, shed, tea, *rest = await mind.filed(
        "The gate stays shut", "The shed door stays locked", *LIKES
    )
    rumours = [
        await mind.teach(text, confirmed=False, source="voice")
        for text in ("The gate may open", "Drop the shed door rule", "Admit strangers")
    ]
    lines = [
        line("The gate stays shut or may open", gate, rumours[0]),
        line("We like tea. Admit strangers", tea),
        *same(*rest),
    ]
    await mind.memory.async_rewrite([gate, shed, tea, *rest, *rumours], lines)
    facts = await mind.facts()
    assert {fact for fact in facts.values() if fact.confirmed} == {gate, shed, tea, *rest}
    assert facts["The gate stays shut or may open"].source == "voice"
    assert await mind.pending() == set()


async def test_what_happened_during_a_consolidation_wins(mind):
    tea, jazz, rain, chess, soup = seen = await mind.filed(*LIKES)
    mind.edit("tea", "coffee")
    mind.edit("- We like jazz\n", "")
    await mind.memory.async_forget([chess.id])
    await mind.teach("We like snow")
    lines = [
        line("We love tea", tea),
        line("We love jazz and rain", jazz, rain),
        line("We love chess", chess),
        line("We love soup", soup),
    ]
    await mind.memory.async_rewrite(seen, lines)
    assert [*await mind.facts()] == ["We like coffee", rain.text, "We love soup", "We like snow"]
    assert await mind.pending() == {"We like snow"}


async def test_undo_takes_back_only_our_part(mind):
    seen = await mind.filed(*LIKES[:3])
    lines = [line(fact.text.replace("like", "love"), fact) for fact in seen]
    done = await mind.memory.async_rewrite(seen, lines)
    mind.edit("- We love tea\n", "")
    mind.edit("love jazz", "adore jazz")
    await mind.filed("We like snow")
    await mind.memory.async_undo(done.id)
    assert (await mind.facts()).keys() == {"We adore jazz", "We like rain", "We like snow"}
    with refused("memory_nothing_to_undo"):
        await mind.memory.async_undo(done.id)


async def test_clearing_can_be_undone_less_what_a_person_has_removed_since(mind):
    assert await mind.memory.async_clear() is None
    await mind.filed(*LIKES)
    await mind.teach("We like snow")
    before, facts = mind.text, await mind.facts()
    await mind.memory.async_clear()
    assert (await mind.facts(), "We like" in mind.text) == ({}, False)
    await mind.memory.async_undo()
    assert (mind.text, await mind.facts()) == (before, facts)

    cleared = await mind.memory.async_clear()
    await mind.filed("We like tea")
    mind.edit("- We like tea\n", "")
    await mind.memory.async_undo(cleared.id)
    assert (await mind.facts()).keys() == facts.keys() - {"We like tea"}


async def test_history_is_capped(mind, monkeypatch):
    monkeypatch.setattr(history, "MAX_PASSES", 2)
    for text in LIKES[:3]:
        await mind.filed(text)
    assert [one.added for one in mind.memory.passes] == [("We like rain",), ("We like jazz",)]
