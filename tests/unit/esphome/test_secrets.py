"""ESPHome's secrets.yaml is written, and never read back."""

from base64 import b64decode
import json
import logging

from hypothesis import given, settings, strategies as st
import pytest
import yaml

from custom_components.brain.base.errors import BrainError
from custom_components.brain.changes.esphome.secrets_text import with_secret, without_secret
from custom_components.brain.features.chat.items import ToolCall
from tests.unit.guard.asking import CHAT, reach_card
from tests.unit.guard.test_gate import Models
from tests.unit.guard.twins import Twins

from .bench import KITCHEN, SECRETS, WIFI

NEW = "tr0ub4dor-and-three"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: 1  # one\nb: 2\n", 'a: "x"  # one\nb: 2\n'),
        ("\ufeffé: ü\r\n'a':   'y'\r\nb: 2", "\ufeffé: ü\r\n'a':   \"x\"\r\nb: 2"),
        ("a:\nb: 2\n", 'a: "x"\nb: 2\n'),
        ("a: |\n  one\n  two\n\nb: 2\n", 'a: "x"\n\nb: 2\n'),
        ("a: !env_var A\n", 'a: "x"\n'),
        ("{a: 1, b: 2}", '{a: "x", b: 2}'),
    ],
)
def test_replacing_keeps_every_other_byte(before, after):
    assert with_secret(before, "a", "x") == after


@pytest.mark.parametrize(
    "before",
    [
        *("", "\ufeff", "# none yet", "---\n", "b: 2", "b: 2\r\n", "  b: 2\n\n# end\n"),
        *("<<: !include ../secrets.yaml\n", "b:\n  a: 1\n", "b: &c 1\nd: *c\n"),
    ],
)
def test_adding_and_taking_back_keep_every_other_byte(before):
    after = with_secret(before, "a", "x")

    assert after.startswith(before)
    assert after.removeprefix(before).strip() == 'a: "x"'
    assert ("\r" in after.removeprefix(before)) == ("\r" in before)
    assert without_secret(after, "a") == before


@pytest.mark.parametrize(
    "text",
    ["a: 1\na: 2\n", "a: &c 1\nb: *c\n", "b: &c 1\na: *c\n", "a: [1]\n", "- a\n", "{}", "a: ["],
)
def test_what_cannot_be_edited_safely_is_refused(text):
    with pytest.raises(BrainError) as refused:
        with_secret(text, "a", "x")

    assert refused.value.translation_key == "esphome_secrets_unusual"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(min_size=1))
def test_any_value_reads_back_as_it_was_given(value):
    assert yaml.safe_load(with_secret("b: 2\n", "a", value)) == {"b": 2, "a": value}


async def test_a_secret_is_added_and_taken_back_unseen(bench, caplog):
    caplog.set_level(logging.DEBUG)
    await bench.start()
    changes = bench.home.runtime.changes

    held = await bench.use("set_secret", key="mqtt_password", value=NEW)
    assert bench.read("secrets.yaml") == SECRETS
    seen = bench.everything_kept()
    change_id = await bench.approve(held)

    assert bench.read("secrets.yaml") == f'{SECRETS}mqtt_password: "{NEW}"\n'
    diff = await changes.async_diff(change_id)
    assert "+mqtt_password: [secret]" in diff
    await bench.home.restart()
    preview = await bench.undo(change_id, dry_run=True)
    await bench.undo(change_id)
    assert bench.read("secrets.yaml") == SECRETS
    seen += f"{diff}{preview}{bench.everything_kept()}{caplog.text}"
    assert [value for value in (NEW, WIFI) if value in seen] == []


async def test_an_undo_leaves_a_value_that_a_person_has_set_since(bench):
    await bench.start()
    change_id = await bench.approve(await bench.use("set_secret", key="pin", value=NEW))
    bench.write("secrets.yaml", by_hand := f"{SECRETS}pin: mine\n")

    with pytest.raises(BrainError) as refused:
        await bench.undo(change_id)

    assert refused.value.translation_key == "conflict"
    assert bench.read("secrets.yaml") == by_hand


