"""The radios are played by what their integrations leave in the registries and in `hass.data`."""

from pathlib import Path
from types import SimpleNamespace

from homeassistant import components
from homeassistant.util import dt as dt_util

from custom_components.brain.findings.fix import Fix, Remedy

from .equipment import GONE, Maker, elapse, filed, on_state, put, waits_for

DAY = 86_400


def node(zwave, n, status):
    device = zwave.device(f"Node {n}")
    zwave.entity(f"switch.node_{n}", device, GONE if status == "dead" else "on", hours=90)
    return zwave.entity(f"sensor.renamed_{n}", device, status, unique_id=f"1.{n}.node_status")


async def test_without_the_radios_their_checks_are_skipped(home):
    await home.start()

    skipped = await home.skipped()

    assert "Z-Wave" in skipped["dev.zwave_dead"]
    assert "ZHA" in skipped["dev.zha_unseen"]


async def test_a_dead_node_is_reported_once_and_clears_unasked(home, freezer):
    zwave = Maker(home, "zwave_js")
    sensor = node(zwave, 1, "dead")
    node(zwave, 2, "asleep")
    put(home.hass, "sensor.plant_node_status", "dead")
    await home.start(waits_for("a", on_state("switch.node_1")))
    await elapse(home, freezer, minutes=1)

    [finding] = await home.check("dev.zwave_dead", "dev.unavailable", "auto.trigger_unavailable")

    assert finding["title"] == "The Z-Wave device Node 1 does not answer"
    assert finding["dependents"] == ["automation.a"]
    assert filed(home, "dev.zwave_dead")[0].fix == Fix(Remedy.PING_NODE, {"entity_id": sensor})
    put(home.hass, sensor, "alive")
    await elapse(home, freezer, seconds=10)
    assert filed(home, "dev.zwave_dead") == []


async def test_many_dead_nodes_are_one_finding(home):
    zwave = Maker(home, "zwave_js")
    for n in range(6):
        node(zwave, n, "dead")
    await home.start()

    [finding] = await home.check("dev.zwave_dead", "dev.unavailable")

    assert (len(finding["entities"]), finding["fix"]) == (12, None)


async def test_a_zigbee_device_unseen_for_a_week(home):
    zha, now = Maker(home, "zha"), dt_util.utcnow().timestamp()
    ages = {"Button": 8, "Recent": 6, "Never": None, "Stick": 30, "Plug": 9}
    proxies = {
        name: SimpleNamespace(
            device_id=zha.device(name).id,
            device=SimpleNamespace(
                last_seen=age and now - age * DAY, is_coordinator=name == "Stick"
            ),
        )
        for name, age in ages.items()
    }
    zha.thing("Plug", GONE, hours=200)
    home.hass.data["zha"] = SimpleNamespace(gateway_proxy=SimpleNamespace(device_proxies=proxies))
    await home.start()

    assert [one["title"] for one in await home.check("dev.zha_unseen", "dev.unavailable")] == [
        "Plug is unavailable",
        "The Zigbee device Button has not been heard for a week or more",
    ]


def test_the_integrations_still_use_the_names_that_are_played_here():
    root = Path(components.__file__).parent
    zha = (root / "zha/helpers.py").read_text()

    for name in ("gateway_proxy:", ".device_proxies", "def device_id", ".is_coordinator"):
        assert name in zha
    assert '.node_status"' in (root / "zwave_js/sensor.py").read_text()
