"""Reading and editing device files, with no dashboard."""

from dataclasses import replace

import pytest

from custom_components.brain.base.caller import Reach
from custom_components.brain.base.errors import BrainError
from tests.unit.guard.twins import AGENT
from tests.unit.tools.reader import ADMIN, offered

from .bench import KITCHEN, SECRETS, WIFI

KEY = "q0tV1n8mYb2cR5xZ7wLk3eJd9sHf4gAu6iOp0NvBmCE="
WIZARD = f"""\
esphome:
  name: porch
api:
  encryption:
    key: "{KEY}"
ota:
  - platform: esphome
    password: "0f3a9c77d1"
wifi:
  ssid: Birdhouse 5G
  password: !secret wifi_password
"""


def family(home, caller=AGENT):
    return {name for name in offered(home, caller) if name.startswith("esphome_")}


async def test_the_family_is_offered_where_there_is_a_folder_or_an_address(home):
    await home.start()
    assert family(home) == set()

    home.hass.config_entries.async_update_entry(
        home.entry, options={"esphome_dashboard_url": "http://127.0.0.1:1"}
    )
    assert len(family(home)) == 13
    home.hass.config_entries.async_update_entry(home.entry, options={})
    assert family(home) == set()

    home.write("esphome/kitchen.yaml", KITCHEN)
    await home.wait(minutes=6)
    assert len(family(home)) == 13
    assert family(home, ADMIN) == {
        f"esphome_{name}" for name in ("list_devices", "get_config", "validate", "logs", "job")
    }
    assert family(home, replace(AGENT, reach=Reach.USER)) == set()


async def test_the_list_without_a_dashboard(bench):
    bench.write("broken.yml", "a: [")
    bench.write("common/base.yaml", "logger:")
    await bench.start()
    device = bench.add_device("kitchen", "192.0.2.7")

    listed = await bench.use("list_devices")

    assert listed["devices"] == [
        {"configuration": "broken.yml", "editable": True},
        {"configuration": "kitchen.yaml", "name": "kitchen", "friendly_name": "Kitchen"}
        | {"firmware": "2026.8.1", "device_ids": [device.id], "editable": True},
    ]
    assert listed["secret_names"] == ["wifi_password", "wifi_ssid"]
    assert "none is known" in listed["dashboard"]
    assert "none is known" in await bench.use("validate", configuration="kitchen")


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n")], ids=["lf", "windows"])
async def test_an_edit_waits_is_made_and_is_undone(bench, start, end):
    bench.write("kitchen.yaml", before := start + KITCHEN.replace("\n", end))
    await bench.start()
    read = await bench.use("get_config", configuration="kitchen.yaml")
    assert read == {"configuration": "kitchen.yaml", "content": KITCHEN}
    content = KITCHEN + "sensor:\n  - lambda: !lambda return 1;\n"

    held = await bench.use("write_config", configuration="kitchen.yaml", content=content)
    assert bench.read("kitchen.yaml") == before
    change_id = await bench.approve(held)

    assert bench.read("kitchen.yaml") == start + content.replace("\n", end)
    await bench.home.restart()
    await bench.undo(change_id)
    assert bench.read("kitchen.yaml") == before


async def test_only_what_was_read_as_it_is_may_be_replaced(bench):
    await bench.start()
    edit = {"configuration": "kitchen.yaml", "content": KITCHEN.replace("d1_mini", "nodemcuv2")}

    assert "have not read it" in await bench.use("write_config", **edit)
    assert "have not read it" in await bench.use("write_config", **edit, create=True)
    await bench.use("get_config", configuration="kitchen.yaml")
    assert "have not read it" in await bench.use("write_config", replace(AGENT, run_id="b"), **edit)
    bench.write("kitchen.yaml", f"{KITCHEN}# by hand\n")
    assert "have not read it" in await bench.use("write_config", **edit)

    await bench.use("get_config", configuration="kitchen.yaml")
    held = await bench.use("write_config", **edit)
    bench.write("kitchen.yaml", by_hand := KITCHEN.replace("d1_mini", "esp01"))
    with pytest.raises(BrainError, match="changed by someone else"):
        await bench.approve(held)
    assert bench.read("kitchen.yaml") == by_hand


