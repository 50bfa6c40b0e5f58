"""Keeps one process started for the next voice turn."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
import logging

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.start import async_at_started

from ...base.run import RunError, RunSpec
from ...claude.link import Link
from ...claude.runner import Runner
from ...claude.status import Credential

_LOGGER = logging.getLogger(__name__)

NAME = "voice"
RENEW_SECONDS = 3
"""Changes come in bursts, and each new process costs the shim a third of a second."""


class Spare:
    """Tells the shim what the next turn will probably need. It keeps a process that fits."""

    def __init__(
        self,
        hass: HomeAssistant,
        link: Link | None,
        runner: Runner,
        likely: Callable[[], Awaitable[RunSpec | None]],
    ) -> None:
        self._hass = hass
        self._link = link
        self._runner = runner
        self._likely = likely
        self._was_usable = False
        self._debouncer = Debouncer(
            hass,
            _LOGGER,
            cooldown=RENEW_SECONDS,
            immediate=True,
            function=self._async_renew,
            background=True,
        )

    @callback
    def async_start(self) -> list[CALLBACK_TYPE]:
        """Begin, and return what stops it."""
        if self._link is None:
            return []
        return [
            self._debouncer.async_shutdown,
            self._link.async_listen(self._async_link_changed),
            self._hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_renew_soon),
            async_at_started(self._hass, self.async_renew_soon),
        ]

    @callback
    def async_renew_soon(self, *_: object) -> None:
        """Note that the next turn may need something else."""
        if self._is_usable() and self._hass.state is CoreState.running:
            self._debouncer.async_schedule_call()

    def _is_usable(self) -> bool:
        link = self._link
        return bool(
            link and link.connected and link.status.credential not in (None, Credential.NONE)
        )

    @callback
    def _async_link_changed(self) -> None:
        if (usable := self._is_usable()) and not self._was_usable:
            self.async_renew_soon()
        self._was_usable = usable

    async def _async_renew(self) -> None:
        with suppress(RunError):
            await self._runner.async_keep_spare(NAME, await self._likely())
