"""Importing a blueprint from the web."""

import asyncio

from aiohttp import ClientError, ClientResponseError
from homeassistant.components.blueprint.importer import ImportedBlueprint, fetch_blueprint_from_url
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
import voluptuous as vol
import yaml
from yarl import URL

from ..base.errors import BrainError, InvalidRequestError
from ..changes.changes import Plan
from ..changes.tables.blueprints import BLUEPRINTS
from .registry import Request, power_tool

FETCH_SECONDS = 15

_DOMAINS = ("automation", "script", "template")
_KNOWN_HOSTS = (
    "community.home-assistant.io",
    "github.com",
    "gist.github.com",
    "www.home-assistant.io",
)
_HARMLESS_TAGS = (None, "!", "!input")


@power_tool({vol.Required("url"): cv.url})
async def import_blueprint(request: Request) -> Plan:
    """Fetch a blueprint and save it where Home Assistant's own import would."""
    hass, url = request.hass, request["url"]
    # The fetch comes before an administrator's press, so a model must not choose just any host.
    if request.by_model and (URL(url).scheme != "https" or URL(url).host not in _KNOWN_HOSTS):
        raise InvalidRequestError("blueprint_host", hosts=", ".join(_KNOWN_HOSTS))
    imported = await _async_fetch(hass, url)
    blueprint, path = imported.blueprint, f"{imported.suggested_filename}.yaml"
    if await hass.async_add_executor_job(_has_other_tags, imported.raw_data):
        raise InvalidRequestError("not_a_blueprint", url=url)
    if blueprint.domain not in _DOMAINS:
        raise InvalidRequestError("not_a_blueprint", url=url)
    if any(not part or part.startswith(".") for part in path.split("/")):
        raise InvalidRequestError("blueprint_unnamed", url=url)
    if problems := blueprint.validate():
        raise InvalidRequestError("blueprint_too_new", reason=" ".join(problems))
    key = f"{blueprint.domain}/{path}"
    if await BLUEPRINTS.async_read(hass, key):
        raise InvalidRequestError("blueprint_exists", path=path)
    text = await hass.async_add_executor_job(blueprint.yaml)
    return Plan(
        [BLUEPRINTS.creating(key, {"lines": text.split("\n")})],
        {"domain": str(blueprint.domain), "path": path, "name": str(blueprint.name)},
    )


async def _async_fetch(hass: HomeAssistant, url: str) -> ImportedBlueprint:
    try:
        async with asyncio.timeout(FETCH_SECONDS):
            return await fetch_blueprint_from_url(hass, url)
    except (ClientError, TimeoutError) as error:
        reason = error.status if isinstance(error, ClientResponseError) else type(error).__name__
        raise BrainError("blueprint_unreachable", url=url, reason=reason) from None
    except HomeAssistantError, AssertionError, LookupError, ValueError:
        # The importer's own sentence quotes what it read, which need not be meant for the caller.
        raise InvalidRequestError("not_a_blueprint", url=url) from None


def _has_other_tags(text: str) -> bool:
    """Look for `!include` and its like, which the importer fills with this machine's files."""
    tags = {getattr(event, "tag", None) for event in yaml.parse(text, yaml.SafeLoader)}
    return any(
        tag not in _HARMLESS_TAGS and not str(tag).startswith("tag:yaml.org,2002:") for tag in tags
    )
