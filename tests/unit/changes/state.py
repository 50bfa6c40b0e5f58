"""A house in which one change spans files and registries, and a way to compare it."""

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.helpers import (
    area_registry as ar,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)

from tests.unit.home import automation

RENAME = {"entity_id": "light.a", "new_entity_id": "light.z", "update_references": True}


async def furnish(home, **options):
    for name in "abc":
        er.async_get(home.hass).async_get_or_create("light", "hue", name, suggested_object_id=name)
    home.write("scripts.yaml", "s:\n  sequence: {action: a.b, entity_id: light.a}  # mine\n")
    home.write("scenes.yaml", "- {id: s, name: S, entities: {light.a: 'on', light.b: 'off'}}")
    first = automation("one", "light.a") + "# between\n" + automation("two", "light.b")
    await home.start(first, load=["lovelace"], options=options)
    await board(home).async_save({"views": [{"cards": [{"entity": "light.a"}]}]})
    await home.settle()


def board(home):
    return home.hass.data[LOVELACE_DATA].dashboards[None]


async def everything(home):
    """Return the files byte for byte, the registries by meaning, and what is running."""
    hass = home.hass
    await home.settle()
    return {
        "files": {path.name: path.read_bytes() for path in home.root.iterdir() if path.is_file()},
        "entities": {
            e.unique_id: (e.entity_id, e.name, e.area_id, e.labels, e.hidden_by)
            for e in er.async_get(hass).entities.values()
        },
        "areas": {a.id: (a.name, a.floor_id, a.labels) for a in ar.async_get(hass).areas.values()},
        "floors": {key: floor.name for key, floor in fr.async_get(hass).floors.items()},
        "labels": {key: label.name for key, label in lr.async_get(hass).labels.items()},
        "dashboard": await board(home).async_load(False),
        "running": {e.unique_id: e.raw_config for e in hass.data["automation"].entities},
    }
