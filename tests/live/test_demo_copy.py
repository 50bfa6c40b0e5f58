"""What goes into the copy that `scripts/demo --config` boots. Nothing is booted here."""

import json
import socket

import pytest

from devtools.config_copy import ConfigError, copy_config
from devtools.config_copy.inert import split_config
from devtools.config_copy.network import refuse_other_hosts
from devtools.storage import read_store, write_store


@pytest.fixture
def source(tmp_path):
    return tmp_path / "source"


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "copy"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def entry(domain, **data):
    return {"domain": domain, "entry_id": domain, "title": "Home", "source": "user", "data": data}


def test_only_what_brain_reads_is_copied(source, copy):
    wanted = {
        "configuration.yaml": "script: !include_dir_named scripts\nlovelace: !include ui.yaml\n",
        "ui.yaml": "dashboards: {wall-panel: {mode: yaml, filename: boards/wall.yaml}}\n",
        "boards/wall.yaml": "views: !include views.yaml\n",
        "boards/views.yaml": "[]\n",
        "scripts/deep/wake.yaml": "alias: !secret name\n",
        "scripts/secrets.yaml": "name: Wake\n",
        "blueprints/automation/mine/motion.yaml": "mode: !input mode\n",
        "custom_templates/macros.jinja": "{# none yet #}\n",
    }
    unwanted = [
        "home-assistant_v2.db",
        "backups/full.tar",
        "www/photo.jpg",
        "esphome/node.yaml",
        "custom_components/theirs/__init__.py",
        ".cloud/production_auth.json",
        ".storage/auth",
        ".storage/http",
        ".storage/lovelace_resources",
    ]
    write(source, wanted | dict.fromkeys(unwanted, "private"))

    copy_config(source, copy)

    assert {name: (copy / name).read_text() for name in wanted} == wanted
    assert [name for name in unwanted if (copy / name).exists()] == []


def test_what_only_holds_on_the_owners_machine_is_rewritten_in_place(source, copy):
    text = "# Café\nscript: !include /config/scripts.yaml # mine\nzone: !env_var ZONE\nsun:\n"
    write(source, {"configuration.yaml": text, "scripts.yaml": "{}\n"})

    copy_config(source, copy)

    assert (copy / "configuration.yaml").read_text().splitlines() == [
        "# Café",
        'script: !include "scripts.yaml" # mine',
        'zone: !env_var "ZONE zone"',
        "sun:",
    ]


def test_a_linked_file_is_copied_by_content(source, copy, tmp_path):
    write(tmp_path, {"elsewhere.yaml": "{}\n"})
    write(source, {"configuration.yaml": "script: !include scripts.yaml\n"})
    (source / "scripts.yaml").symlink_to(tmp_path / "elsewhere.yaml")

    copy_config(source, copy)

    assert not (copy / "scripts.yaml").is_symlink()
    assert (copy / "scripts.yaml").read_text() == "{}\n"


def test_config_entries_lose_their_credentials_unless_they_are_helpers(source, copy):
    write(source, {"configuration.yaml": ""})
    helper = entry("threshold", entity_id="sensor.power")
    write_store(source, "core.config_entries", {"entries": [entry("hue", key="s3cret"), helper]})

    made = copy_config(source, copy)

    hue, kept = read_store(copy, "core.config_entries")["entries"]
    assert (hue["domain"], hue["entry_id"]) == ("stand_in", "hue")
    assert "s3cret" not in json.dumps(hue)
    assert kept == helper
    assert made.left_out == ["hue"]
    assert not made.has_registry


