"""The dialog in Repairs for a change that waits for an administrator."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult

from ..base.errors import BrainError
from ..base.texts import as_diff, as_markdown, say_error
from ..runtime import async_get_runtime


class HeldFlow(RepairsFlow):
    """Shows the whole of a held change. Home Assistant lets only an administrator open it."""

    def __init__(self, change_id: str) -> None:
        self._change_id = change_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show why it waits, and its diff."""
        try:
            runtime = async_get_runtime(self.hass)
            entry = runtime.changes.get_held(self._change_id)
            diff = await runtime.changes.async_diff(self._change_id)
        except BrainError as error:
            return self._failed(error)
        return self.async_show_menu(
            step_id="init",
            menu_options=["approve", "reject"],
            description_placeholders={
                "action": as_markdown(entry.title),
                "reason": as_markdown(runtime.texts.say(entry.hold)) if entry.hold else "",
                "diff": as_diff(diff),
            },
        )

    async def async_step_approve(self, _: None = None) -> RepairsFlowResult:
        """Make the change."""
        return await self._async_decide(approve=True)

    async def async_step_reject(self, _: None = None) -> RepairsFlowResult:
        """Drop the change."""
        return await self._async_decide(approve=False)

    async def _async_decide(self, *, approve: bool) -> RepairsFlowResult:
        try:
            changes = async_get_runtime(self.hass).changes
            await changes.async_decide(self._change_id, approve=approve)
        except BrainError as error:
            return self._failed(error)
        return self.async_create_entry(data={})

    def _failed(self, error: BrainError) -> RepairsFlowResult:
        reason = as_markdown(say_error(self.hass, error))
        return self.async_abort(reason="failed", description_placeholders={"reason": reason})
