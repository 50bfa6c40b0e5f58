"""Looks for the conflicts that a change would meet, without making it."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant

from ..base.step import Step
from .file import WriteFile
from .record import Record


async def async_foresee(hass: HomeAssistant, steps: Sequence[Step]) -> None:
    """Raise `ConflictError` as making it would. A step that may build on another is passed over."""
    met: set[str | tuple[str, str]] = set()
    records_stand = True
    for step in steps:
        if isinstance(step, WriteFile):
            if step.file not in met:
                await step.async_rebase(hass)
            met.add(step.file)
        elif isinstance(step, Record):
            if records_stand and (step.table, step.key) not in met:
                await step.async_rebase(hass)
            met.add((step.table, step.key))
            # A record that comes, goes or is renamed can take others with it.
            records_stand &= not step.leads and None not in (step.before, step.after)
