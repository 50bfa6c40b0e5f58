from dataclasses import replace

from homeassistant.core import State
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.house.search import search
from custom_components.brain.tools.entities import SEARCH_PAGE

from .reader import ids, read

WANTED = "light.x1"
QUESTIONS = ("the lamp by the sofa", "couch lights", "die Lampe neben dem Sofa", "Sofalampe")


def crowd():
    """Return 5,000 entities: lamps that are elsewhere, and what is by the sofa but no lamp."""
    names = [("light", f"Lamp by the window {n}") for n in range(3000)]
    names += [("switch", f"The lamp plug {n}") for n in range(1700)]
    names += [("sensor", f"Sofa pressure {n}") for n in range(250)]
    names += [("sensor", f"Sofa lamp power {n}") for n in range(10)]
    names += [("light", f"Lamp {n}") for n in range(40)]
    return [State(f"{d}.e{n}", "on", {"friendly_name": name}) for n, (d, name) in enumerate(names)]


@pytest.mark.parametrize(
    ("name", "alias", "device"),
    [
        ("Sofa lamp", None, "Bulb"),
        ("Couch light", None, "Bulb"),
        ("Reading light", "by the sofa", "Bulb"),
        ("Reading light", None, "Sofa"),
        ("Sofaleuchte", None, "Bulb"),
    ],
)
async def test_the_lamp_by_the_sofa_is_on_the_first_page(home, name, alias, device):
    await home.start()
    hass = home.hass
    (entry := MockConfigEntry(domain="hue")).add_to_hass(hass)
    owner = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("hue", "1")}, name=device
    )
    entities = er.async_get(hass)
    entities.async_get_or_create("light", "hue", "1", suggested_object_id="x1", device_id=owner.id)
    entities.async_update_entity(WANTED, aliases=[alias] if alias else [])
    states = [*crowd(), State(WANTED, "on", {"friendly_name": name})]
    house = replace(home.runtime.house.async_glance(), states={s.entity_id: s for s in states})

    for words in QUESTIONS:
        assert WANTED in [s.entity_id for s in search(house, states, words)[:SEARCH_PAGE]], words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Küche", "Kueche"),
        ("Kueche", "küche"),
        ("Küche", "Küchenlicht"),
        ("Badlicht", "Badlicht"),
        ("Straße", "strasse"),
        ("Salón", "salon"),
        ("Кухня", "кухня"),
        ("客厅吊灯", "客厅"),
        ("The", "the"),
    ],
)
async def test_spellings_and_scripts(home, name, words):
    await home.start()
    home.hass.states.async_set("light.a", "on", {"friendly_name": "Flur"})
    home.hass.states.async_set("light.b", "on", {"friendly_name": f"{name} oben"})

    assert ids(await read(home, "get_all_states", name_filter=words))[0] == "light.b"


async def test_a_kind_of_thing_is_found_whatever_it_is_called(home):
    await home.start()
    home.hass.states.async_set("cover.salon", "open")
    home.hass.states.async_set("sensor.salon", "20", {"device_class": "humidity"})

    for words, wanted in {
        "blinds": "cover",
        "Rollos": "cover",
        "Luftfeuchtigkeit": "sensor",
    }.items():
        assert ids(await read(home, "get_all_states", name_filter=words)) == [f"{wanted}.salon"]


async def test_a_crowded_area_is_counted_and_can_be_listed(home):
    await home.start()
    area, entities = ar.async_get(home.hass).async_create("Küche"), er.async_get(home.hass)
    for number in range(41):
        entity_id = entities.async_get_or_create("light", "hue", str(number)).entity_id
        entities.async_update_entity(entity_id, area_id=area.id)
        home.add_states(entity_id)

    assert (await read(home, "get_areas"))["areas"][0]["entity_counts"] == {"light": 41}
    assert (await read(home, "get_all_states", area="Kueche"))["total"] == 41
    assert (await read(home, "get_entity_state", entity_id=entity_id))["area"] == "Küche"
    assert "get_areas" in await read(home, "get_all_states", area="Attic")


async def test_a_secret_in_a_name_cannot_be_searched_for(home):
    home.write("secrets.yaml", "network: marmalade")
    await home.start()
    home.hass.states.async_set("sensor.a", "on", {"friendly_name": "Signal of marmalade"})

    assert ids(await read(home, "get_all_states", name_filter="sign")) == ["sensor.a"]
    assert ids(await read(home, "get_all_states", name_filter="marm")) == []