def test_left_out_integrations_keep_their_actions(source, copy):
    text = """
        default_config:
        python_script:
        rest_command: {ping: {url: "http://localhost"}}
        tts: [{platform: picotts}, {platform: marytts, service_name: announce}]
        command_line: [{notify: {name: Printer, command: lp}}]
    """
    files = {
        "configuration.yaml": text,
        "python_scripts/count.py": "",
        "custom_components/theirs/services.yaml": ".anchors:\nwater:\n",
    }
    write(source, files)
    entries = [entry("theirs"), entry("esphome"), entry("pushover", name="Pager")]
    write_store(source, "core.config_entries", {"entries": entries})
    node = {"device_info": {"name": "front-gate"}, "services": [{"name": "beep"}]}
    write_store(source, "esphome.esphome", node)

    copy_config(source, copy)

    actions = set(read_store(copy, "stand_in")["actions"])
    assert actions >= {
        "cloud.remote_connect",
        "esphome.front_gate_beep",
        "notify.pager",
        "notify.printer",
        "python_script.count",
        "rest_command.ping",
        "rest_command.reload",
        "theirs.water",
        "tts.announce",
        "tts.cloud_say",
        "tts.picotts_say",
    }
    assert not actions & {"theirs..anchors", "tts.marytts_say", "mqtt.publish"}


def test_left_out_yaml_entities_keep_their_ids_unless_the_registry_knows_better(source, copy):
    text = """
        sensor attic: {platform: snmp, name: Router uptime}
        switch: [{platform: telnet, switches: {projector: {port: 23}}}]
        modbus: [{name: hub, sensors: [{name: Boiler flow}]}]
        mqtt:
          light:
            - {name: Since renamed, unique_id: renamed, device: {name: Bridge}}
            - {name: Shed, default_entity_id: light.garden_shed}
    """
    write(source, {"configuration.yaml": text, "known_devices.yaml": "laptop: {track: true}\n"})
    registered = {"entity_id": "light.new_name", "platform": "mqtt", "unique_id": "renamed"}
    write_store(source, "core.entity_registry", {"entities": [registered]})

    copy_config(source, copy)

    assert read_store(copy, "stand_in")["entities"] == [
        "device_tracker.laptop",
        "light.garden_shed",
        "sensor.boiler_flow",
        "sensor.router_uptime",
        "switch.projector",
        "switch.telnet",
    ]


def test_only_inert_sections_may_run():
    group = {"platform": "group", "entities": []}
    package = {"shell_command": {}, "timer": {}, "light porch": [group, {"platform": "x10"}]}
    core = {"name": "Home", "auth_providers": [], "packages": {"porch": package}}

    kept, left_out = split_config({"homeassistant": core, "recorder": {"db_url": "x"}, "knx": {}})

    inert = {"timer": {}, "light porch": [group]}
    assert kept == {"homeassistant": {"name": "Home", "packages": {"porch": inert}}}
    assert [section.integration for section in left_out] == ["shell_command", "x10", "knx"]


def test_the_launcher_lets_sockets_reach_loopback_only():
    # The hook is only asked: nothing is sent.
    with socket.socket() as channel:
        refuse_other_hosts("socket.connect", (channel, ("127.0.0.1", 80)))
        with pytest.raises(PermissionError):
            refuse_other_hosts("socket.connect", (channel, ("192.0.2.1", 80)))


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"configuration.yaml": "script: !include gone.yaml"}, "Unable to read file"),
        ({"configuration.yaml": "script: !include ../other.yaml"}, "outside the folder"),
        ({"configuration.yaml": "script: !include configuration.yaml"}, "in a circle"),
        ({"configuration.yaml": "script: !secret unknown"}, "Secret unknown not defined"),
        ({"configuration.yaml": "script: !inclde scripts.yaml"}, "!inclde"),
        ({"configuration.yaml": "- a list"}, "does not contain a dict"),
        ({"configuration.yaml": "", "secrets.yaml": "key: s3cret: x"}, "secrets.yaml does not"),
        ({"configuration.yaml": "", ".storage/core.area_registry": "{"}, "core.area_registry"),
    ],
)
def test_a_broken_configuration_is_described_in_one_line(source, copy, files, complaint):
    write(source, files)

    with pytest.raises(ConfigError, match=complaint) as raised:
        copy_config(source, copy)

    [line] = str(raised.value).splitlines()
    assert str(source) in line
    assert str(copy) not in line
    assert "s3cret" not in line
