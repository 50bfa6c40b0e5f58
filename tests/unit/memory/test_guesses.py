"""Guesses."""

from datetime import timedelta

from custom_components.brain.memory.model import Lesson

from .conftest import line, refused


async def ask(mind, what):
    lesson = Lesson(text=f"We like {what}", source="study", confirmed=False)
    return await mind.home.runtime.guesses.async_ask(f"Do you like {what}?", lesson, "It seems so")


async def test_three_are_open_and_none_is_asked_twice(mind, freezer):
    await mind.teach("We like soup")
    assert await ask(mind, "soup") is None
    asked = [await ask(mind, what) for what in ("tea", "jazz", "rain")]
    assert await ask(mind, "snow") is None
    await mind.home.restart()
    guesses = mind.home.runtime.guesses
    assert (guesses.open, guesses.room) == (asked, 0)
    assert guesses.find("do you like JAZZ") == guesses.find(asked[1].id) == asked[1]

    await guesses.async_dismiss(asked[0].id)
    for days, waiting in ((6, asked[1:]), (2, asked), (7, asked[:1]), (7, [])):
        freezer.tick(timedelta(days=days))
        await mind.home.wait(seconds=1)
        assert guesses.open == waiting
    with refused("guess_unknown"):
        await guesses.async_answer(asked[0].id, yes=True)
    assert await ask(mind, "the Tea") is None
    assert await ask(mind, "snow")


async def test_answers_teach_and_can_be_taken_back(mind, freezer):
    guesses = mind.home.runtime.guesses
    tea, jazz, rain = [await ask(mind, what) for what in ("tea", "jazz", "rain")]
    await guesses.async_answer(tea.id, yes=True)
    await guesses.async_answer(jazz.id, yes=False, reason="only on Sundays")
    await guesses.async_answer(rain.id, yes=False)
    facts = await mind.memory.async_facts()
    assert [(one.text, one.source, one.confirmed) for one in facts] == [
        ("We like tea", "confirmed", True),
        ("The answer to “Do you like jazz?” is no: only on Sundays", "correction", True),
    ]
    await mind.memory.async_rewrite(facts, [line("Tea, and jazz on Sundays", *facts)])
    await guesses.async_take_back(tea.id)
    assert (guesses.open, [*await mind.facts()]) == ([tea], [facts[1].text])
    freezer.tick(timedelta(minutes=6))
    with refused("memory_too_late"):
        await guesses.async_take_back(jazz.id)


async def test_taking_back_a_yes_leaves_what_was_known_before(mind):
    guesses = mind.home.runtime.guesses
    rumours = await mind.filed("We like tea", confirmed=False, source="voice")
    guess = await ask(mind, "tea")
    await guesses.async_answer(guess.id, yes=True)
    assert "- We like tea\n" in mind.text
    await guesses.async_take_back(guess.id)
    assert await mind.memory.async_facts() == rumours
