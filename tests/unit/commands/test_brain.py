"""`brain findings`, `check` and `undo`."""

from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.base.shell import Remark

from ..home import automation
from .conftest import UNATTENDED


async def renamed(home, sh, entity="light.a", text=None, **start):
    """Start with a finding that has a fix, and return its id."""
    registry, (domain, name) = er.async_get(home.hass), entity.split(".")
    registry.async_get_or_create(domain, "hue", name, suggested_object_id=name)
    await home.start(text or automation("hall", entity), **start)
    registry.async_update_entity(entity, new_entity_id=f"{domain}.new")
    await home.settle()
    (finding,) = [one for one in (await sh.json("brain check"))["findings"] if one["missing"]]
    return finding["id"]


def automations(home):
    return (home.root / "automations.yaml").read_text()


def status(home, key):
    return (finding := home.runtime.findings.get(key)) and finding.status


async def test_a_fix_is_previewed_applied_undone_and_acknowledged(home, sh):
    key = await renamed(home, sh)
    before = automations(home)

    assert f"brain findings fix {key[:8]}" in await sh.text("brain findings list", columns=100)
    assert "light.new" in await sh.text(f"brain findings fix {key[:4]}")
    assert automations(home) == before

    applied = await sh.json(f"brain findings apply {key}")
    entry = home.runtime.changes.journal.entries[applied["change_id"]]
    assert (automations(home), status(home, key)) == (before.replace("t.a}", "t.new}"), "fixed")
    assert (entry.caller.face, entry.origin) == (Face.TERMINAL, None)

    await sh.text(f"brain findings undo {key}")
    assert (automations(home), status(home, key)) == (before, "open")

    assert await sh.error(f"brain findings ack {key}") == "answer_does_not_fit"
    await sh.text(f"brain findings apply {key}")
    await sh.text(f"brain findings ack {key}")
    assert status(home, key) is None


async def test_a_fix_and_an_answer_pass_the_guard(home, sh):
    key = await renamed(home, sh)
    before = automations(home)

    for verb in ("apply", "done", "wrong", "snooze"):
        text = f"brain findings {verb} {key}"
        assert await sh.error(text, blocked=("brain.*",)) == "blocked"
        assert await sh.error(text, read_only=True) == "read_only"
        assert await sh.error(text, **UNATTENDED) == "gate_unreachable"
    assert await sh.error("brain check", blocked=("brain.*",)) == "blocked"
    assert (automations(home), status(home, key)) == (before, "open")


async def test_a_fix_of_what_is_protected_is_for_the_panel(home, sh):
    key = await renamed(home, sh, options={"protected_entities": ["light.*"]})

    assert await sh.error(f"brain findings apply {key}") == "protected"
    assert status(home, key) == "open"
    assert await home.runtime.fixer.async_apply(key, Context(), None) == "held"


async def test_a_fix_that_is_held_stays_held(home, sh):
    text = automation("hall", "light.a") + "    - action: brain.check\n"
    key = await renamed(home, sh, text=text)

    assert (await sh.json(f"brain findings fix {key}"))["held"]
    assert (await sh(f"brain findings apply {key}")).code == 3
    (held,) = home.runtime.changes.held()
    assert await sh.error(f"brain undo {held.id}") == "unknown_change"
    assert (automations(home), status(home, key)) == (text, "open")

    await home.runtime.changes.async_decide(held.id, approve=True)
    assert await home.missing() == set()


@pytest.mark.parametrize(
    ("verb", "after"), [("done", None), ("snooze", "snoozed"), ("wrong", None)]
)
async def test_answers_except_about_safety(home, sh, verb, after):
    names = {"lamp": "light.gone", "door": "lock.gone", "pump": "switch.gone"}
    text = "".join(automation(*pair) for pair in names.items())
    await home.start(text, options={"protected_entities": ["switch.gone"]})
    home.hass.states.async_set("binary_sensor.sink", "off", {"device_class": "moisture"})
    home.hass.states.async_set("binary_sensor.sink", "on", {"device_class": "moisture"})
    await home.settle()
    found = {(one["missing"] or ["leak"])[0]: one["id"] for one in await home.check()}

    for name in ("lock.gone", "switch.gone", "leak"):
        assert await sh.error(f"brain findings {verb} {found[name]}") == "cmd_finding_vital"
    await sh.text(
        f"brain findings {verb} {found['light.gone']}" + " it is away" * (verb == "wrong")
    )

    assert status(home, found["light.gone"]) == after
    assert len((await sh.json("brain findings list"))["findings"]) == 3
    assert len((await sh.json("brain findings list --all"))["findings"]) == 3 + bool(after)
    reasons = [one.reason for one in home.runtime.findings.records.corrections.values()]
    assert reasons == ["it is away"] * (verb == "wrong")
    assert await sh.error(f"brain findings {verb} ''") == "cmd_no_such_finding"


async def test_the_list_of_checks_says_how_each_stands(home, sh):
    await home.start(automation("hall", "light.gone"))

    rows = {row["id"]: row for row in (await sh.json("brain check list"))["checks"]}

    assert (rows["auto.dead_ref"]["state"], rows["auto.dead_ref"]["open"]) == ("ran", 1)
    assert any(row["state"] == "skipped" and "Supervisor" in row["why"] for row in rows.values())
    assert "auto.dead_ref" in await sh.text("brain check list")


def areas(home):
    return sorted(home.runtime.house.async_glance().areas)


async def test_undo_by_numbers_that_do_not_shift(home, sh):
    await home.start()
    assert "nothing" in await sh.text("brain undo")
    for name in "ABC":
        await sh.text(f"ha service call brain.create_area name={name}")

    await sh.text("brain undo 1 --dry-run")
    assert areas(home) == ["a", "b", "c"]
    assert await sh.error("brain undo 1", **UNATTENDED) == "gate_unreachable"
    await sh.text("brain undo 1")
    await sh.text("brain undo 2")

    rows = (await sh.json("brain undo"))["changes"]
    assert areas(home) == ["a"]
    assert [row["status"] for row in rows] == ["undone", "undone", "applied"]
    assert "undone" in await sh.text("brain undo")
    assert await sh.error("brain undo 1") == "cmd_already_undone"
    for number in ("0", "4", "-1", "x"):
        assert await sh.error(f"brain undo {number}") == "cmd_no_such_change"
    await sh.text(f"brain undo {rows[0]['undone_by']}")
    assert areas(home) == ["a", "c"]


async def test_all_today_leaves_yesterday_and_what_a_person_did(home, sh, freezer):
    await home.start()
    await sh.text("ha service call brain.create_area name=Old")
    freezer.tick(24 * 3600)
    await sh.text("ha service call brain.create_area name=A")
    await home.call("brain.create_area", name="Mine")
    await sh.text("ha service call brain.create_area name=B")

    assert len((await sh.json("brain undo --all-today --dry-run"))["undone"]) == 2
    assert len(areas(home)) == 4
    await sh.text("brain undo --all-today")

    assert areas(home) == ["mine", "old"]
    assert (await sh.json("brain undo --all-today"))["undone"] == []


async def test_a_refused_edit_stops_what_depends_on_it(home, sh, monkeypatch):
    await home.start()
    await sh.text("ha service call brain.create_area name=A")

    async def refuse(_):
        return Remark(problem="automations.yaml was put back.")

    monkeypatch.setattr(home.runtime.shell.copy, "async_sync", refuse)

    for text in ("brain undo 1", "ha check", "ha reload automation"):
        assert await sh.error(text) == "cmd_copy_refused"
    assert "was put back" in (await sh("brain undo 1")).err
    assert areas(home) == ["a"]
