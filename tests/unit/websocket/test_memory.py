"""The commands for the memory and the guesses."""

import pytest

from ..home import Refused
from ..knowing.conftest import LAMP, QUESTION, VAULT, furnish, guess, hint, known

FILE = ".brain/memory/memory.md"


@pytest.fixture
async def house(home):
    return await furnish(home)


async def test_a_taught_fact_is_sent_with_its_origin(house, ws, subscribe):
    events = await subscribe("memory")

    first, again = [await ws("memory/teach", text=LAMP) for _ in range(2)]

    assert (first["added"], again) == (True, {"fact_id": first["fact_id"], "added": False})
    now = (await events())[-1]
    [fact] = now["facts"]
    assert (fact["id"], fact["text"], fact["about"]) == (first["fact_id"], LAMP, "Reading lamp")
    assert (fact["source"], fact["confirmed"]) == ("person", True)
    assert (now["learns"], now["problem"]) == (False, None)


async def test_a_hint_is_confirmed_forgotten_and_put_back(house, ws):
    await hint(house, LAMP)
    [fact] = await house.runtime.memory.async_facts()

    await ws("memory/confirm", fact_id=fact.id)
    confirmed = await known(house)
    await ws("memory/forget", fact_ids=[fact.id])
    forgotten = await known(house)
    await ws("memory/put_back", fact_ids=[fact.id])

    assert (confirmed[LAMP][1], forgotten, await known(house)) == (True, {}, confirmed)


async def test_an_edit_keeps_what_was_filed_meanwhile(house, ws):
    await ws("memory/teach", text=LAMP)
    await ws("memory/consolidate")
    opened = await ws("memory/document")
    await ws("memory/teach", text=VAULT)
    await ws("memory/consolidate")

    text = opened["text"].replace("flickers", "hums")
    await ws("memory/edit", text=text, version=opened["version"])

    assert set(await known(house)) == {LAMP.replace("flickers", "hums"), VAULT}


async def test_a_pass_is_undone(house, ws):
    assert await ws("memory/consolidate") is None
    await ws("memory/teach", text=LAMP)
    filed = await ws("memory/consolidate")
    assert LAMP in (house.root / FILE).read_text()

    await ws("memory/undo", pass_id=filed["id"])

    assert LAMP not in (await ws("memory/document"))["text"]


@pytest.mark.parametrize(
    ("name", "fields", "error"),
    [
        ("memory/teach", {"text": " "}, "memory_fact_empty"),
        ("memory/teach", {"text": "long " * 1000}, "memory_fact_too_long"),
        ("memory/confirm", {"fact_id": "nope"}, "memory_fact_unknown"),
        ("memory/forget", {"fact_ids": ["nope"]}, "memory_fact_unknown"),
        ("memory/edit", {"text": "", "version": "nope"}, "memory_edit_outdated"),
        ("memory/undo", {"pass_id": "nope"}, "memory_nothing_to_undo"),
        ("memory/study", {}, "no_shim"),
        ("guesses/answer", {"guess_id": "nope", "answer": "yes"}, "guess_unknown"),
        ("guesses/answer", {"guess_id": "nope", "answer": "maybe"}, "invalid_format"),
    ],
)
async def test_bad_input_is_refused_and_loses_nothing(house, ws, name, fields, error):
    await ws("memory/teach", text=LAMP)
    await ws("memory/consolidate")

    with pytest.raises(Refused, match=error):
        await ws(name, **fields)

    assert set(await known(house)) == {LAMP}


@pytest.mark.parametrize(("answer", "facts"), [("yes", 1), ("dismiss", 0)])
async def test_an_answer_closes_a_guess_until_it_is_taken_back(house, ws, subscribe, answer, facts):
    await guess(house)
    events = await subscribe("guesses")
    [[asked]] = await events()

    await ws("guesses/answer", guess_id=asked["id"], answer=answer)
    assert (asked["question"], await events(), len(await known(house))) == (QUESTION, [[]], facts)

    await ws("guesses/take_back", guess_id=asked["id"])
    assert (await events(), await known(house)) == ([[asked]], {})


async def test_a_pass_whose_facts_are_forgotten_is_not_listed(house, ws, subscribe):
    taught = await ws("memory/teach", text=LAMP)
    await ws("memory/consolidate")
    events = await subscribe("memory")

    await ws("memory/forget", fact_ids=[taught["fact_id"]])

    before, *_, after = await events()
    assert ([one["added"] for one in before["passes"]], after["passes"]) == ([[LAMP]], [])


async def test_a_fact_names_what_keeps_it_from_voice(house, ws, subscribe):
    for text in (LAMP, VAULT):
        await ws("memory/teach", text=text)

    now = (await (await subscribe("memory"))())[-1]

    unexposed = {one["text"]: one["unexposed"] for one in now["facts"]}
    assert unexposed == {LAMP: [], VAULT: ["lock.vault"]}
