"""Checks what Home Assistant's own validation lets through in an entry that a model drafts."""

from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.redaction import MASK
from ...house.house import House
from ...house.references.model import Kind, Owner, Use
from ...house.references.single import walk_written


async def async_check_draft(
    hass: HomeAssistant,
    house: House,
    domain: str,
    config: Mapping[str, Any],
    excused: Collection[str] = (),
) -> Owner:
    """Return the entry walked. Raise if it names what is not there, other than `excused` ids."""
    if MASK in str(config):
        raise InvalidRequestError("draft_masked")
    owner, now = (
        await hass.async_add_executor_job(walk_written, domain, config),
        house.async_glance(),
    )
    for ref in owner.references:
        if ref.use is not Use.LIVE or ref.id in excused:
            continue
        is_named = ref.by_name and now.has_name(ref.kind, ref.id)
        is_made = ref.kind is Kind.ENTITY and house.references.is_made_at_run_time(ref.id)
        if not (now.has(ref.kind, ref.id) or is_named or is_made):
            raise InvalidRequestError("draft_names_nothing", id=ref.id)
    return owner
