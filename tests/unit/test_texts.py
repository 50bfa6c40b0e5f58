"""Dates in sentences."""

from datetime import UTC, date, datetime

from custom_components.brain.base.texts import Message, day, day_and_time


async def test_a_date_is_on_the_houses_clock_and_worded_when_it_is_shown(home):
    await home.start()
    texts = home.runtime.texts
    await home.hass.config.async_set_time_zone("Europe/Berlin")
    stored = day_and_time(datetime(2027, 2, 28, 23, 5, tzinfo=UTC)).to_stored()
    firsts = [date(2027, month, 1) for month in range(1, 13)]

    assert [texts.say(day(one)) for one in firsts] == [f"1 {one:%B} 2027" for one in firsts]
    assert texts.say(Message.from_stored(stored)) == "1 March 2027, 00:05"
    await texts.async_load("de")
    assert texts.say(Message.from_stored(stored)) == "1. März 2027, 00:05"
