"""What the forms of subentries share."""

from abc import ABC, abstractmethod
from typing import Any

from homeassistant.config_entries import ConfigSubentry, ConfigSubentryFlow, SubentryFlowResult


class OneFormFlow(ConfigSubentryFlow, ABC):
    """Adds and edits with the same form."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a subentry."""
        return self._step("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Edit a subentry."""
        return self._step("reconfigure", user_input, self._get_reconfigure_subentry())

    @abstractmethod
    def _step(
        self, step_id: str, given: dict[str, Any] | None, known: ConfigSubentry | None, /
    ) -> SubentryFlowResult:
        """Show the form, or keep what was given."""

    def _keep(
        self, known: ConfigSubentry | None, title: str, data: dict[str, Any]
    ) -> SubentryFlowResult:
        if known is None:
            return self.async_create_entry(title=title, data=data)
        return self.async_update_and_abort(self._get_entry(), known, title=title, data=data)
