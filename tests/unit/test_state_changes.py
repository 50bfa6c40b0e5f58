"""The one listener that spares brAIn's others the sensors' readings."""

from homeassistant.core import callback

from custom_components.brain.base.state_changes import async_listen_past_readings


async def test_only_a_sensor_going_from_number_to_number_is_left_out(hass):
    heard = []

    @callback
    def hear(event):
        heard.append(event)

    stop = async_listen_past_readings(hass, hear)

    for entity_id, state, attributes, is_heard in (
        ("sensor.a", "1", {"friendly_name": "A"}, True),
        ("sensor.a", "-2.5", {"friendly_name": "A"}, False),
        ("sensor.a", "3", {"friendly_name": "B"}, True),
        ("sensor.a", "dead", {"friendly_name": "B"}, True),
        ("sensor.a", "", {"friendly_name": "B"}, True),
        ("sensor.a", "4", {"friendly_name": "B"}, True),
        ("number.a", "1", {}, True),
        ("number.a", "2", {}, True),
    ):
        heard.clear()
        hass.states.async_set(entity_id, state, attributes)
        assert bool(heard) is is_heard, state
    hass.states.async_remove("sensor.a")
    assert heard[-1].data["new_state"] is None
    stop()


async def test_listeners_share_one_place_on_the_bus_and_not_their_failures(hass, caplog):
    before, heard = hass.bus.async_listeners(), []

    async def hear(event):
        heard.append(event.data["entity_id"])

    stop_failing = async_listen_past_readings(hass, hear, lambda data: data["absent"])
    stop = async_listen_past_readings(hass, hear, lambda data: data["entity_id"] != "light.b")
    assert sum(hass.bus.async_listeners().values()) == sum(before.values()) + 1

    hass.states.async_set("light.a", "on")
    stop_failing()
    hass.states.async_set("light.b", "on")
    hass.states.async_set("light.c", "on")
    stop()
    hass.states.async_set("light.d", "on")
    await hass.async_block_till_done()

    assert heard == ["light.a", "light.c"]
    assert caplog.text.count("Following a change of") == 1
    assert hass.bus.async_listeners() == before
    caplog.clear()
