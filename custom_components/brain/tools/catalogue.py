"""Tools that tell which actions there are, and what they take."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.helpers.translation import async_get_translations
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..guard.add_ons import ADD_ONS, is_for_everyone
from ..guard.targets import async_script_of
from .reading import present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

_OPEN_TO_ALL = {
    "homeassistant": {"turn_on", "turn_off", "toggle"},
    "persistent_notification": {"create"},
}


@callback
def async_catalogue(context: ToolContext) -> dict[str, list[str]]:
    """Short of the whole house, keep to notifications and the actions of what can be seen."""
    hass = context.hass
    catalogue = {}
    for domain, actions in hass.services.async_services().items():
        names = set(actions)
        if not context.whole_house:
            if domain in _OPEN_TO_ALL:
                names &= _OPEN_TO_ALL[domain]
            elif domain in ADD_ONS:
                names = {name for name in names if is_for_everyone(f"{domain}.{name}")}
            elif domain != "notify" and not any(
                map(context.can_see, hass.states.async_entity_ids(domain))
            ):
                continue
            names = {
                name
                for name in names - {"reload"}
                if not (script := async_script_of(hass, f"{domain}.{name}"))
                or context.can_see(script)
            }
        if names:
            catalogue[domain] = sorted(names)
    return catalogue


def _fields(fields: Mapping[str, Any], texts: Mapping[str, str], key: str) -> Iterator[object]:
    """Yield fields as rows: under keys such as `latitude` or `password` they would be withheld."""
    for name, field in fields.items():
        if "fields" in field:
            yield from _fields(field["fields"], texts, key)
            continue
        kind, options = next(iter((field.get("selector") or {}).items()), (None, None))
        description = field.get("description") or texts.get(f"{key}.fields.{name}.description")
        yield present(
            {"name": name, "description": description, "required": field.get("required") or None}
            | {"type": kind, "options": present(options or {})}
            | {"default": field.get("default"), "example": field.get("example")}
        )


@tool("List the services (actions) by domain.", Effect.READ, Reach.VOICE, OFFSET)
async def get_services(context: ToolContext, _: Arguments) -> object:
    """Give names alone."""
    rows = [{"domain": k, "services": v} for k, v in sorted(async_catalogue(context).items())]
    return Rows("domains", rows, dict, 500)


@tool(
    "Read which fields a service (action) takes.",
    Effect.READ,
    Reach.VOICE,
    {vol.Required("domain"): str, vol.Optional("service"): str, **OFFSET},
)
async def get_service_details(context: ToolContext, arguments: Arguments) -> object:
    """Join each action's description with its words, which are in the translations."""
    domain = arguments["domain"].strip().lower()
    wanted = arguments.get("service", "").strip().lower().removeprefix(f"{domain}.")
    names = [name for name in async_catalogue(context).get(domain, ()) if wanted in ("", name)]
    if not names:
        raise ToolError("There is no such service. See get_services.")
    return Rows("services", names, await async_describer(context.hass, domain))


async def async_describer(hass: HomeAssistant, domain: str) -> Callable[[str], dict[str, Any]]:
    """Return what describes an action of this domain, given its name."""
    described = (await async_get_all_descriptions(hass)).get(domain, {})
    texts = await async_get_translations(hass, "en", "services", [domain])

    def describe(name: str) -> dict[str, Any]:
        about, key = described.get(name) or {}, f"component.{domain}.services.{name}"
        return present(
            {
                "service": name,
                "description": about.get("description") or texts.get(f"{key}.description"),
                "takes_target": "target" in about or None,
                "response": about.get("response"),
                "fields": list(_fields(about.get("fields") or {}, texts, key)),
            }
        )

    return describe