async def test_bad_content_and_new_files(bench):
    await bench.start()
    new = {"configuration": "common/base.yaml"}

    assert "pass create" in await bench.use("write_config", **new, content="logger:\n")
    assert "line 2" in await bench.use("write_config", **new, content="a: 1\n\tb: 2", create=True)
    assert "empty" in await bench.use("write_config", **new, content=" ", create=True)
    assert "half a" in await bench.use("write_config", **new, content="a: \ud83d", create=True)
    await bench.use("write_config", **new, content="logger:\n", create=True, dry_run=True)
    assert bench.home.runtime.changes.journal.entries == {}

    await bench.approve(await bench.use("write_config", **new, content="logger:\n", create=True))
    assert bench.read("common/base.yaml") == "logger:\n"


async def test_inline_credentials_are_hidden_and_survive_an_edit(bench):
    bench.write("porch.yaml", WIZARD)
    await bench.start()
    shown = (await bench.use("get_config", configuration="porch"))["content"]
    assert "    key: [kept5]\n" in shown
    assert "  password: !secret wifi_password\n" in shown

    moved = shown.replace("name: porch", "name: [kept5]")
    assert "Line 2" in await bench.use("write_config", configuration="porch", content=moved)
    edit = await bench.use("write_config", configuration="porch", content=f"logger:\n{shown}")
    await bench.approve(edit)
    assert bench.read("porch.yaml") == f"logger:\n{WIZARD}"

    change_id = await bench.approve(await bench.use("delete_device", configuration="porch"))
    preview = await bench.use("undo_change", change_id=change_id, dry_run=True)
    assert "+    key: [secret]" in preview["diff"]
    seen = "".join([*bench.said, await bench.home.runtime.changes.async_diff(change_id)])
    assert [one for one in (KEY, "0f3a9c77d1", "Birdhouse") if one in seen] == []


async def test_an_inline_password_is_hidden_whole_however_it_is_written(bench):
    lines = [
        "password: purple zebra stripes  # upstairs",
        r'ap_password: "say \"zebra\" twice"',
        "ota_password: 'it''s a zebra'",
        "wifi_pass: zebra1",
        '"Mqtt_Password":  zebra2',
        "psk: &shared zebra3",
        "mqtt: {password: zebra4, port: 1}",
        "api_key: zebra5",
    ]
    plain = "bypass: kept open\nkey: Enter\ntoken: ${token}\nlow_pass: 5\nuse_psk: true\n"
    bench.write("porch.yaml", text := plain + "\n".join(lines) + "\n")
    await bench.start()

    shown = (await bench.use("get_config", configuration="porch"))["content"]
    edit = await bench.use("write_config", configuration="porch", content=f"{shown}logger:\n")
    await bench.approve(edit)

    assert shown.startswith(f"{plain}password: [kept6]  # upstairs\n")
    assert "zebra" not in "".join(bench.said)
    assert bench.read("porch.yaml") == f"{text}logger:\n"


async def test_a_password_that_a_person_adds_beside_an_edit_is_in_no_diff(bench):
    bench.write("porch.yaml", "a: 1\nb: 2\nc: 3\n")
    await bench.start()
    await bench.use("get_config", configuration="porch")
    held = await bench.use("write_config", configuration="porch", content="a: 9\nb: 2\nc: 3\n")
    bench.write("porch.yaml", "a: 1\nb: 2\nc: 3\npsk: zebra\n")

    preview = await bench.use("undo_change", change_id=await bench.approve(held), dry_run=True)

    assert " psk: [secret]" in preview["diff"]


