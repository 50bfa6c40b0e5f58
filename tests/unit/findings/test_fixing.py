"""A fix from its preview to its undo."""

from datetime import timedelta

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from ..home import Refused, automation

BROKEN = "# Evenings\n" + automation("dusk", "light.hall")
MENDED = BROKEN.replace("light.hall", "light.landing")


@pytest.fixture
def changed(hass):
    return async_capture_events(hass, "brain_change")


@pytest.fixture
async def key(home, events):
    registry = er.async_get(home.hass)
    registry.async_get_or_create("light", "lamps", "1", suggested_object_id="hall")
    await home.start(BROKEN, load=["repairs"])
    registry.async_update_entity("light.hall", new_entity_id="light.landing")
    home.add_states("light.landing")
    [finding] = await home.check()
    assert finding["fix"] == "Use the new entity id"
    return finding["id"]


@pytest.fixture
def apply(ws, key):
    async def apply():
        preview = await ws("fix/preview", finding_id=key)
        return await ws("fix/apply", finding_id=key, digest=preview["digest"])

    return apply


def text(home):
    return (home.root / "automations.yaml").read_text()


async def statuses(ws):
    return [one["status"] for one in (await ws("findings/list"))["findings"]]


async def test_in_repairs(home, key, repair, events, changed):
    issue = f"finding_{key}"
    shown = (await repair(issue, "fix"))["description_placeholders"]
    assert "light.landing" in shown["diff"].replace("\n+↪", "")
    assert (shown["undo"], text(home), changed) == ("You can undo this.", BROKEN, [])

    assert (await repair(issue, "fix", "apply", "undo"))["reason"] == "undone"
    assert (text(home), home.open_count) == (BROKEN, 1)

    assert (await repair(issue, "fix", "apply", "got_it"))["type"] == "create_entry"
    assert (text(home), home.open_count, home.runtime.findings.get(key)) == (MENDED, 0, None)
    assert [event.data["ending"] for event in events["case_ended"]] == ["fixed", "fixed"]
    assert events["finding"][0].data["fixable"] is True


async def test_it_fires_brain_change_once_and_waits_a_week_to_be_seen(
    home, key, apply, ws, changed, freezer, hass_admin_user
):
    result = await apply()
    await home.restart()

    [event] = changed
    assert result["outcome"] == "held"
    assert (event.data["case_id"], event.data["entity_id"]) == (key, "automation.dusk")
    assert event.data["change_id"] == result["change_id"]
    assert event.context.user_id == hass_admin_user.id
    assert await statuses(ws) == ["fixed"]

    freezer.tick(timedelta(days=7, minutes=1))
    await home.wait()
    assert home.runtime.findings.get(key) is None


async def test_undoing_its_change_brings_the_finding_back(home, key, apply):
    await home.call("brain.undo", change_id=(await apply())["change_id"])

    assert ([one["id"] for one in await home.check()], text(home)) == ([key], BROKEN)


async def test_only_what_was_previewed_is_applied(home, key, ws, changed):
    preview = await ws("fix/preview", finding_id=key)
    await home.set_automations(BROKEN + automation("dawn", "light.hall"))

    with pytest.raises(Refused, match="fix_outdated"):
        await ws("fix/apply", finding_id=key, digest=preview["digest"])

    assert ("landing" in text(home), await statuses(ws), changed) == (False, ["open"] * 2, [])


async def test_a_fix_that_mends_a_part_leaves_the_rest_open(home, key, apply, ws):
    await home.set_automations(automation("dusk", "[light.hall, switch.nowhere]"))

    assert (await apply())["outcome"] == "partly"

    assert await home.missing() == {"switch.nowhere"}
    with pytest.raises(Refused, match="no_fix"):
        await apply()
    await ws("fix/undo", finding_id=key)
    assert await home.missing() == {"light.hall", "switch.nowhere"}


async def test_a_fix_that_fails_says_why_and_can_be_tried_again(home, key, apply, ws, changed):
    (home.root / ".brain").mkdir(exist_ok=True)
    (in_the_way := home.root / ".brain/journal").touch()

    with pytest.raises(Refused):
        await apply()

    assert (text(home), await statuses(ws), home.open_count, changed) == (BROKEN, ["failed"], 1, [])
    assert home.runtime.findings.get(key).note.key == "fix_failed"
    in_the_way.unlink()
    assert (await apply())["outcome"] == "held"


async def test_there_is_nothing_to_undo_before_a_fix(key, ws):
    with pytest.raises(Refused, match="fix_not_undoable"):
        await ws("fix/undo", finding_id=key)
