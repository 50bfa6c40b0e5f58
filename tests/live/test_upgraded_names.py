"""A name from 2026.10, in a house that has since been upgraded."""

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from tests.support.logs import complaints

POWER = "sensor.washing_machine_power"


def test_undoing_a_rename_brings_back_the_name_as_it_read(tmp_path):
    build_sample_house(tmp_path)
    with run_home_assistant(tmp_path, environment="oldest") as house:
        house.ws("config/entity_registry/update", entity_id=POWER, name="Laundry")

    with run_home_assistant(tmp_path, environment="newest") as house:

        def name():
            return house.state(POWER)["attributes"]["friendly_name"]

        house.add_brain()
        assert name() == "Laundry"
        data = {"entity_id": POWER, "name": "Draw"}
        change = house.call("brain.rename_entity", data, response=True)
        wait_for(lambda: name() == "Washing machine Draw")
        house.call("brain.undo", {"change_id": change["change_id"]})
        wait_for(lambda: name() == "Laundry")
    assert complaints(house.log) == []
