"""Compiles a configuration's templates ahead of Home Assistant, which does that on the loop."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.template import Template, is_template_string

from ...base import limits
from ...base.errors import InvalidRequestError
from .nodes import parts_of


@asynccontextmanager
async def async_compiled(hass: HomeAssistant, config: Any) -> AsyncIterator[None]:
    """Wrap the validation of a configuration. Raise if it is more than can be compiled."""
    sources = {one for one in parts_of(config) if isinstance(one, str) and is_template_string(one)}
    if sum(map(len, sources)) > limits.SAVED_TEMPLATES:
        raise InvalidRequestError("templates_too_long", limit=limits.SAVED_TEMPLATES)
    # Home Assistant keeps a template's code for as long as something holds the template.
    templates = [Template(str(source), hass) for source in sources]
    try:
        if templates:
            await hass.async_add_executor_job(_compile, templates)
        yield
    except RecursionError, SyntaxError:
        raise InvalidRequestError("too_deep_to_compile") from None


def _compile(templates: list[Template]) -> None:
    for template in templates:
        # Validation says where the mistake is, if the text is taken for a template at all.
        with suppress(TemplateError):
            template.ensure_valid()
