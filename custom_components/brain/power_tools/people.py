"""People, and the trackers that say where they are."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.record import Fields
from ..changes.tables.collections import PEOPLE, async_loaded_collection
from .items import async_creation, check_exists, stored_item
from .registry import NAME, Request, power_tool, several

_PERSON = {vol.Required("entity_id"): cv.entity_id}
_TRACKER = cv.entity_domain("device_tracker")
_TRACKERS = {**_PERSON, vol.Required("device_tracker"): several(_TRACKER)}


@power_tool(
    {
        vol.Required("name"): NAME,
        vol.Optional("user_id"): NAME,
        vol.Optional("device_tracker", default=list): vol.All(cv.ensure_list, [_TRACKER]),
    }
)
async def create_person(request: Request) -> Plan:
    """Create a person."""
    hass, trackers = request.hass, list(dict.fromkeys(request["device_tracker"]))
    for tracker in trackers:
        check_exists(hass, tracker)
    if user_id := request.data.get("user_id"):
        if await hass.auth.async_get_user(user_id) is None:
            raise InvalidRequestError("unknown_user", user_id=user_id)
        for person in hass.states.async_all("person"):
            if person.attributes.get("user_id") == user_id:
                raise InvalidRequestError("user_has_person", entity_id=person.entity_id)
    item = {**request.given("name", "user_id"), "device_trackers": trackers}
    return await async_creation(hass, PEOPLE, item, id_key="person_id")


@power_tool(_PERSON)
async def delete_person(request: Request) -> Plan:
    """Delete a person. Their user and their trackers stay."""
    key, person = _person(request)
    response = {
        "entity_id": request["entity_id"],
        "name": person["name"],
        "device_trackers": list(person["device_trackers"]),
    }
    return Plan([await PEOPLE.async_deleting(request.hass, key)], response)


@power_tool({**_PERSON, vol.Required("name"): NAME})
async def rename_person(request: Request) -> Plan:
    """Rename a person."""
    key, _ = _person(request)
    return Plan(await PEOPLE.async_updating(request.hass, key, name=request["name"]))


@power_tool(_TRACKERS)
async def add_device_tracker_to_person(request: Request) -> Plan:
    """Have a person follow more trackers."""
    key, person = _person(request)
    for tracker in request["device_tracker"]:
        check_exists(request.hass, tracker)
    trackers = list(dict.fromkeys([*person["device_trackers"], *request["device_tracker"]]))
    return Plan(await PEOPLE.async_updating(request.hass, key, device_trackers=trackers))


@power_tool(_TRACKERS)
async def remove_device_tracker_from_person(request: Request) -> Plan:
    """Take trackers from a person, also such as no longer exist."""
    key, person = _person(request)
    for tracker in request["device_tracker"]:
        if tracker not in person["device_trackers"]:
            check_exists(request.hass, tracker)
    trackers = [one for one in person["device_trackers"] if one not in request["device_tracker"]]
    return Plan(await PEOPLE.async_updating(request.hass, key, device_trackers=trackers))


def _person(request: Request) -> tuple[str, Fields]:
    _, key = stored_item(request.hass, request["entity_id"], {PEOPLE.name: PEOPLE})
    return key, async_loaded_collection(request.hass, PEOPLE.name).data[key]
