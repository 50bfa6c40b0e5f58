"""Five weeks of the sample house's history, held against what brAIn measures from them."""

from datetime import UTC, datetime, time, timedelta

import pytest

from devtools.home_assistant import ActionError, run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import complaints

MEASURED_FAMILIES = ("base.", "forecast.", "climate.", "chore.", "evening.")
REFUSAL = "The house has its history already"
FIVE_MINUTE_DAYS = timedelta(days=10)


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    config = tmp_path_factory.mktemp("history")
    build_sample_house(config, faults=False)
    with run_home_assistant(config, environment=request.param) as house:
        entry = house.add_brain()
        house.new = standings(house)
        house.checked_new = house.call("brain.check", response=True)
        house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")

        house.truth = house.call("sample_house.remember", response=True)
        house.add_brain()
        house.measured = standings(house)
        yield house
    assert [line for line in complaints(house.log) if REFUSAL not in line] == []


def standings(house):
    return {one["name"]: one for one in house.ws("brain/measurements/run")["measurements"]}


def subjects(house, name):
    return [one["id"] for one in house.ws("brain/measurements/subjects", name=name)["subjects"]]


def figures(house, name, subject):
    return house.ws("brain/measurements/detail", name=name, subject=subject)["figures"]


def minutes(text):
    at = time.fromisoformat(text)
    return at.hour * 60 + at.minute


def timestamp(text):
    return datetime.fromisoformat(text).timestamp()


def logbook(house, entity_id, **ago):
    start = datetime.now(UTC) - timedelta(**ago)
    return house.ws("logbook/get_events", start_time=start.isoformat(), entity_ids=[entity_id])


def test_a_new_house_is_collecting_and_claims_nothing(house):
    assert {(one["progress"], one["ready"]) for one in house.new.values()} == {("collecting", 0)}
    assert (house.checked_new["findings"], house.checked_new["failed"]) == ([], {})
    assert {"base.unusual", "climate.freeze", "chore.waiting"} <= set(house.checked_new["skipped"])


def test_every_measurement_is_ready(house):
    assert {one["progress"] for one in house.measured.values()} == {"ready"}


def test_five_healthy_weeks_raise_nothing(house):
    result = house.call("brain.check", response=True)

    assert (result["findings"], result["failed"]) == ([], {})
    assert [check for check in result["skipped"] if check.startswith(MEASURED_FAMILIES)] == []


def test_each_rooms_time_constant(house):
    rooms = [figures(house, "rooms", area) for area in subjects(house, "rooms")]

    measured = {room["sensor"]: room["time_constant"] for room in rooms}
    assert measured == pytest.approx(house.truth["time_constants"], rel=0.15)


@pytest.mark.parametrize("days", ["weekday", "weekend"])
def test_when_the_house_wakes_and_settles(house, days):
    rhythm = figures(house, "rhythm", days)

    measured = {key: minutes(rhythm[key]) for key in ("wake", "settle")}
    assert measured == pytest.approx(house.truth["rhythm"][days], abs=15)


@pytest.mark.parametrize("sensor", ["sensor.washing_machine_power", "sensor.dishwasher_power"])
def test_every_cycle_and_no_other(house, sensor):
    # The oldest five-minute means may begin in the middle of a cycle.
    since = (datetime.now(UTC) - FIVE_MINUTE_DAYS + timedelta(hours=1)).timestamp()
    run = [
        (timestamp(one["start"]), timestamp(one["end"])) for one in house.truth["cycles"][sensor]
    ]
    run = [(start, end) for start, end in run if start > since]
    found = [(one["start"], one["end"]) for one in figures(house, "appliances", sensor)["cycles"]]

    assert len(run) >= 2
    assert found[-len(run) :] == [pytest.approx(one, abs=20 * 60) for one in run]
    assert len(found) <= len(run) + 1


def test_the_end_of_a_battery_that_is_running_down(house):
    sensor = "sensor.front_door_lock_battery"
    end = timestamp(house.truth["battery_ends"][sensor])

    assert figures(house, "trends", sensor)["empty_at"] == pytest.approx(end, abs=3 * 86400)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_subject_is_put_into_words(house, language):
    for name in house.measured:
        asked = {"name": name, "language": language}
        listed = house.ws("brain/measurements/subjects", **asked)
        details = [
            house.ws("brain/measurements/detail", subject=one["id"], **asked)
            for one in listed["subjects"]
        ]

        words = [listed["about"], *(x for one in details for x in (one["summary"], *one["lines"]))]
        assert details, name
        assert [text for text in words if not text or "{" in text or "known_" in text] == []


def test_the_logbook_names_the_causes(house):
    users = {one["id"]: one["name"] for one in house.ws("config/auth/list")}

    def causes(entity_id, state):
        return {
            (one.get("context_entity_id"), users.get(one.get("context_user_id")))
            for one in logbook(house, entity_id, days=14)
            if one["state"] == state
        }

    assert ("automation.hallway_light_on_motion", None) in causes("light.hallway_ceiling", "on")
    assert ("automation.everyone_has_left", None) in causes(
        "alarm_control_panel.house", "armed_away"
    )
    assert (None, "Resident 1") in causes("cover.living_room_blind", "open")


def test_the_present_follows_on_from_the_history(house):
    def statistics(sensor):
        start = (datetime.now(UTC) - timedelta(minutes=30)).isoformat()
        asked = {"start_time": start, "statistic_ids": [sensor], "period": "5minute"}
        return house.ws("recorder/statistics_during_period", **asked)[sensor][-1]

    for sensor, field in (("sensor.office_temperature", "mean"), ("sensor.house_energy", "state")):
        reading = float(house.state(sensor)["state"])
        assert reading == pytest.approx(statistics(sensor)[field], abs=1.5)

    house.call("switch.turn_off", {"entity_id": "switch.dishwasher"})
    wait_for(lambda: logbook(house, "switch.dishwasher", minutes=5), 30)


def test_the_history_is_written_once(house):
    with pytest.raises(ActionError, match=REFUSAL):
        house.call("sample_house.remember")
