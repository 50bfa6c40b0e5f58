"""Refuses an edited file that Home Assistant could not read, or an entry that it would not take."""

from collections import Counter

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.loader import async_get_integration
import jinja2
import voluptuous as vol
import yaml

from ...base.errors import InvalidRequestError
from ...base.texts import say_error
from ...house.files.compiling import async_compiled
from ...house.files.extent import Extent
from ...house.files.parser import LOADER
from ...house.files.reader import describe
from ...house.references.jinja import ENVIRONMENT
from ..splice.document import BOM
from ..splice.plan import async_validate_entry
from .layout import YAML
from .loading import UNREADABLE, load, plain
from .parts import HELPERS, Entry
from .shelf import Text


def check_syntax(file: str, before: Text | None, after: Text, *, is_included: bool) -> None:
    """Raise with the line of the first fault. It blocks."""
    text = after.text.removeprefix(BOM)
    try:
        if is_included or (file.startswith("blueprints/") and file.endswith(YAML)):
            loaded = after.loaded or load(text)
            earlier = before.loaded.repeated if before and before.loaded else []
            added = Counter(key for key, _ in loaded.repeated) - Counter(key for key, _ in earlier)
            for key, line in loaded.repeated:
                if key in added:
                    raise InvalidRequestError("copy_repeated_key", file=file, line=line, key=key)
        elif file.endswith(YAML):
            # ESPHome and others have tags of their own.
            _skim(text)
        elif file.endswith(".jinja"):
            ENVIRONMENT.parse(text)
    except jinja2.TemplateSyntaxError as error:
        raise _broken(file, error.lineno, error.message) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _broken(file, line, error.problem) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise _broken(file, line, error.reason) from None
    except UNREADABLE as error:
        raise InvalidRequestError("file_unreadable", file=file, reason=describe(error)) from None


def _skim(text: str) -> None:
    """Parse any number of documents. The parser's work grows with the square of the depth."""
    extent = Extent()
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            extent.enter()
        elif isinstance(event, yaml.CollectionEndEvent):
            extent.leave()


def _broken(file: str, line: int, reason: str | None) -> InvalidRequestError:
    return InvalidRequestError("copy_syntax", file=file, line=line, reason=reason or "?")


async def async_check_entry(hass: HomeAssistant, file: str, entry: Entry) -> None:
    """Validate one entry. It must hold no tag, since none is ever resolved for this."""
    domain, config = entry.domain, plain(entry.config)
    try:
        if domain in HELPERS:
            component = await (await async_get_integration(hass, domain)).async_get_component()
            component.CONFIG_SCHEMA({domain: {entry.key: config}})
        elif not isinstance(config, dict):
            raise vol.Invalid("expected a dictionary")
        elif domain == "template":
            platform = await (await async_get_integration(hass, domain)).async_get_platform(
                "config"
            )
            async with async_compiled(hass, config):
                await platform.async_validate_config_section(hass, config)
        else:
            await async_validate_entry(hass, domain, entry.key or "", config)
    except (vol.Invalid, HomeAssistantError) as error:
        given = getattr(error, "translation_placeholders", None) or {}
        is_wrapped = isinstance(error, InvalidRequestError) and "reason" in given
        reason = given["reason"] if is_wrapped else say_error(hass, error)
        raise InvalidRequestError(
            "copy_invalid", file=file, line=entry.line, domain=domain, reason=reason
        ) from None
