"""`brain.replace_entity`, and `brain.change_entity_id` with its references."""

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry
import yaml

from tests.unit.home import automation

# OLD is rewritten. Each sensor.old must stay.
AUTOMATIONS = """\
# sensor.old, in a comment
- id: a
  alias: Über sensor.old
  triggers:
    - {trigger: state, entity_id: "sensor.old_2, OLD"}  # sensor.old
    - {trigger: state, entity_id: &shared OLD, enabled: false}
  conditions: '{{ is_state(''OLD'', ''on'') }}'
  actions:
    - event: e
      event_data:
        mention: OLD
        text: >
          {# sensor.old #} {{ states.OLD.state }}
          {{ states("OLD") }} {{ states('binary_sensor.old') }}
          {{ states.sensor['NAME'].state }}
        built: "{{ states('sensor.old' ~ n) }} {{ states('OLD') }}"
    - action: homeassistant.update_entity
      target:
        entity_id: "{% if 1 %}OLD{% else %}sensor.old_2{% endif %}"
"""
PACKAGE = """\
template:
  - sensor: {name: Twice, state: "{{ states('OLD') }}"}
group:
  pair: [OLD, sensor.old_2]
"""


def spelt(text, name):
    return text.replace("OLD", f"sensor.{name}").replace("NAME", name)


def files(home):
    return {str(p.relative_to(home.root)): p.read_bytes() for p in home.root.rglob("*.yaml")}


def left(result):
    return sorted((row["reason"], row["file"], row["line"]) for row in result["not_rewritten"])


@pytest.fixture
def old(hass):
    entry = er.async_get(hass).async_get_or_create("sensor", "hue", "1", suggested_object_id="old")
    for entity_id in ("sensor.old_2", "binary_sensor.old", "sensor.other"):
        hass.states.async_set(entity_id, "1")
    return entry


async def replace(home, new="sensor.other", old="sensor.old", **data):
    return await home.call(
        "brain.replace_entity", response=True, entity_id=old, new_entity_id=new, **data
    )


async def rename(home, new="sensor.new", old="sensor.old", **data):
    return await home.call(
        "brain.change_entity_id", response=True, entity_id=old, new_entity_id=new, **data
    )


@pytest.mark.parametrize("windows", [False, True])
async def test_a_rename_rewrites_the_yaml_and_one_undo_restores_it(home, old, windows):
    def saved(text, name):
        text = spelt(text, name)
        return ("\ufeff" + text.replace("\n", "\r\n") if windows else text).encode()

    home.write("packages/p.yaml", saved(PACKAGE, "old"))
    home.write(
        "custom_templates/m.jinja", "{% macro m() %}{{ states('sensor.old') }}{% endmacro %}"
    )
    extra = "homeassistant: {packages: !include_dir_named packages}"
    await home.start(saved(AUTOMATIONS, "old"), extra=extra, load=["template", "group"])
    before = files(home)

    result = await rename(home, update_references=True)

    assert files(home) == before | {
        "automations.yaml": saved(AUTOMATIONS, "new"),
        "packages/p.yaml": saved(PACKAGE, "new"),
    }
    assert home.hass.states.get("group.pair").attributes["entity_id"][0] == "sensor.new"
    assert left(result) == [
        ("dynamic", "automations.yaml", 16),
        ("text", "automations.yaml", 3),
        ("text", "custom_templates/m.jinja", 1),
    ]
    assert (await home.check(), result["restart_needed"]) == ([], False)

    await home.call("brain.undo", change_id=result["change_id"])
    assert files(home) == before
    assert er.async_get(home.hass).async_get("sensor.old").id == old.id
    assert await home.check() == []


async def test_without_update_references_they_are_only_reported(home, old):
    await home.start(automation("a", "sensor.old") + automation("b", old.id))
    before = files(home)

    preview = await rename(home, dry_run=True)
    assert er.async_get(home.hass).async_get("sensor.new") is None
    result = await rename(home)

    assert [row["line"] for row in result["references_to_old_id"]] == [6]
    assert result["note"] == preview["note"]
    assert "old id: 1." in result["note"]
    assert (files(home), await home.missing()) == (before, {"sensor.old"})


