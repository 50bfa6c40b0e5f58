"""The updates that wait, and their release notes."""

import asyncio
import logging
from textwrap import wrap

from homeassistant.components.update.const import UpdateEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_ON, Platform
from homeassistant.core import HomeAssistant, callback

from ....base.errors import BrainError
from ....base.redaction import Redactor
from ....claude.tally import one_line
from ....house.handles import async_release_notes
from ..material import fitting
from .model import Notes, Pending

_LOGGER = logging.getLogger(__name__)

PATIENCE_SECONDS = 30
NOTES_CHARACTERS = 40_000
SUMMARY_CHARACTERS = 255
"""Home Assistant cuts a summary here."""
LONGEST_LINE = 600


@callback
def async_pending(hass: HomeAssistant) -> list[Pending]:
    """Return the updates that wait, by name."""
    pending = (
        Pending(
            entity_id=state.entity_id,
            name=str(state.name),
            installed=str(state.attributes.get("installed_version") or "?"),
            latest=str(state.attributes.get("latest_version") or "?"),
            summary=str(state.attributes.get("release_summary") or ""),
            has_notes=bool(
                state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & UpdateEntityFeature.RELEASE_NOTES
            ),
        )
        for state in hass.states.async_all(Platform.UPDATE)
        if state.state == STATE_ON
    )
    return sorted(pending, key=lambda one: (one.name.casefold(), one.entity_id))


async def async_text(hass: HomeAssistant, update: Pending) -> str:
    """Return the notes, or else the summary. Raise if there are notes that cannot be had."""
    if not update.has_notes:
        return update.summary
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await async_release_notes(hass, update.entity_id) or update.summary
    except Exception as error:
        _LOGGER.info("No release notes from %s: %r", update.entity_id, error)
        raise BrainError("upkeep_notes_failed") from error


def notes_in(text: str, update: Pending, redactor: Redactor) -> Notes:
    """Return as many lines as fit a prompt. It blocks."""
    masked = redactor.prose(text).splitlines()
    lines = [part for line in masked for part in wrap(one_line(line), LONGEST_LINE)]
    taken = fitting(lines, NOTES_CHARACTERS, lambda line: len(line) + len('"", '))
    is_a_stump = text == update.summary and len(text) >= SUMMARY_CHARACTERS
    return Notes(tuple(taken), is_a_stump or len(taken) < len(lines))
