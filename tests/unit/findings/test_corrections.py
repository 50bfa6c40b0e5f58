"""How far, and for how long, "not a problem" holds."""

from datetime import timedelta

from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from ..home import Refused

READINGS = {"battery": ("%", 10), "humidity": ("%", 250)}
EVERY = {"shed battery", "shed humidity", "gate battery", "pond battery", "hall battery"}


def add(hass, entry, name, kinds, area=None, label=None):
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("garden", name)}, name=name
    )
    devices.async_update_device(device.id, area_id=area, labels={label} if label else set())
    for kind in kinds:
        domain, _, device_class = kind.rpartition(".")
        entity = er.async_get(hass).async_get_or_create(
            domain or "sensor",
            "garden",
            f"{name}_{device_class}",
            device_id=device.id,
            config_entry=entry,
            suggested_object_id=f"{name}_{device_class}",
        )
        unit, value = READINGS.get(device_class, (None, "off"))
        attributes = {"device_class": device_class, "unit_of_measurement": unit}
        hass.states.async_set(entity.entity_id, value, attributes)


@pytest.fixture
async def garden(home):
    entry = MockConfigEntry(domain="garden")
    entry.add_to_hass(home.hass)
    ar.async_get(home.hass).async_create("Garden")
    lr.async_get(home.hass).async_create("Summer")
    add(home.hass, entry, "shed", ["battery", "humidity"], "garden", "summer")
    add(home.hass, entry, "gate", ["battery"], "garden")
    add(home.hass, entry, "pond", ["battery"], None, "summer")
    add(home.hass, entry, "hall", ["battery"])
    await home.start(load=["repairs"])
    return entry


async def found(home):
    findings = await home.check("dev.battery_low", "dev.implausible")
    return {one["entity_id"][7:].replace("_", " "): one["id"] for one in findings}


@pytest.fixture
def wave(home, ws):
    async def wave(name, scope=None, **terms):
        key = (await found(home))[name]
        if scope:
            extents = await ws("findings/extents", finding_id=key)
            offered = {one["key"].partition(":")[0]: one["key"] for one in extents}
            terms["extent"] = offered.get(scope, scope)
        await ws("findings/answer", finding_id=key, answer="not_a_problem", **terms)
        return key

    return wave


@pytest.mark.parametrize(
    ("scope", "quiet"),
    [
        (None, set()),
        ("device", {"shed humidity"}),
        ("check_in_area", {"gate battery"}),
        ("check_with_label", {"pond battery"}),
        ("check", {"gate battery", "pond battery", "hall battery"}),
    ],
)
async def test_each_scope_covers_its_own_and_can_be_taken_back(
    home, garden, wave, ws, events, scope, quiet
):
    assert set(await found(home)) == EVERY

    key = await wave("shed battery", scope)
    assert len(events["case_ended"]) == 1 + len(quiet)
    await home.restart()
    assert set(await found(home)) == EVERY - quiet - {"shed battery"}

    await ws("findings/take_back", finding_ids=[key])
    assert set(await found(home)) == EVERY
    assert events["finding"] == []
    assert (await ws("findings/list"))["corrections"] == []


async def test_a_seasonal_device_is_quiet_until_its_date(home, garden, wave, freezer):
    spring = dt_util.now().date() + timedelta(days=3)
    await wave("pond battery", until=spring.isoformat())
    await home.restart()
    before = home.open_count

    freezer.move_to(dt_util.start_of_local_day(spring) - timedelta(minutes=1))
    await home.wait()
    assert home.open_count == before

    freezer.tick(timedelta(minutes=2))
    await home.wait()
    assert home.open_count == before + 1


async def test_a_correction_is_listed_and_can_be_removed(home, garden, wave, ws):
    await wave("gate battery", "check_in_area", reason="Solar")
    [correction] = (await ws("findings/list"))["corrections"]
    assert (correction["extent"], correction["reason"]) == ("Findings like this in Garden", "Solar")

    await ws("corrections/remove", correction_id=correction["id"])

    assert home.open_count == len(EVERY)
    with pytest.raises(Refused, match="correction_gone"):
        await ws("corrections/remove", correction_id=correction["id"])


@pytest.mark.parametrize(
    ("kind", "covered"),
    [
        ("binary_sensor.smoke", False),
        ("binary_sensor.moisture", False),
        ("lock.door", False),
        ("alarm_control_panel.panel", False),
        ("switch.protected", False),
        ("binary_sensor.motion", True),
    ],
)
async def test_what_guards_the_house_is_never_covered(home, garden, wave, kind, covered):
    options = {"protected_entities": ["switch.loft_protected"]}
    home.hass.config_entries.async_update_entry(home.entry, options=options)
    await wave("gate battery", "check")

    add(home.hass, garden, "loft", ["battery", kind])

    assert ("loft battery" not in await found(home)) is covered


async def test_a_detector_is_waved_away_only_until_it_is_worse_or_anew(home, garden, wave):
    def battery(percent):
        state = home.hass.states.get("sensor.loft_battery")
        home.hass.states.async_set(state.entity_id, percent, state.attributes)

    add(home.hass, garden, "loft", ["battery", "binary_sensor.smoke"])
    with pytest.raises(Refused, match="correction_vital"):
        await wave("loft battery", "check")
    await wave("loft battery")
    assert "loft battery" not in await found(home)

    battery(100)
    await found(home)
    battery(10)
    await wave("loft battery")

    battery(3)
    assert "loft battery" in await found(home)


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ({"until": "2020-01-01"}, "correction_past"),
        ({"until": "spring"}, "invalid_format"),
        ({"scope": "check_in_area:garden"}, "correction_extent"),
        ({"reason": "x" * 501}, "correction_reason"),
    ],
)
async def test_bad_terms_change_nothing(home, garden, wave, terms, error):
    with pytest.raises(Refused, match=error):
        await wave("hall battery", **terms)

    assert set(await found(home)) == EVERY


async def test_repairs_offers_the_scopes_by_name(home, garden, repair):
    issue = f"finding_{(await found(home))['shed battery']}"

    form = await repair(issue, "not_a_problem")
    options = form["data_schema"][0]["selector"]["select"]["options"]
    assert [option["label"] for option in options] == [
        "Findings like this on shed",
        "Everything about shed",
        "Findings like this in Garden",
        "Findings like this with the label Summer",
        "Stop raising these anywhere",
    ]

    await repair(issue, "not_a_problem", {"extent": options[2]["value"], "until": "2099-04-01"})
    assert set(await found(home)) == EVERY - {"shed battery", "gate battery"}