async def test_what_home_assistant_stores(recorder_mock, home, old, hass_ws_client):
    hass = home.hass
    await home.start(load=["lovelace", "energy", "person"])
    options = {
        "group_type": "sensor",
        "entities": ["sensor.old"],
        "type": "max",
        "hide_members": False,
    }
    (group := MockConfigEntry(domain="group", title="G", options=options)).add_to_hass(hass)
    await hass.config_entries.async_setup(group.entry_id)
    board = hass.data[LOVELACE_DATA].dashboards[None]
    card = {
        "entity": "OLD",
        "name": "Was sensor.old",
        "label": "[[[ return states['OLD'].state ]]]",
    }

    def config(name):
        return {"views": [{"cards": [{key: spelt(text, name) for key, text in card.items()}]}]}

    await board.async_save(config("old"))
    manager = await async_get_manager(hass)
    await manager.async_update({"device_consumption": [{"stat_consumption": "sensor.old"}]})

    result = await replace(home)

    assert sorted(row["owner"] for row in result["rewritten"]) == ["dashboard", "energy", "group"]
    assert await board.async_load(False) == config("other")
    assert hass.states.get("sensor.g").attributes["entity_id"] == ["sensor.other"]
    assert manager.data["device_consumption"] == [{"stat_consumption": "sensor.other"}]

    await board.async_save(await board.async_load(False) | {"title": "Theirs"})
    await home.call("brain.undo", change_id=result["change_id"])
    assert await board.async_load(False) == config("old") | {"title": "Theirs"}
    assert group.options == options
    assert manager.data["device_consumption"] == [{"stat_consumption": "sensor.old"}]


async def test_a_persons_tracker(home, hass_ws_client):
    home.add_states("device_tracker.new")
    await home.start(load=["person"])
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id(
        {"type": "person/create", "name": "Guest", "device_trackers": ["device_tracker.old"]}
    )
    await client.receive_json()

    await replace(home, "device_tracker.new", "device_tracker.old")

    assert home.hass.states.get("person.guest").attributes["device_trackers"] == [
        "device_tracker.new"
    ]


async def test_a_helper_that_follows_a_rename_by_itself(home, old):
    await home.start()
    options = {"name": "T", "entity_id": "sensor.old", "hysteresis": 0, "lower": 1, "upper": None}
    (helper := MockConfigEntry(domain="threshold", title="T", options=options)).add_to_hass(
        home.hass
    )
    await home.hass.config_entries.async_setup(helper.entry_id)

    result = await rename(home, update_references=True)
    await home.settle()
    assert helper.options["entity_id"] == "sensor.new"

    await home.call("brain.undo", change_id=result["change_id"])
    await home.settle()
    assert helper.options["entity_id"] == "sensor.old"


async def test_what_would_break_is_listed_and_left(home, old):
    home.write("secrets.yaml", "it: sensor.old")
    home.write("scenes.yaml", "- {id: s, name: S, entities: {sensor.old: '1', sensor.twice: '2'}}")
    await home.start(
        automation("secret", "!secret it ") + automation("uuid", old.id),
        extra="""\
        template:
          - sensor: {name: Twice, state: "{{ states('sensor.old') }}"}
        recorder: {exclude: {entities: [sensor.old]}}
        """,
        load=["template"],
    )

    result = await replace(home, "sensor.twice")

    assert left(result) == [
        ("already_there", "scenes.yaml", 1),
        ("is_replacement", "configuration.yaml", 5),
        ("not_in_file", "automations.yaml", 1),
        ("registry_id", "automations.yaml", 12),
    ]
    assert ([row["line"] for row in result["rewritten"]], result["restart_needed"]) == ([6], True)


async def test_another_domain_only_where_the_action_would_still_work(home):
    home.add_states("light.lamp")
    await home.start(
        automation("a", "switch.lamp") + automation("b", "switch.lamp", "switch.turn_on")
    )

    result = await replace(home, "light.lamp", "switch.lamp")

    assert [row["name"] for row in result["rewritten"]] == ["a"]
    assert left(result) == [("other_domain", "automations.yaml", 12)]


