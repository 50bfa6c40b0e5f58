"""Calls the toolbox as a run would."""

from dataclasses import replace
import json

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from custom_components.brain.base.caller import Caller, Face, Reach

ADMIN = Caller(
    face=Face.TASK, reach=Reach.HOUSE, read_only=True, run_id="r", user_id=None, words=""
)
VOICE = replace(ADMIN, face=Face.VOICE, reach=Reach.VOICE)


async def read(home, name, caller=ADMIN, /, **arguments):
    """Return a result as data, or an error as its text."""
    result = await home.runtime.toolbox.async_call(caller, name, arguments)
    assert len(result.text) <= 16_000
    return result.text if result.is_error else json.loads(result.text)


def offered(home, caller=ADMIN):
    return {tool.name for tool in home.runtime.toolbox.offered_to(caller)}


def expose(home, *entity_ids, to=True):
    for entity_id in entity_ids:
        async_expose_entity(home.hass, "conversation", entity_id, to)


def ids(result):
    return [row["entity_id"] for row in result["entities"]]
