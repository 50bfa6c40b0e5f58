"""The daily request logs."""

from datetime import timedelta
import json

from homeassistant.util import dt as dt_util

from custom_components.brain.base.caller import Face
from custom_components.brain.claude import request_log
from custom_components.brain.claude.tally import Tally
from tests.support.scripted_api import say

from .support import outcome, sensor, spec, start_paired


def name(kind, days_ago=0):
    return f"{kind}-{dt_util.now() - timedelta(days=days_ago):%Y%m%d}.log"


def names(home):
    return {path.name for path in (home.root / ".brain/logs").iterdir()}


async def lines(home, kind="automation"):
    await home.settle()
    return (home.root / ".brain/logs" / name(kind)).read_text().splitlines()


async def preview(home, reply):
    home.runtime.runs.log.async_add(Tally(spec(), 0).record("ok", 1), 5, reply)
    return json.loads((await lines(home))[-1].partition(" reply=")[2])


async def test_each_request_gets_a_line_in_its_channels_log(home, paired, api):
    home.write("secrets.yaml", "wifi: correct-horse\n")
    await start_paired(home, paired)
    api.script = lambda _: say("It is\ncorrect-horse.")

    for face in (Face.VOICE, Face.GATE, Face.INSIGHT):
        assert await outcome(home, "Which password?", face=face) == "ok"

    [assist], [automation] = await lines(home, "assist"), await lines(home)
    assert " channel=voice " in assist
    assert " channel=insight " in automation
    assert ' prompt_chars=15 model="haiku" path=cold duration_ms=' in assist
    assert assist.endswith(' outcome=ok reply="It is [secret]."')


async def test_a_preview_is_one_short_line_without_secrets(home):
    home.write("secrets.yaml", 'wifi: correct-horse\nphrase: "open the door"\n')
    await home.start()

    assert await preview(home, 'a\r\nb\u2028c\x85d\x1b[2J\ud800 "Küche"') == 'a b c d [2J "Küche"'
    assert await preview(home, "open\nthe door") == "[secret]"
    assert await preview(home, "x" * 110 + " correct-horse and on") == "x" * 110 + " [secret]…"
    home.write("secrets.yaml", 'wifi: "unclosed\n')
    assert await preview(home, "anything") == "[withheld]"
    await outcome(home, model="two\nlines")
    assert len(await lines(home)) == 5


async def test_a_full_log_keeps_its_newest_lines(home, monkeypatch):
    monkeypatch.setattr(request_log, "MAX_FILE_BYTES", 1000)
    await home.start()

    for number in range(30):
        await outcome(home, model=f"m{number}")

    kept = await lines(home)
    assert len("\n".join(kept)) <= 1000
    assert 'model="m29"' in kept[-1]
    assert all(line.startswith(f"{dt_util.now():%Y-%m-%d}T") for line in kept)


async def test_old_logs_go_and_removal_takes_only_ours(home):
    for file in (name("assist", 7), name("assist", 6), "mine-20000101.log"):
        home.write(f".brain/logs/{file}", "")
    await home.start()
    assert names(home) == {name("assist", 6), "mine-20000101.log"}

    await request_log.async_remove_request_logs(home.hass)
    assert names(home) == {"mine-20000101.log"}
    (home.root / ".brain/logs/mine-20000101.log").unlink()
    for _ in range(2):
        await request_log.async_remove_request_logs(home.hass)
    assert not (home.root / ".brain/logs").exists()


async def test_a_log_that_cannot_be_written_shows_in_the_health(home):
    home.write(".brain/logs", "a file where the folder should be")
    await home.start()

    assert await outcome(home) == "no_shim"
    await home.settle()
    assert sensor(home, "health").attributes["problems"] == ["request_log"]

    (home.root / ".brain/logs").unlink()
    await outcome(home)
    assert len(await lines(home)) == 1
    assert sensor(home, "health").state == "ok"