async def test_a_scripts_action_keeps_its_name_through_a_rename(home):
    home.write("scripts.yaml", "bed: {sequence: []}")
    await home.start(automation("a", "script.bed") + automation("b", "none", "script.bed"))

    result = await rename(home, "script.night", "script.bed", update_references=True)

    assert ([row["name"] for row in result["rewritten"]], left(result)) == (["a"], [])
    assert await home.check() == []


async def test_undo_keeps_an_edit_elsewhere_and_refuses_one_on_our_line(home, old):
    await home.start(automation("a", "sensor.old"))
    result = await replace(home)

    home.write("automations.yaml", automation("a", "[sensor.other, sensor.old_2]"))
    with pytest.raises(HomeAssistantError, match=r"automations.yaml \(line 6\)"):
        await home.call("brain.undo", change_id=result["change_id"])

    home.write("automations.yaml", "# mine\n" + automation("a", "sensor.other"))
    await home.call("brain.undo", change_id=result["change_id"])
    assert files(home)["automations.yaml"].decode() == "# mine\n" + automation("a", "sensor.old")


async def test_undoing_a_rename_follows_a_reformatted_and_longer_file(home, old):
    def dumped(entity_id):
        return yaml.safe_dump(
            yaml.safe_load(automation("a", entity_id) + automation("b", entity_id))
        )

    await home.start(automation("a", "sensor.old"))
    result = await rename(home, update_references=True)
    await home.set_automations(dumped("sensor.new"))

    await home.call("brain.undo", change_id=result["change_id"])

    assert files(home)["automations.yaml"].decode() == dumped("sensor.old")


async def test_no_list_or_mapping_gets_the_new_id_twice(home, old):
    home.write(
        "scripts.yaml",
        """\
        s:
          sequence:
            - {action: scene.apply, data: {entities: {sensor.old: 1, sensor.other: 2}}}
            - {action: a.b, entity_id: [sensor.other, sensor.old]}
            - delay: "{{ {'sensor.old': 1, 'sensor.other': 2}[x] }}"
            - delay: "{{ states('sensor.old') }} {{ states('binary_' ~ 'sensor.old') }}"
        """,
    )
    await home.start()

    result = await replace(home)

    assert [line for reason, _, line in left(result) if reason == "already_there"] == [3, 4, 5]
    assert (
        b"states('sensor.other') }} {{ states('binary_' ~ 'sensor.old')"
        in files(home)["scripts.yaml"]
    )


async def test_a_renamed_automation_stays_switched_off(home):
    await home.start(automation("a", "none"))
    await home.call("automation.turn_off", entity_id="automation.a")

    await rename(home, "automation.b", "automation.a")
    await home.settle()

    assert home.hass.states.get("automation.b").state == "off"


async def test_a_password_nearby_is_not_in_the_diff(home, old):
    await home.start(
        extra="rest_command:\n  a:\n    password: hunter2\n    url: \"{{ states('sensor.old') }}\""
    )

    assert "    password: [secret]\n" in (await replace(home, dry_run=True))["diff"]


@pytest.mark.parametrize(
    ("action", "ids", "key"),
    [
        (rename, ("sensor.new", "sensor.nothing"), "unknown_entity"),
        (rename, ("light.new",), "other_domain"),
        (rename, ("sensor.other",), "entity_id_taken"),
        (rename, ("sensor.old",), "same_entity_id"),
        (replace, ("sensor.nothing",), "unknown_entity"),
        (replace, ("sensor.old",), "same_entity_id"),
    ],
)
async def test_refusals(home, old, hass_read_only_user, action, ids, key):
    await home.start(automation("a", "sensor.old"))
    before = files(home)

    with pytest.raises(ServiceValidationError) as raised:
        await action(home, *ids)
    with pytest.raises(Unauthorized):
        await action(home, user=hass_read_only_user)

    assert (raised.value.translation_key, files(home)) == (key, before)
