"""Which templates could read what is masked."""

from homeassistant.core import State

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.guard.peeking import hold_for_peeking

SECRET = "correct-horse"
HOUSE = [
    State("camera.door", "idle", {"access_token": "abc", "friendly_name": "Door"}),
    State("person.mia", "home", {"latitude": 52.1, "source": "phone"}),
    State("light.hall", "on", {"brightness": 3}),
]
ORDINARY = [
    "states('camera.door')",
    "states(which)",
    "states.camera.door.state",
    "states['person.mia'].last_changed",
    "state_attr('person.mia', 'source')",
    "state_attr(which, 'brightness')",
    "states.light | list",
    "states.update | list",
    "trigger.to_state.context.user_id",
    "states.light[which].attributes",
    "states.person | selectattr('state', 'eq', 'home') | list | count",
    "states | selectattr('attributes.brightness', 'defined') | map(attribute='name') | join",
    "expand('group.all') | sort(attribute='last_changed') | map(attribute='entity_id') | list",
    "area_entities('hall') | select('is_state', 'on') | list",
    "trigger.to_state.name ~ trigger.from_state.attributes.brightness ~ trigger.id",
    "trigger.to_state is not none and trigger is defined",
    "trigger.event.data",
    "wait.completed and wait.trigger.to_state.state",
    "device_attr(which, 'name')",
    "which | map('map', 'upper') | list",
]
PEEKING = [
    "state_attr('Camera.Door', 'access_token')",
    "state_attr('camera.' ~ 'door', 'access_token')",
    "state_attr('camera.door', which)",
    "'camera.door' | state_attr('access_token')",
    "which is is_state_attr('latitude', 52.1)",
    "which | map('state_attr', 'latitude') | list",
    "which | map(how, 'latitude') | list",
    "which | map('expand') | list",
    "which | map('map', 'state_attr', 'latitude') | list",
    "which | map('map', 'selectattr', 'id', 'is_state_attr', 'latitude', 52.1) | list",
    "apply(which, state_attr, 'latitude')",
    "states.camera | list",
    "states.camera.door.attributes.items()",
    "states.camera.door.attributes.get('access_token')",
    "states[which].attributes",
    "states | map(attribute='attributes.access_token') | list",
    "states | selectattr('attributes.latitude', 'gt', 52) | list | count",
    "expand(which) | first",
    "trigger",
    "trigger.get('to_state')",
    "trigger.to_state.attributes['latitude']",
    "wait.trigger.from_state",
    "not a template (",
]


def hold(code, states=HOUSE, **more):
    config = {"actions": [{"variables": {"v": f"{{{{ {code} }}}}"}}]} | more
    message = hold_for_peeking([config], states, Redactor([SECRET]))
    return message and message.key


def test_ordinary_templates_are_not_held():
    assert [code for code in ORDINARY if hold(code)] == []


def test_what_could_reach_a_token_or_a_position_is_held_only_where_there_is_one():
    assert [code for code in PEEKING if hold(code) != "hold_reads_masked"] == []
    assert [code for code in PEEKING if hold(code, HOUSE[2:])] == []


def test_a_state_that_is_a_secret_holds_whatever_could_read_it():
    house = [*HOUSE, State("sensor.wifi", SECRET)]

    assert hold("states(which)", house) == hold("trigger.to_state.state", house) is not None
    assert hold("states('light.hall')", house) is None


def test_an_event_holds_states_only_if_it_tells_of_their_change():
    triggers = [{"trigger": "event", "event_type": "state_changed"}]

    assert hold("trigger.event.data", triggers=triggers) == "hold_reads_masked"
    assert hold("trigger.event.data.entity_id", triggers=triggers) is None


def test_distances_and_registries_are_held_in_any_house():
    for code in (
        "distance(0, 0)",
        "which | closest",
        "config_entry_attr(which, 'title')",
        "which | device_attr('configuration_url')",
        "issues()",
    ):
        assert hold(code, []) == "hold_reads_beyond", code


def test_a_numeric_state_hands_its_template_the_entity_as_state():
    def numeric(kind, code):
        part = {kind: "numeric_state", "entity_id": "camera.door", "above": 0}
        return hold("1", **{f"{kind}s": [part | {"value_template": f"{{{{ {code} }}}}"}]})

    for kind in ("trigger", "condition"):
        assert numeric(kind, "state.attributes.access_token") == "hold_reads_masked"
        assert numeric(kind, "state.attributes.brightness") is None
    assert hold("state.attributes.access_token") is None
