"""`brain.find_references`, and the sources that are not YAML."""

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.house.references import source
from tests.unit.home import automation


def brief(references):
    return sorted((one["owner"], one["use"], one["file"], one["line"]) for one in references)


async def test_a_reference_has_its_owner_file_and_line(home):
    home.add_states("light.hall")
    await home.start(automation("other", "light.loft") + automation("dusk", "light.hall"))

    assert await home.references(" Light.Hall ") == [
        {
            "id": "light.hall",
            "kind": "entity",
            "use": "live",
            "owner": "automation",
            "name": "dusk",
            "entity_id": "automation.dusk",
            "file": "automations.yaml",
            "line": 12,
        }
    ]
    assert await home.references("light.unheard_of") == []


async def test_each_use_is_told_apart(home):
    home.write(
        "scripts.yaml",
        """\
        uses:
          sequence:
            - {scene: scene.x, enabled: false}
            - {scene: scene.x}
            - {delay: "{{ states('scene.' ~ which) }}"}
            - {event: e, event_data: {about: scene.x}}
            - {delay: "{{ states('scene.x' ~ '_2') }}"}
        """,
    )
    await home.start()

    found = [(one["use"], one["line"]) for one in await home.references("scene.x")]

    assert found == [("disabled", 3), ("live", 4), ("dynamic", 5), ("mention", 6)]


async def test_an_entity_is_found_by_registry_id_and_an_area_by_name(home):
    entry = er.async_get(home.hass).async_get_or_create("light", "hue", "1")
    ar.async_get(home.hass).async_create("Living room")
    await home.start(
        automation("by_uuid", entry.id)
        + automation("by_name", "\"{{ area_entities('Living Room') }}\"")
    )

    assert [one["name"] for one in await home.references(entry.entity_id)] == ["by_uuid"]
    assert [one["name"] for one in await home.references("living_room")] == ["by_name"]
    assert await home.check() == []


async def test_only_an_administrator_may_ask(home, hass_admin_user, hass_read_only_user):
    await home.start(automation("dusk", "light.hall"))

    for action, data in (("brain.find_references", {"id": "light.hall"}), ("brain.check", {})):
        assert await home.call(action, response=True, user=hass_admin_user, **data)
        with pytest.raises(Unauthorized):
            await home.call(action, response=True, user=hass_read_only_user, **data)


async def test_helpers_and_other_configuration(home):
    await home.start(
        extra="""\
        sensor:
          - {platform: min_max, name: Warmest, entity_ids: [sensor.x]}
        utility_meter:
          daily: {source: sensor.x}
        notify:
          - {platform: group, name: all, services: [{action: phone}]}
        homeassistant:
          customize: {sensor.x: {icon: mdi:fire}}
        recorder:
          exclude: {entities: [sensor.x]}
        """
    )

    assert brief(await home.references("sensor.x")) == [
        ("configuration", "mention", "configuration.yaml", 13),
        ("helper", "live", "configuration.yaml", 5),
        ("helper", "live", "configuration.yaml", 7),
        ("helper", "live", "configuration.yaml", 11),
    ]
    assert brief(await home.references("notify.phone")) == [
        ("helper", "live", "configuration.yaml", 9)
    ]


async def test_what_was_made_in_the_user_interface(recorder_mock, home, hass_ws_client):
    hass = home.hass
    await home.start(load=["lovelace", "energy", "person"])
    for domain, options in (
        ("group", {"group_type": "sensor", "entities": ["sensor.x"], "type": "max", "name": "G"}),
        ("template", {"template_type": "sensor", "name": "T", "state": "{{ states('sensor.x') }}"}),
        ("derivative", {"name": "D", "source": "sensor.x"}),
    ):
        MockConfigEntry(domain=domain, title=options["name"], options=options).add_to_hass(hass)
    board = {"views": [{"title": "Upstairs", "cards": [{"type": "tile", "entity": "sensor.x"}]}]}
    await hass.data[LOVELACE_DATA].dashboards[None].async_save(board)
    manager = await async_get_manager(hass)
    await manager.async_update({"device_consumption": [{"stat_consumption": "sensor.x"}]})
    client = await hass_ws_client(hass)
    await client.send_json_auto_id(
        {"type": "person/create", "name": "Guest", "device_trackers": ["device_tracker.x"]}
    )
    assert (await client.receive_json())["success"]

    assert brief(await home.references("sensor.x")) == [
        ("dashboard", "live", ".storage/lovelace", None),
        ("energy", "live", ".storage/energy", None),
        ("group", "live", ".storage/core.config_entries", None),
        ("helper", "live", ".storage/core.config_entries", None),
        ("template", "live", ".storage/core.config_entries", None),
    ]
    assert [one["entity_id"] for one in await home.references("device_tracker.x")] == [
        "person.guest"
    ]
    [on_board] = await home.check("org.dashboard_dead_ref")
    assert on_board["detail"] == "Entity sensor.x (Upstairs) does not exist."
    found = await home.check("auto.dead_ref", "helper.dead_source", "org.dashboard_dead_ref")
    assert sorted((one["source"], one["title"]) for one in found) == [
        ("check:auto.dead_ref", "Group “G” refers to something that is missing"),
        ("check:auto.dead_ref", "Template entity “T” refers to something that is missing"),
        ("check:helper.dead_source", "Helper “D” refers to something that is missing"),
        ("check:org.dashboard_dead_ref", "Dashboard “default” refers to something that is missing"),
    ]


async def test_pipelines(home):
    await home.start(load=["assist_pipeline"])

    assert brief(await home.references("conversation.home_assistant")) == [
        ("pipeline", "live", ".storage/assist_pipeline.pipelines", None)
    ]


async def test_what_is_loaded_counts_without_any_file(home):
    step = {"action": "homeassistant.turn_on", "target": {"entity_id": "light.a"}}
    config = {
        "automation": {"triggers": {"trigger": "event", "event_type": "e"}, "actions": step},
        "script": {"s": {"sequence": {"action": "notify.b"}}},
        "scene": {"id": "1", "name": "S", "entities": {"light.c": "on"}},
    }
    for domain in ("homeassistant", *config):
        assert await async_setup_component(home.hass, domain, config)
    await home.start()
    (home.root / "configuration.yaml").unlink()

    assert await home.missing() == {"light.a", "notify.b", "light.c"}


async def test_only_what_changed_is_walked_again(home, monkeypatch):
    home.write("scripts.yaml", "a: {sequence: {scene: scene.a}}")
    await home.start(automation("dusk", "light.hall"))
    walked, walk = [], source.Source.walked
    monkeypatch.setattr(source.Source, "walked", lambda s: walked.append(s.owner.key) or walk(s))

    await home.check()
    assert walked == []

    home.write("scripts.yaml", "a: {sequence: {scene: scene.b}}")
    assert "scene.b" in await home.missing()
    # As it is written, and as it is still loaded, now that the two differ.
    assert walked == ["a", "a"]
