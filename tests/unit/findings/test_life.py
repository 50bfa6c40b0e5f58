"""The life of a finding, through the doors that people use."""

from datetime import timedelta

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.brain.checks.registry import CHECKS, Check
from custom_components.brain.findings import records

from ..home import SENSOR, TODO, automation

TITLE = "Automation “dusk” refers to something that is missing"


@pytest.fixture
async def finding(home, events):
    await home.start(automation("dusk", "light.hall"), load=["repairs"])
    [finding] = await home.check()
    return finding


@pytest.fixture
def answer(home, repair):
    """Return what answers the only entry in Repairs."""
    return lambda *steps: repair(*issues(home), *steps)


def issues(home):
    registry = ir.async_get(home.hass)
    return {key: issue for (domain, key), issue in registry.issues.items() if domain == "brain"}


def endings(events):
    return [event.data["ending"] for event in events["case_ended"]]


async def test_a_finding_shows_everywhere(home, finding, events, snapshot):
    assert finding == {
        "id": finding["id"],
        "source": "check:auto.dead_ref",
        "severity": "serious",
        "status": "open",
        "title": TITLE,
        "detail": "Entity light.hall (automations.yaml:6) does not exist.",
        "entity_id": "automation.dusk",
        "entities": [],
        "dependents": [],
        "missing": ["light.hall"],
        "link": "/config/automation/edit/dusk",
        "fix": None,
        "locations": [{"file": "automations.yaml", "line": 6}],
    }
    sensor = home.hass.states.get(SENSOR)
    assert (sensor.state, sensor.attributes["serious"], sensor.attributes["info"]) == ("1", 1, 0)
    assert (sensor.attributes["findings"], sensor.attributes["newest"]) == ([TITLE], TITLE)
    assert [item["summary"] for item in await home.todo_items()] == [TITLE]
    [issue] = issues(home).values()
    assert (issue.severity, issue.translation_placeholders["title"]) == ("error", TITLE)
    assert issue.translation_placeholders["detail"].endswith("](/config/automation/edit/dusk)")
    [found], [case] = events["finding"], events["case"]
    assert found.data["ts"] == case.data["case_id"] == finding["id"]
    assert found.data["finding"] == found.data["text"] == case.data["claim"] == TITLE
    assert [found.data, case.data] == snapshot


async def test_it_is_announced_once_whatever_moves(home, finding, events):
    await home.set_automations("# a new line\n" + automation("dusk", "[light.hall, light.loft]"))
    await home.restart()

    [again] = await home.check()

    assert (again["id"], again["locations"][0]["line"]) == (finding["id"], 7)
    assert [len(fired) for fired in events.values()] == [1, 1, 0]


async def test_it_clears_by_itself(home, finding, events):
    home.add_states("light.hall")
    await home.wait(seconds=5)

    assert (home.open_count, await home.todo_items(), issues(home)) == (0, [], {})
    assert endings(events) == ["cleared"]


@pytest.mark.parametrize(("scene", "days"), [(False, 1), (True, 3)])
async def test_dismissing_snoozes_it_silently(home, answer, events, freezer, scene, days):
    if scene:
        home.write("scenes.yaml", "- {id: s, name: S, entities: {light.hall: 'on'}}")
    await home.start("[]" if scene else automation("dusk", "light.hall"), load=["repairs"])

    await answer("dismiss")
    await home.restart()
    freezer.tick(timedelta(days=days, minutes=-1))
    await home.wait()
    assert (home.open_count, await home.check(), await home.todo_items()) == (0, [], [])
    assert issues(home) == {}

    freezer.tick(timedelta(minutes=2))
    await home.wait()
    assert (home.open_count, len(issues(home))) == (1, 1)
    assert [len(fired) for fired in events.values()] == [1, 1, 0]


async def test_not_a_problem_lasts_until_something_else_is_missing(home, finding, answer, events):
    refused = await answer("not_a_problem", {"reason": "x" * 501})
    assert refused["errors"] == {"reason": "correction_reason"}
    await answer("not_a_problem", {"reason": " Only at Christmas "})
    await home.restart()

    assert await home.check() == []
    assert home.runtime.findings.records.ledger[finding["id"]].reason == "Only at Christmas"

    await home.set_automations(automation("dusk", "[light.hall, light.loft]"))
    assert len(await home.check()) == 1
    await home.set_automations(automation("dusk", "light.hall"))
    assert await home.check() == []
    assert await home.check() == []
    assert endings(events) == ["not_a_problem", "cleared"]


async def test_a_fixed_finding_returns_if_it_is_still_there(home, finding, answer, events):
    await answer("fixed")
    assert (home.open_count, endings(events)) == (0, ["fixed"])

    assert [one["id"] for one in await home.check()] == [finding["id"]]
    assert len(events["case"]) == 2