async def test_the_administrator_sees_all_that_a_model_adds(bench):
    await bench.start()
    content = "lambda: |-\n  password: abort();\n"

    held = await bench.use("write_config", configuration="new", content=content, create=True)

    assert "password: abort();" in await bench.home.runtime.changes.async_diff(held["change_id"])


async def test_a_long_file_comes_in_pages(bench):
    bench.write("long.yaml", text := "".join(f'line_{n}: "{"é" * 40}"\n' for n in range(700)))
    await bench.start()

    pages = [await bench.use("get_config", configuration="long")]
    while offset := pages[-1].get("next_offset"):
        pages.append(await bench.use("get_config", configuration="long", offset=offset))

    assert len(pages) > 1
    assert "".join(page["content"] for page in pages) == text
    bench.write("long.yaml", f"# new\n{text}")
    assert "from the start" in await bench.use("get_config", configuration="long", offset=9)


async def test_no_path_leaves_the_folder_or_reaches_secrets(bench):
    bench.write("secrets.yaml", f"{SECRETS}<<: !include private.yaml\n")
    bench.write("private.yaml", "pin: 987654\n")
    bench.write("secrets_old.yaml", "old: former-password\n")
    await bench.start()
    (bench.folder / "to_secrets.yaml").symlink_to("secrets.yaml")
    (bench.folder / "hard.yaml").hardlink_to(bench.folder / "secrets.yaml")
    (bench.folder / "up").symlink_to("..")
    names = (
        *("secrets.yaml", "secrets", "Secrets.YAML", "secrets.yml", "common/secrets.yaml", ""),
        *("../configuration.yaml", str(bench.home.root / "scripts.yaml"), "up/scripts.yaml"),
        *("to_secrets.yaml", "hard.yaml", "private.yaml", "secrets_old.yaml", "a\0.yaml"),
        *(".esphome/x.yaml", "code.py", "up/new.yaml"),
    )

    for name in names:
        answers = (
            await bench.use("get_config", configuration=name),
            await bench.use("write_config", configuration=name, content="a: 1", create=True),
        )
        assert all("no file for these tools" in str(answer) for answer in answers), name
        assert isinstance(await bench.use("delete_device", configuration=name), str), name

    assert bench.home.runtime.changes.journal.entries == {}
    listed = await bench.use("list_devices")
    assert [row["configuration"] for row in listed["devices"]] == ["kitchen.yaml"]
    assert WIFI not in bench.everything_kept()


async def test_delete_moves_to_the_archive_and_replaces_nothing_there(bench):
    bench.write("archive/kitchen.yaml", "old: 1\n")
    await bench.start()

    held = await bench.use("delete_device", configuration="kitchen.yaml")
    change_id = await bench.approve(held)

    assert held["archived_as"] == "archive/kitchen-2.yaml"
    assert not (bench.folder / "kitchen.yaml").exists()
    assert (bench.read("archive/kitchen.yaml"), bench.read(held["archived_as"])) == (
        "old: 1\n",
        KITCHEN,
    )
    await bench.undo(change_id)
    assert bench.read("kitchen.yaml") == KITCHEN
    assert not (bench.folder / held["archived_as"]).exists()


async def test_a_new_device_needs_a_good_name_and_board(bench):
    bench.write("other.yaml", "esphome:\n  name: shed\n")
    await bench.start()

    for wrong, hint in (
        ({"name": "Porch Light"}, "small letters"),
        ({"name": "kitchen"}, "of that name"),
        ({"name": "shed"}, "of that name"),
        ({"name": "secrets"}, "no file for these tools"),
        ({"platform": "bk72xx"}, "bk72xx board"),
        ({"board": "x\nexternal_components:"}, "esp32 board"),
        ({"friendly_name": "${x}"}, "one line"),
    ):
        assert hint in await bench.use("create_device", **{"name": "porch"} | wrong), wrong
    assert (await bench.use("create_device", name="porch"))["held"]
