"""What all commands share: help, usage, language and masking."""

import json
import re

import pytest

from custom_components.brain.api.commands.registry import COMMANDS
from custom_components.brain.base.caller import Reach
from custom_components.brain.findings.model import Severity, Status

from ..test_consistency import EN

SECRET = 'plum "and" custard for the whole street'


def test_the_keys_that_are_built_have_sentences():
    keys = {message.key for one in COMMANDS.values() for message in (one.help, one.more)}
    keys |= {f"cmd_severity_{one}" for one in Severity}
    keys |= {f"cmd_status_{one}" for one in Status if one is not Status.OPEN}

    assert keys <= set(EN["common"])


@pytest.mark.parametrize("language", ["en", "de"])
async def test_help_fits_a_phone_and_is_the_palette(home, sh, language):
    home.hass.config.language = language
    await home.start()
    listing = home.runtime.shell.commands.listing()

    listed = [
        row for name in ("brain", "ha") for row in (await sh.json(f"{name} help"))["commands"]
    ]

    assert [row["words"] for row in listed] == [one.words for one in listing]
    assert ("Eine App starten" in [one.help for one in listing]) is (language == "de")
    for columns in (40, 80):
        for text in ("brain", "ha help", *(f"{one.words} --help" for one in listing)):
            lines = (await sh.text(text, columns=columns)).splitlines()
            assert max(map(len, lines)) <= columns, text


async def test_a_mistake_is_answered_with_the_usage(home, sh, capsys):
    await home.start()

    for text, error in {
        "ha frobnicate": "cmd_unknown",
        "ha entity rename x": "cmd_unknown",
        "ha entity get": "cmd_incomplete",
        "ha entity get a b": "cmd_unexpected",
        "ha entity list --nope": "cmd_unexpected",
        "ha entity list -n 0": "cmd_bad_value",
        "ha entity list -n many": "cmd_bad_value",
        "ha log kitchen": "cmd_bad_value",
        "ha log addon": "cmd_incomplete",
        "ha service call turn_on": "cmd_bad_value",
        "ha service call homeassistant.turn_on {broken": "cmd_bad_value",
        "brain undo 1 --all-today": "cmd_unexpected",
        "brain ask ' '": "cmd_bad_value",
    }.items():
        assert (await sh.error(text), (await sh(text)).code) == (error, 2), text
    assert "ha entity get ENTITY" in (await sh("ha entity get")).err
    assert "ha entity search" in await sh.text("ha entity")
    assert capsys.readouterr().out == ""


async def test_less_than_the_whole_house_gets_nothing(home, sh):
    await home.start()

    assert await sh.error("brain findings list", reach=Reach.USER) == "needs_house_reach"
    assert await sh.json("brain findings list") == {"findings": []}


async def test_secrets_are_masked_before_they_are_wrapped_or_escaped(home, sh):
    home.write("secrets.yaml", f"motto: {json.dumps(SECRET)}")
    await home.start()
    attributes = {"note": f"We say {SECRET} here", "latitude": 51.123456, "access_token": "t0k3n"}
    home.hass.states.async_set("sensor.motto", SECRET, attributes | {"url": '/a?token=t0k3n "b"'})

    for text in ("ha entity get sensor.motto", "ha entity list sensor"):
        for shown in (await sh.text(text, columns=40), str(await sh.json(text))):
            assert "[secret]" in shown
            assert not re.search(r"plum|custard|street|51\.12|t0k3n", shown)


async def test_json_outlasts_the_last_masking(home, sh):
    await home.start()
    home.hass.states.async_set("sensor.page", "on", {"html": '<img src="/a?token=abc">'})
    redactor = await home.runtime.house.async_redactor()

    printed = redactor.text((await sh("ha entity get sensor.page --json")).out)

    assert json.loads(printed)["attributes"]["html"] == '<img src="/a?token=[secret]">'


async def test_a_name_cannot_steer_the_terminal(home, sh):
    await home.start()
    name = "Lamp\x1b[2J\x9b1m\r\u202e\nlight.forged  on"
    home.hass.states.async_set("light.lamp", "on", {"friendly_name": name})

    shown = await sh.text("ha entity list light")
    printed = (await sh("ha entity list light --json")).out

    assert len(shown.splitlines()) == 1
    assert not re.search("[\x1b\x9b\r\u202e]", shown + printed)
    assert json.loads(printed)["entities"][0]["name"] == name