async def test_replacing_says_first_that_it_is_for_good(bench, model):
    await bench.start()

    work = bench.use("set_secret", CHAT, key="wifi_password", value=NEW)
    asking = await reach_card(bench.home.runtime.guard.approvals, work)
    held = await asking.press("once")
    await bench.approve(held)

    assert (asking.card.subject.undoable, held["undoable"]) == (False, False)
    assert bench.read("secrets.yaml") == SECRETS.replace(WIFI, f'"{NEW}"')
    assert model.wanted[0]["data"] == {"name": "wifi_password"}
    seen = f"{asking.card}{bench.everything_kept()}"
    assert [value for value in (NEW, WIFI) if value in seen] == []


async def test_a_held_value_does_not_outlive_a_restart(bench):
    await bench.start()
    held = await bench.use("set_secret", key="wifi_password", value=NEW)
    await bench.home.restart()

    with pytest.raises(BrainError) as refused:
        await bench.approve(held)

    assert refused.value.translation_key == "esphome_secret_forgotten"
    assert bench.read("secrets.yaml") == SECRETS


async def test_bad_requests_do_not_repeat_the_value(bench):
    await bench.start()

    assert "such as" in await bench.use("set_secret", key="a: b\nc", value=NEW)
    assert "Invalid" in await bench.use("set_secret", key="a", value=[NEW])
    assert "Ask the person" in await bench.use("set_secret", key="a", value="")
    assert "exists" in await bench.use("set_secret", key="wifi_password")
    (bench.folder / "secrets.yaml").rename(bench.home.root / "secrets.yaml")
    (bench.folder / "secrets.yaml").symlink_to("../secrets.yaml")
    assert "is a link" in await bench.use("set_secret", key="a", value=NEW)
    assert NEW not in bench.everything_kept()


def test_a_conversation_does_not_keep_the_value():
    arguments = {"key": "wifi_password", "value": NEW}

    call = ToolCall.of("mcp__home-assistant__esphome_set_secret", arguments)

    assert ("wifi_password" in call.arguments, NEW in str(call)) == (True, False)
    assert NEW in ToolCall.of("call_service", arguments).arguments


async def test_a_new_device_gets_fresh_keys_that_nobody_sees(bench, caplog):
    caplog.set_level(logging.DEBUG)
    bench.write("secrets.yaml", before := "wifi_ssid: Birdhouse\nporch_api_key: taken\n")
    await bench.start()

    held = await bench.use("create_device", name="porch", friendly_name='Porch: "left"')
    random = await bench.use("set_secret", key="mqtt_password")
    await bench.home.restart()
    change_id = await bench.approve(held)
    await bench.approve(random)

    assert held["secrets_still_to_set"] == ["wifi_password"]
    fresh = yaml.safe_load((after := bench.read("secrets.yaml")).removeprefix(before))
    assert len(b64decode(fresh["porch_api_key_2"])) == 32
    assert len(set(fresh.values())) == 4
    shown = (await bench.use("get_config", configuration="porch"))["content"]
    assert "key: !secret porch_api_key_2\n" in shown
    await bench.use("undo_change", change_id=change_id, dry_run=True)
    await bench.undo(change_id)
    assert not (bench.folder / "porch.yaml").exists()
    assert bench.read("secrets.yaml") == after
    seen = bench.everything_kept() + caplog.text
    assert [value for value in fresh.values() if value in seen] == []


async def test_through_claude_code_itself(bench, api, paired, hass_storage):
    models = Models(Twins(bench.home), api, paired)
    await models.start()

    (_, read), (_, held) = await models.run(
        ("esphome_get_config", {"configuration": "kitchen.yaml"}),
        ("esphome_set_secret", {"key": "mqtt_password", "value": NEW}),
    )
    await bench.approve(json.loads(held))
    await bench.hass.config_entries.async_unload(bench.home.entry.entry_id)

    assert json.loads(read)["content"] == KITCHEN
    assert f'mqtt_password: "{NEW}"' in bench.read("secrets.yaml")
    assert not any(WIFI in request.text for request in api.requests)
    assert NEW not in str(models.questions("wanted"))
    files = {p.name: p.read_text() for p in bench.home.root.rglob("*") if p.is_file()}
    assert any("esphome_set_secret" in text and "mqtt_password" in text for text in files.values())
    assert [name for name, text in files.items() if NEW in text] == ["secrets.yaml"]
    assert "brain.esphome_set_secret" in str(hass_storage["brain.calls"])
    assert NEW not in str(hass_storage)
