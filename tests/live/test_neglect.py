"""Every check on the sample house: silent while it is sound, and finding its planted fault."""

import pytest

from custom_components.brain.checks.registry import CHECKS
from devtools.home_assistant import run_home_assistant
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import LOGGED_BY_NEGLECT, complaints

NEED_A_SUPERVISOR = {"sys.addon_down", "sec.addon_unprotected"}
ABSENT = {*NEED_A_SUPERVISOR, "sec.lock_cloud_voice"}
NEED_THEIR_MOMENT = {"evening.left_open", "climate.window", "climate.freeze", "base.stale"}
NOT_PLANTED = {*ABSENT, *NEED_THEIR_MOMENT, "sys.disk_space", "sec.brain_posture"}
"""Unit tests find these, with a stand-in Supervisor, the real `cloud` or a frozen clock."""
BLINDS_THE_OTHERS = "sys.unreadable_file"
GRAVITY = ["critical", "serious", "warning", "info"]


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    config = tmp_path_factory.mktemp("neglect")
    build_sample_house(config, faults=False)
    with run_home_assistant(config, environment=request.param) as house:
        house.call("sample_house.remember")
        house.add_brain()
        house.ws("brain/measurements/run")
        house.sound = house.call("brain.check", response=True)
        house.planted = house.call("sample_house.neglect", response=True)
        house.neglected = house.call("brain.check", response=True)
        yield house
    lines = complaints(house.log)
    assert [line for line in lines if not any(map(line.__contains__, LOGGED_BY_NEGLECT))] == []


def of_check(result, check):
    return [one for one in result["findings"] if one["source"] == f"check:{check}"]


def apply_fix(house, key):
    """Return the preview of a finding's fix, having seen that it ends the finding."""

    def ids():
        return {one["id"] for one in house.call("brain.check", response=True)["findings"]}

    preview = house.ws("brain/fix/preview", finding_id=key)
    assert preview["undoable"]
    assert key in ids()

    applied = house.ws("brain/fix/apply", finding_id=key, digest=preview["digest"])
    assert applied["outcome"] == "held"
    assert key not in ids()
    return preview


def test_the_sound_house_raises_nothing(house):
    assert (house.sound["findings"], house.sound["failed"]) == ([], {})


def test_what_is_absent_is_skipped_with_the_reason(house):
    skipped = house.sound["skipped"]

    assert {skipped[one] for one in NEED_A_SUPERVISOR} == {"This installation has no Supervisor."}
    assert {"dev.zwave_dead", "dev.zha_unseen"} <= set(skipped)
    assert (set(house.neglected["skipped"]), house.neglected["failed"]) == (ABSENT, {})


@pytest.mark.parametrize("check", sorted(CHECKS.keys() - NOT_PLANTED - {BLINDS_THE_OTHERS}))
def test_a_check_finds_its_fault(house, check):
    said = [f"{one['title']}\n{one['detail']}" for one in of_check(house.neglected, check)]

    assert house.planted[check] in "\n".join(said)


def test_repairs_shows_the_ten_gravest_and_one_entry_for_the_rest(house):
    findings = house.call("brain.check", response=True)["findings"]
    issues = house.ws("repairs/list_issues")["issues"]
    titles = {
        one["issue_id"]: one["translation_placeholders"]["title"]
        for one in issues
        if one["domain"] == "brain"
    }

    severities = [one["severity"] for one in findings]
    assert severities == sorted(severities, key=GRAVITY.index)
    assert titles == {
        **{f"finding_{one['id']}": one["title"] for one in findings[:10]},
        "finding_rest": f"More findings from brAIn ({len(findings) - 10})",
    }


@pytest.mark.parametrize(
    "check",
    [
        *("auto.dead_ref", "helper.dead_source", "people.dead_tracker", "dev.restored"),
        *("org.missing_resource", "energy.spike"),
    ],
)
def test_a_fix_is_previewed_applied_checked_and_undone(house, check):
    # Findings come oldest first, and a pass may have run while the faults were being planted.
    key = min(one["id"] for one in of_check(house.neglected, check) if one["fix"])
    preview = apply_fix(house, key)

    house.ws("brain/fix/undo", finding_id=key)

    assert house.ws("brain/fix/preview", finding_id=key)["diff"] == preview["diff"]


@pytest.mark.parametrize(
    ("name", "command", "fields"),
    [
        ("Loft", "config/area_registry/list", {}),
        ("To sort out", "config/label_registry/list", {}),
        ("flash_a_light.yaml", "blueprint/list", {"domain": "script"}),
    ],
    ids=["area", "label", "blueprint"],
)
def test_what_is_unused_is_removed_and_put_back(house, name, command, fields):
    [finding] = [one for one in of_check(house.neglected, "reg.unused") if name in one["detail"]]

    assert name in apply_fix(house, finding["id"])["diff"]
    assert name not in str(house.ws(command, **fields))

    house.ws("brain/fix/undo", finding_id=finding["id"])

    assert name in str(house.ws(command, **fields))


def test_a_file_that_does_not_parse_is_found(house):
    path = house.config / "scenes.yaml"
    path.write_text(path.read_text() + "\n- id: [unclosed\n")

    [finding] = of_check(house.call("brain.check", response=True), BLINDS_THE_OTHERS)

    assert "scenes.yaml" in finding["title"]