async def test_a_listed_finding_stays_on_the_list_until_it_clears(home, finding, answer, events):
    await answer("add_to_list")
    assert (await home.check(), issues(home), len(await home.todo_items())) == ([], {}, 1)

    home.add_states("light.hall")
    await home.check()

    assert (await home.todo_items(), endings(events)) == ([], ["listed"])


@pytest.mark.parametrize("given", ["dismiss", "add_to_list"])
async def test_a_further_fault_reopens_an_answered_finding(home, finding, answer, events, given):
    await answer(given)

    await home.set_automations(automation("dusk", "[light.hall, lock.door]"))

    assert await home.missing() == {"light.hall", "lock.door"}
    assert len(events["finding"]) == 2


async def test_check_again(home, finding, answer):
    assert (await answer("check_again"))["reason"] == "still_there"
    home.add_states("light.hall")

    assert (await answer("check_again"))["reason"] == "cleared"
    assert issues(home) == {}


async def test_the_to_do_list_answers_too(home, finding, events):
    item = {"entity_id": TODO, "item": finding["id"]}
    with pytest.raises(ServiceValidationError, match="cannot be edited"):
        await home.call("todo.update_item", **item, rename="Something else")

    await home.call("todo.update_item", **item, status="completed")
    await home.check()
    await home.call("todo.remove_item", **item)

    assert await home.check() == []
    assert endings(events) == ["fixed", "not_a_problem"]


async def test_only_an_admin_answers_on_the_to_do_list(
    home, finding, hass_admin_user, hass_read_only_user
):
    hass_read_only_user.mock_policy({"entities": True})
    await home.call("brain.add_todo", text="Salt")
    theirs = {"entity_id": TODO, "user": hass_read_only_user}
    with pytest.raises(ServiceValidationError, match="administrator"):
        await home.call("todo.update_item", **theirs, item=finding["id"], status="completed")
    with pytest.raises(ServiceValidationError, match="administrator"):
        await home.call("todo.remove_item", **theirs, item=["Salt", finding["id"]])
    assert len(await home.todo_items()) == 2

    await home.call("todo.remove_item", **theirs, item="Salt")
    await home.call("todo.remove_item", entity_id=TODO, item=finding["id"], user=hass_admin_user)
    assert await home.todo_items() == []


async def test_chores_are_kept_once_and_survive_a_restart(home, hass_read_only_user):
    await home.start()
    for _ in range(2):
        await home.call(
            "brain.add_todo", text=" Bleed the <b>radiators</b> ", user=hass_read_only_user
        )
    await home.call("todo.add_item", entity_id=TODO, item="Salt", due_date="2027-01-02")
    await home.call("todo.add_item", entity_id=TODO, item="Mistake")
    await home.call("todo.update_item", entity_id=TODO, item="Salt", status="completed")
    await home.call("todo.remove_item", entity_id=TODO, item="Mistake")
    for text in ("  ", "x" * 501):
        with pytest.raises(ServiceValidationError, match="1 to 500 characters"):
            await home.call("brain.add_todo", text=text)

    await home.restart()

    assert [(i["summary"], i["status"], i.get("due")) for i in await home.todo_items()] == [
        ("Bleed the <b>radiators</b>", "needs_action", None),
        ("Salt", "completed", "2027-01-02"),
    ]


async def test_names_stay_text_in_markdown(home):
    await home.start(automation("dusk", "all, area_id: '![x](/y) <b> {title} _a_'"))

    [issue] = issues(home).values()

    assert issue.translation_placeholders["detail"].startswith(
        r"Area \!\[x\](/y) \<b\> {title} \_a\_ ("
    )


async def test_a_check_that_raises_clears_nothing_and_stops_no_other(home, finding, monkeypatch):
    def broken(house):
        raise KeyError

    monkeypatch.setitem(CHECKS, "auto.dead_ref", Check("auto.dead_ref", frozenset(), (), broken))
    await home.set_automations(automation("dusk", "all", action="notify.gone"))

    result = await home.call("brain.check", response=True)

    assert result["failed"] == {"auto.dead_ref": "KeyError"}
    assert [one["missing"] for one in result["findings"]] == [["light.hall"], ["notify.gone"]]


async def test_the_ledger_forgets_history_but_no_answer(home, finding, answer, monkeypatch):
    monkeypatch.setattr(records, "MAX_LEDGER", 2)
    await answer("not_a_problem", {})
    for name in "abcde":
        await home.set_automations(automation(name, "light.hall"))
        await home.check()

    ledger = home.runtime.findings.records.ledger.values()

    assert [line.finding.report.subject for line in ledger] == ["automation:c", "automation:d"]
    await home.set_automations(automation("dusk", "light.hall"))
    assert await home.check() == []
