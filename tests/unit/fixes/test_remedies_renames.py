"""Following a rename."""

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.findings.fix import Remedy
from tests.unit.changes.state import board
from tests.unit.home import automation

from .pressing import files, link, planned, press, prove, touched

DEAD = "auto.dead_ref"
BOTH = """\
# Mine
- id: hall
  alias: Hall
  triggers: {trigger: state, entity_id: light.a}  # light.a, as it was
  conditions: "{{ is_state('light.a', 'on') and states.light.b.state == 'on' }}"
  actions: {action: homeassistant.turn_on, target: {entity_id: [light.b, light.c]}}
"""


@pytest.fixture(autouse=True)
def lights(hass):
    for name in "abc":
        er.async_get(hass).async_get_or_create("light", "hue", name, suggested_object_id=name)


async def rename(home, **renames):
    for old, new in renames.items():
        er.async_get(home.hass).async_update_entity(f"light.{old}", new_entity_id=f"light.{new}")
        await home.settle()


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n")])
async def test_several_renames_in_one_file_and_one_string(home, mark, end):
    await home.start((mark + BOTH.replace("\n", end)).encode())
    await rename(home, a="porch", b="step")
    await rename(home, step="stairs")

    diff, fixed = await prove(home, DEAD)

    wanted = BOTH.replace("light.a}", "light.porch}").replace("'light.a'", "'light.porch'")
    wanted = mark + wanted.replace("light.b", "light.stairs").replace("\n", end)
    assert fixed[str(home.root / "automations.yaml")] == wanted.encode()
    assert diff.count("+++ automations.yaml") == 1


async def test_a_dashboard(home):
    async def cards(home):
        return (await board(home).async_load(False))["views"][0]["cards"]

    await home.start(load=["lovelace"])
    shown = [{"type": "entities", "entities": ["light.a", "light.b", "light.c"]}]
    await board(home).async_save({"views": [{"cards": shown}]})
    await rename(home, a="porch", b="stairs")
    assert link(home, *await home.check("org.dashboard_dead_ref")) == "/lovelace"

    _, fixed = await prove(home, "org.dashboard_dead_ref", cards)

    assert fixed[0]["entities"] == ["light.porch", "light.stairs", "light.c"]


async def test_a_helper_made_in_the_ui(home):
    async def sources(_):
        return entry.options["entity_ids"]

    options = {"name": "Most", "entity_ids": ["light.a", "light.b"], "type": "max"}
    entry = MockConfigEntry(domain="min_max", title="Most", options=options | {"round_digits": 1})
    entry.add_to_hass(home.hass)
    await home.start(load=["min_max"])
    await rename(home, a="porch", b="stairs")
    steps = await planned(home, Remedy.FOLLOW_RENAME, renames={"light.a": "light.porch"})
    assert touched(home, steps) >= {"sensor.most", "light.porch"}

    diff, fixed = await prove(home, "helper.dead_source", sources)

    assert fixed == ["light.porch", "light.stairs"]
    assert "helper/Most" in diff


async def test_an_automation_that_names_itself(home):
    await home.start(automation("once", "automation.once", "automation.turn_off"))
    er.async_get(home.hass).async_update_entity("automation.once", new_entity_id="automation.one")
    await home.settle()

    diff, _ = await prove(home, DEAD)

    assert "+      target: {entity_id: automation.one}" in diff


async def test_one_press_mends_every_user_and_undo_spares_what_was_right(home):
    text = automation("one", "light.a") + automation("two", "light.a")
    await home.start(text + automation("right", "light.porch"))
    await rename(home, a="porch")
    first, _ = await home.check(DEAD)
    await press(home, first)
    assert await home.check(DEAD) == []

    path = home.root / "automations.yaml"
    path.write_text(path.read_text() + automation("later", "light.porch"))
    change_id = home.runtime.findings.get(first["id"]).change_id
    await home.call("brain.undo", change_id=change_id)

    rest = automation("right", "light.porch") + automation("later", "light.porch")
    assert path.read_text() == text + rest


async def test_two_old_ids_of_one_entity_do_not_become_a_double_key(home):
    home.write("scenes.yaml", "- {id: s, name: S, entities: {light.a: 'on', light.x: 'off'}}")
    await home.start()
    await rename(home, a="x")
    await rename(home, x="porch")

    for outcome in ("partly", "held"):
        (finding,) = await home.check(DEAD)
        assert (await press(home, finding))[1] == outcome

    scenes = (await files(home))[str(home.root / "scenes.yaml")]
    assert scenes == b"- {id: s, name: S, entities: {light.porch: 'on'}}"


@pytest.mark.parametrize("since", ["nothing", "taken", "deleted", "disabled", "renamed"])
async def test_a_rename_that_no_longer_holds_is_not_followed(home, since):
    await home.start(automation("one", "light.a"))
    await rename(home, a="porch")
    registry = er.async_get(home.hass)
    if since == "taken":
        await rename(home, b="a")
    elif since == "renamed":
        await rename(home, porch="yard")
    elif since == "deleted":
        registry.async_remove("light.porch")
    elif since == "disabled":
        registry.async_update_entity("light.porch", disabled_by=er.RegistryEntryDisabler.USER)
    await home.settle()

    steps = await planned(home, Remedy.FOLLOW_RENAME, renames={"light.a": "light.porch"})

    wanted = {"light.a", "light.porch", "automation.one"} if since == "nothing" else set()
    assert touched(home, steps) == wanted


@pytest.mark.parametrize(
    ("written", "offered"),
    [("light.a", True), ("!secret lamp", False), ("[light.a, light.porch]", False)],
)
async def test_it_is_offered_only_where_the_id_can_be_rewritten(home, written, offered):
    home.write("secrets.yaml", "lamp: light.a")
    await home.start(automation("one", f"{written} "))
    await rename(home, a="porch")

    (finding,) = await home.check(DEAD)

    assert bool(finding["fix"]) is offered
    assert link(home, finding) == "/config/automation/edit/one"
