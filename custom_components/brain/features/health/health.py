"""Keeps the verdict up to date, and a Repair while it is not ok."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval

from ...base.backlog import async_get_backlog
from ...base.const import DOMAIN
from ...base.listeners import Observable
from ...base.scheduler import Scheduler
from ...base.texts import Texts, as_markdown
from ...checks.checker import Checker
from ...claude.link import Link
from ...claude.runs import Runs
from . import problems
from .verdict import Problem, State, Verdict

ISSUE = "health"
LOOK_INTERVAL = timedelta(seconds=30)
"""On a timer of its own, since the scheduler is among the things that it watches."""


class Health(Observable):
    """brAIn's verdict on itself. Listeners hear when it changes, or the words for it."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        texts: Texts,
        scheduler: Scheduler,
        checker: Checker,
        link: Link | None,
        runs: Runs,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._texts = texts
        self._scheduler = scheduler
        self._checker = checker
        self._link = link
        self._runs = runs
        self._backlog = async_get_backlog(hass)
        self._down_since: float | None = None
        """By the loop's clock, which does not jump."""
        self._said = ""
        self.verdict = Verdict()

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        on_unload = self._entry.async_on_unload
        on_unload(lambda: self._async_show([]))
        on_unload(self._runs.async_listen(self._async_look))
        on_unload(self._backlog.async_listen(self._async_look))
        if self._link:
            on_unload(self._link.async_listen(self._async_look))
        on_unload(
            async_track_time_interval(
                self._hass, self._async_look, LOOK_INTERVAL, cancel_on_shutdown=True
            )
        )
        self._async_look()

    @callback
    def _async_look(self, _: datetime | None = None) -> None:
        found = sorted(self._problems(), key=lambda problem: problem.state is not State.FAILED)
        verdict, said = Verdict(tuple(found)), self._say(found)
        if (verdict, said) != (self.verdict, self._said):
            self.verdict, self._said = verdict, said
            self._async_show([problem for problem in found if not problem.told_elsewhere])
            self.async_notify()

    def _problems(self) -> Iterator[Problem]:
        if self._link:
            now = self._hass.loop.time()
            self._down_since = None if self._link.connected else self._down_since or now
            yield from problems.of_link(
                self._link,
                timedelta(seconds=now - (self._down_since or now)),
                refused=self._runs.streak.credential_refused,
            )
        yield from problems.of_stores(self._backlog)
        yield from problems.of_runs(self._runs)
        yield from problems.of_jobs(self._scheduler)
        yield from problems.of_checks(self._checker.last)

    def _say(self, found: list[Problem]) -> str:
        say = self._texts.say
        return "\n".join(f"{say(problem.reason)} {say(problem.switch)}" for problem in found)

    @callback
    def _async_show(self, found: list[Problem]) -> None:
        if not found:
            ir.async_delete_issue(self._hass, DOMAIN, ISSUE)
            return
        failed = found[0].state is State.FAILED
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            ISSUE,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR if failed else ir.IssueSeverity.WARNING,
            translation_key="health_failed" if failed else "health_degraded",
            translation_placeholders={"problems": as_markdown(self._say(found))},
        )
