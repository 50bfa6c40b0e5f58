"""The cases in house/, each with its right answer written beside it."""

from pathlib import Path
import re
import shutil

from homeassistant.helpers import area_registry as ar
import pytest

CASES = Path(__file__).parent / "house"
MARK = re.compile(r"(?<!\")# missing: (.+?)(?: #\})?$")


def marked():
    for path in CASES.rglob("*.yaml"):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if mark := MARK.search(line):
                ids = [mark[1]] if mark[1][0].isupper() else mark[1].split()
                yield from ((wanted, str(path.relative_to(CASES)), number) for wanted in ids)


@pytest.mark.parametrize(
    "as_saved",
    [lambda text: text, lambda text: "\ufeff" + text.replace("\n", "\r\n")],
    ids=["plain", "windows"],
)
async def test_every_fault_is_found_on_its_line_and_nothing_else(home, as_saved):
    shutil.copytree(CASES, home.root, dirs_exist_ok=True)
    everything = ""
    for path in home.root.rglob("*.yaml"):
        everything += (text := path.read_text())
        path.write_bytes(as_saved(text).encode())
    home.add_states(*set(re.findall(r"\w+\.\w+_here", everything)))
    home.add_actions(
        "light.do_here", "python_script.set_state", "recorder.purge_entities", "device_tracker.see"
    )
    ar.async_get(home.hass).async_create("Kitchen")
    await home.start(load=["lovelace", "template", "group", "light"])

    findings = await home.check()

    expected = set(marked())
    assert len(expected) > 60
    assert {wanted for one in findings for wanted in one["missing"]} == {e[0] for e in expected}
    places = {(place["file"], place["line"]) for one in findings for place in one["locations"]}
    assert places == {(file, line) for _, file, line in expected}
    for wanted, file, line in expected:
        found = await home.references(wanted)
        assert (file, line) in {(one["file"], one["line"]) for one in found}, wanted
    await home.call("automation.turn_off", entity_id="all")
