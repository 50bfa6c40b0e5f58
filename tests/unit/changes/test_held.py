"""Changes that a model asks for, from the guard to the press in Repairs."""

from datetime import timedelta

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, issue_registry as ir
import pytest

from custom_components.brain.base.caller import Caller, Face, Reach
from tests.unit.home import automation

MODEL = Caller(
    face=Face.VOICE, reach=Reach.HOUSE, read_only=False, run_id="r", user_id=None, words=""
)
PLAIN = {
    "id": "new",
    "alias": "```x",
    "triggers": [],
    "actions": [{"action": "light.turn_on", "entity_id": "light.a"}],
}
TEMPLATED = PLAIN | {
    "actions": [{"action": "{{ whatever_a_long_template_says }}", "entity_id": "light.a"}]
}


@pytest.fixture
async def ask(home):
    home.add_states("light.a", "light.b", "lock.door")
    await home.start(load=["repairs"])

    async def ask(action, **data):
        return await home.runtime.guard.async_call(
            MODEL, f"brain.{action}", data, return_response=True
        )

    return ask


@pytest.fixture
async def press(home, hass_client):
    async def press(change, option):
        client, start = (
            await hass_client(),
            {"handler": "brain", "issue_id": f"held_{change['change_id']}"},
        )
        menu = await (await client.post("/api/repairs/issues/fix", json=start)).json()
        reply = await client.post(
            f"/api/repairs/issues/fix/{menu['flow_id']}", json={"next_step_id": option}
        )
        return menu, await reply.json()

    return press


def held(home):
    return [key for _, key in ir.async_get(home.hass).issues if key.startswith("held_")]


def saved(home):
    return "id: new" in (home.root / "automations.yaml").read_text()


def protect(home, *entities):
    home.hass.config_entries.async_update_entry(
        home.entry, options={"protected_entities": list(entities)}
    )


async def test_a_plain_automation_lands_by_itself(home, ask):
    assert "held" not in await ask("save_automation", config=PLAIN)
    assert (saved(home), held(home)) == (True, [])


@pytest.mark.parametrize(("option", "lands"), [("approve", True), ("reject", False)])
async def test_a_held_change_waits_across_a_restart_for_the_press(home, ask, press, option, lands):
    change = await ask("save_automation", config=TEMPLATED)
    with pytest.raises(HomeAssistantError, match="no such change"):
        await ask("undo", change_id=change["change_id"])
    await home.restart()
    assert (change["held"], saved(home), len(held(home))) == (True, False, 1)

    menu, _ = await press(change, option)

    shown = menu["description_placeholders"]["diff"]
    assert shown.replace("\n+↪", "") == f"````diff\n{change['diff']}````"
    assert max(map(len, shown.splitlines())) <= 38
    assert (saved(home), held(home)) == (lands, [])
    if lands:
        await home.call("brain.undo", change_id=change["change_id"])
        assert not saved(home)


async def test_only_an_administrator_can_press(home, ask, hass_client, hass_read_only_access_token):
    change = await ask("save_automation", config=TEMPLATED)
    client = await hass_client(hass_read_only_access_token)

    start = {"handler": "brain", "issue_id": f"held_{change['change_id']}"}

    assert (await client.post("/api/repairs/issues/fix", json=start)).status == 401


async def test_a_press_does_not_lift_protection(home, ask, press):
    change = await ask("save_automation", config=TEMPLATED)
    protect(home, "light.a")

    _, result = await press(change, "approve")

    assert "light.a" in result["description_placeholders"]["reason"]
    assert (saved(home), len(held(home))) == (False, 1)


async def test_a_held_change_lapses(home, ask, freezer):
    await ask("save_automation", config=TEMPLATED)
    freezer.tick(timedelta(days=6))
    await home.wait()
    assert held(home)

    freezer.tick(timedelta(days=2))
    await home.wait()

    assert (saved(home), held(home)) == (False, [])


async def test_a_model_cannot_rewire_an_automation_that_reaches_a_protected_entity(home, ask):
    await home.set_automations(automation("door", "[light.a, lock.door]"))
    ids = {"entity_id": "light.a", "new_entity_id": "light.b"}
    assert (await ask("replace_entity", **ids, dry_run=True))["rewritten"]
    protect(home, "lock.*")

    for action, data in (("replace_entity", ids), ("remove_automation", {"id": "door"})):
        with pytest.raises(HomeAssistantError, match=r"lock\.door"):
            await ask(action, **data)

    assert (await home.call("brain.replace_entity", response=True, **ids))["rewritten"]


async def test_a_model_cannot_bring_a_protected_entity_onto_a_floor(home, ask):
    entry = er.async_get(home.hass).async_get_or_create("lock", "hue", "1")
    for area in ("hall", "loft"):
        await home.call("brain.create_area", name=area)
    await home.call("brain.add_entity_to_area", area_id="hall", entity_id=entry.entity_id)
    await home.call("brain.create_floor", name="top")
    protect(home, entry.entity_id)

    assert "change_id" in await ask("add_area_to_floor", floor_id="top", area_id="loft")
    with pytest.raises(HomeAssistantError, match=entry.entity_id):
        await ask("add_area_to_floor", floor_id="top", area_id="hall")


async def test_a_run_cannot_start_another_by_a_templated_action(home, ask):
    home.write(
        "scripts.yaml",
        "s: {sequence: {action: \"{{ 'ksa.niarb' | reverse }}\", data: {question: Hi}}}",
    )
    await home.call("script.reload")

    with pytest.raises(HomeAssistantError, match=r"\[no_shim\]"):
        await home.call("script.s")
    with pytest.raises(HomeAssistantError, match=r"\[permission\]"):
        await home.runtime.guard.async_call(MODEL, "script.s", {})


async def test_a_model_fetches_blueprints_only_from_known_hosts_and_they_wait(
    home, aioclient_mock, ask
):
    body = "blueprint: {name: B, domain: automation}\ntriggers: []\nactions: []"
    aioclient_mock.get("https://raw.githubusercontent.com/a/b/main/c.yaml", text=body)

    with pytest.raises(HomeAssistantError, match="only from"):
        await ask("import_blueprint", url="http://127.0.0.1:1/c.yaml", dry_run=True)
    change = await ask("import_blueprint", url="https://github.com/a/b/blob/main/c.yaml")

    assert (change["held"], aioclient_mock.call_count) == (True, 1)


async def test_a_new_user_waits_for_the_press(home, ask, press, hass_owner_user):
    change = await ask("create_user", name="Guest")
    await press(change, "approve")

    assert change["held"]
    assert "Guest" in [user.name for user in await home.hass.auth.async_get_users()]
