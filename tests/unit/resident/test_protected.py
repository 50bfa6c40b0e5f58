"""A protected front door that people turn by key."""

import pytest

from custom_components.brain.base.texts import Texts
from custom_components.brain.features.resident.senses.states import WORDED
from custom_components.brain.findings.model import Answer

from ..test_consistency import EN


@pytest.fixture
async def empty(flat):
    flat.set("person.mia", "not_home")
    flat.set("lock.front", "locked")
    flat.set("switch.pump", "on")
    await flat.start(
        with_claude=False,
        protected_entities=["lock.front", "switch.pump"],
        findings_notify_min_severity="critical",
    )
    await flat.wait(seconds=1)
    return flat


async def turn(flat, state="unlocked"):
    flat.set("lock.front", state)
    await flat.wait(minutes=3)
    flat.set("lock.front", "locked")


@pytest.mark.parametrize(
    ("state", "minutes", "stands"), [("unlocked", 4, 0), ("unlocked", 9, 1), ("jammed", 4, 1)]
)
async def test_a_phone_that_comes_home_late_clears_the_warning(
    empty, owner, state, minutes, stands
):
    await turn(empty, state)
    assert len(owner.waiting) == 1

    await empty.wait(minutes=minutes)
    empty.set("person.mia", "home")
    await empty.wait(minutes=1)

    assert len(owner.waiting) == stands


async def test_only_a_door_of_an_empty_house_passes_the_highest_floor(empty, owner):
    empty.set("switch.pump", "off")
    await empty.wait(minutes=3)
    assert (len(owner.waiting), owner.received) == (1, [])

    await turn(empty)

    assert [one.report.urgent for one in owner.waiting if "lock" in one.report.entity_id] == [True]
    assert len(owner.received) == 1


async def test_an_unanswered_warning_does_not_swallow_the_next(empty, owner):
    for wait in ({"minutes": 20}, {"hours": 7}):
        await turn(empty)
        await empty.wait(**wait)
    sent = len(owner.received)

    await turn(empty)

    assert (len(owner.waiting), len(owner.received)) == (1, sent + 1)
    assert (
        "on 12 January 2027, 12:05.\nIt also happened on 12 January 2027, 12:28."
        in owner.received[-1]["message"]
    )


@pytest.mark.parametrize(("answered", "severity"), [(False, "critical"), (True, "warning")])
async def test_a_milder_time_does_not_lower_what_is_unanswered(empty, owner, answered, severity):
    await turn(empty, "jammed")
    (filed,) = owner.waiting
    if answered:
        await empty.findings.async_answer(filed.id, Answer.DISMISS)
    empty.set("person.mia", "home")
    await empty.wait(minutes=30)

    await turn(empty, "jammed")

    assert filed.report.severity == "critical"
    assert [(one.report.severity, len(one.report.items)) for one in owner.waiting] == [
        (severity, 2)
    ]


async def test_a_change_just_before_a_shutdown_is_judged(empty, owner):
    findings = empty.findings
    empty.set("lock.front", "unlocked")
    await empty.wait(seconds=30)
    assert owner.waiting == []

    await empty.hass.async_stop()

    assert [one.source for one in findings.records.findings.values()] == ["resident:protected"]


async def test_states_are_said_in_the_language_of_the_reader(empty, owner):
    await turn(empty)
    await (german := Texts(empty.hass)).async_load("de")

    told = owner.waiting[0].describe(german)
    assert "von „abgeschlossen“ auf „aufgeschlossen“" in told["detail"]
    assert {f"signal_state_{state}" for state in WORDED} <= set(EN["common"])


async def test_overriding_something_protected_is_not_filed_again_once_answered(flat, owner):
    await flat.start(protected_entities=["light.hall"])
    await flat.overrule(times=3)
    await flat.wait()
    (filed,) = owner.waiting
    await flat.findings.async_answer(filed.id, Answer.NOT_A_PROBLEM)

    await flat.overrule()
    await flat.wait()

    assert owner.waiting == []
    assert "lately answered" in (await flat.why("light.hall"))["settled"]
