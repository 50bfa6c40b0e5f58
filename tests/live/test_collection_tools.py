"""The Power Tools for helpers, people, users and dashboards, on each supported release."""

from contextlib import contextmanager

import pytest

from devtools.home_assistant import ActionError

HELPERS = {
    "input_boolean": {},
    "input_number": {"min": 1, "max": 5},
    "input_select": {"options": ["a", "b"]},
    "input_text": {},
    "input_datetime": {"has_time": True},
    "counter": {},
    "timer": {"duration": "00:05:00"},
    "schedule": {"monday": [{"from": "07:00", "to": "08:00"}]},
}
LISTS = (*HELPERS, "zone", "person", "lovelace/dashboards", "lovelace/resources", "config/auth")
BOARD = "live-board"


@pytest.fixture(scope="module", autouse=True)
def brain(house):
    house.add_brain()


def use(house, tool, /, **data):
    return house.call(f"brain.{tool}", data, response=True)


def config(house):
    try:
        return house.ws("lovelace/config", url_path=BOARD)
    except ActionError:
        return None


def everything(house):
    issues = house.ws("repairs/list_issues")["issues"]
    return {
        **{prefix: house.ws(f"{prefix}/list") for prefix in LISTS},
        "entities": {entry["entity_id"] for entry in house.ws("config/entity_registry/list")},
        "issues": {i["issue_id"] for i in issues if i["issue_id"].startswith(("user_", "orphan"))},
        "config": config(house),
    }


@contextmanager
def undone(house, tool, /, **data):
    """Use a tool, and afterwards see that its undo leaves everything as it was."""
    before = everything(house)
    response = use(house, tool, **data)
    assert everything(house) != before
    yield response
    use(house, "undo", change_id=response["change_id"])
    assert everything(house) == before


@pytest.mark.parametrize(("kind", "options"), HELPERS.items())
def test_helpers(house, kind, options):
    with undone(house, "create_helper", helper_type=kind, name="Live", options=options) as made:
        with undone(house, "delete_helper", entity_id=made["entity_id"]):
            assert house.state(made["entity_id"]) is None
        assert house.state(made["entity_id"])["attributes"]["friendly_name"] == "Live"


def test_zones(house):
    with undone(house, "create_zone", name="Live", latitude=1, longitude=2):
        with undone(house, "update_zone", entity_id="zone.live", icon="mdi:star"):
            assert house.state("zone.live")["attributes"]["icon"] == "mdi:star"
        with undone(house, "delete_zone", entity_id="zone.live"):
            assert house.state("zone.live") is None


def test_people(house):
    house.post("/api/states/device_tracker.live", {"state": "home"})
    person = {"entity_id": "person.live"}
    tracker = {**person, "device_tracker": "device_tracker.live"}

    with undone(house, "create_person", name="Live"):
        with undone(house, "add_device_tracker_to_person", **tracker):
            with undone(house, "rename_person", name="Other", **person):
                attributes = house.state("person.live")["attributes"]
                assert attributes["friendly_name"] == "Other"
                assert attributes["device_trackers"] == ["device_tracker.live"]
            with undone(house, "remove_device_tracker_from_person", **tracker):
                assert house.state("person.live")["attributes"]["device_trackers"] == []
        with undone(house, "delete_person", **person):
            assert house.state("person.live") is None


def test_users(house):
    login = {"name": "Live", "username": "live", "password": "a long password"}

    def listed(made):
        return [user for user in house.ws("config/auth/list") if user["id"] == made["user_id"]]

    with (
        undone(house, "create_user", **login) as made,
        undone(house, "disable_user", user_id=made["user_id"]),
        undone(house, "enable_user", user_id=made["user_id"]),
    ):
        assert [(user["username"], user["is_active"]) for user in listed(made)] == [("live", True)]

    made = use(house, "create_user", **login)
    assert use(house, "delete_user", user_id=made["user_id"])["undoable"] is False
    assert listed(made) == []
    assert login["password"] not in house.log.read_text()


def test_dashboards(house):
    views = {"views": [{"title": "Live"}]}

    with (
        undone(house, "create_dashboard", url_path=BOARD, title="Live"),
        undone(house, "update_dashboard", url_path=BOARD, config=views, take_control=True),
    ):
        with (
            undone(house, "reset_dashboard_config", url_path=BOARD),
            undone(house, "restore_dashboard", url_path=BOARD),
        ):
            assert config(house) == views
        with undone(house, "delete_dashboard", url_path=BOARD):
            assert BOARD not in house.ws("get_panels")
        assert BOARD in house.ws("get_panels")


def test_resources(house):
    with (
        undone(house, "add_dashboard_resource", url="/local/live.js") as made,
        undone(house, "remove_dashboard_resource", url="/local/live.js"),
    ):
        assert made["id"] not in [item["id"] for item in house.ws("lovelace/resources/list")]


def test_repairs(house):
    with (
        undone(house, "create_repair_issue", title="Live", description="Words") as made,
        undone(house, "remove_repair_issue", issue_id=made["issue_id"]),
        undone(house, "find_orphaned_references", create_issue=True) as found,
    ):
        assert found["checked"] > found["sources_with_orphans"] > 0


@pytest.mark.parametrize("statistic_id", ["live:gas", "sensor.live_gas"])
def test_statistics(house, statistic_id):
    start = "2026-01-01T00:00:00+00:00"
    data = {"has_mean": False, "has_sum": True, "unit_of_measurement": "kWh", "dry_run": False}

    use(
        house,
        "import_statistics",
        statistic_id=statistic_id,
        stats={"start": start, "sum": 4},
        **data,
    )

    query = {"start_time": start, "statistic_ids": [statistic_id], "period": "hour"}
    rows = house.ws("recorder/statistics_during_period", **query)[statistic_id]
    assert [row["sum"] for row in rows] == [4]
