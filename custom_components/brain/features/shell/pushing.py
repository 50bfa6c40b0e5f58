"""Takes edited files through the guard and the gate, and makes them one change of the house."""

from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.core import Context, HomeAssistant

from ...base.caller import Caller, Face
from ...base.const import DOMAIN
from ...base.texts import Message
from ...changes.changes import Changes, Plan, Response
from ...changes.copy.layout import Layout
from ...changes.copy.plan import Edit, async_plan
from ...changes.execution import diff_of
from ...guard.guard import Guard

ACTION = f"{DOMAIN}.edit_files"
NAMED_FILES = 5


@dataclass(frozen=True, slots=True)
class Pushed:
    """How a change has ended that was not refused."""

    notes: Sequence[Message] = ()
    hold: Message | None = None


def is_seen(caller: Caller) -> bool:
    """Tell whether a person types or approves this caller's edits, or has chosen not to."""
    return caller.face in (Face.CHAT, Face.TERMINAL)


def listed(files: Sequence[str]) -> str:
    """Name the first few files."""
    rest = len(files) - NAMED_FILES
    return ", ".join(files[:NAMED_FILES]) + (f" (+{rest})" if rest > 0 else "")


class Pusher:
    """Whatever it raises, nothing was changed."""

    def __init__(self, hass: HomeAssistant, guard: Guard, changes: Changes) -> None:
        self._hass = hass
        self._guard = guard
        self._changes = changes

    async def async_rehearse(self, caller: Caller, layout: Layout, edits: Sequence[Edit]) -> None:
        """Raise what a push would, short of asking the gate."""
        await self._guard.async_check_may_change(caller, ACTION)
        planned = await async_plan(self._hass, layout, edits)
        context = self._guard.async_preview_context(caller)
        await self._async_make(Plan(planned.steps), context, dry_run=True)

    async def async_push(self, caller: Caller, layout: Layout, edits: Sequence[Edit]) -> Pushed:
        """Make the change, or have it held."""
        await self._guard.async_check_may_change(caller, ACTION)
        planned = await async_plan(self._hass, layout, edits)
        if not (steps := planned.steps):
            return Pushed()
        files, seen = [step.file for step in steps], is_seen(caller)
        about: dict[str, object] = {"files": files}
        if not seen:
            about["diff"] = await self._hass.async_add_executor_job(diff_of, steps)
        context = await self._guard.async_admit_change(caller, ACTION, about, steps, seen=seen)
        wording = Message("copy_wording", {"count": len(files)}) if files[1:] else None
        made = await self._async_make(Plan(steps), context, dry_run=False, wording=wording)
        if made.get("held"):
            return Pushed(hold=self._changes.get_held(made["change_id"]).hold)
        saved = {"files": listed(files), "change_id": made.get("change_id", "")}
        notes = [Message("copy_saved" if made["undoable"] else "copy_saved_for_good", saved)]
        if planned.needs_restart:
            notes.append(Message("copy_restart", {"domains": ", ".join(planned.needs_restart)}))
        return Pushed(notes)

    async def _async_make(
        self, plan: Plan, context: Context, *, dry_run: bool, wording: Message | None = None
    ) -> Response:
        async def planned() -> Plan:
            return plan

        wording = wording or Message("copy_wording_one")
        return await self._changes.async_make(
            ACTION, planned, context, dry_run=dry_run, wording=wording
        )
