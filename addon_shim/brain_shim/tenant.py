"""What one link has in the pool. Sessions and spares are never shared between links."""

import asyncio
from dataclasses import dataclass, field

from .jail import Jail
from .protocol import CredentialKind, Route, RunStart, Send, Settings, Status
from .spare import Spare
from .worker import Worker


@dataclass(frozen=True)
class IdleSession:
    """A process that waits for a follow-up."""

    worker: Worker
    expires: float


@dataclass(eq=False)
class Tenant:
    """A link, as the pool sees it."""

    send: Send
    sessions: dict[str, IdleSession] = field(default_factory=dict)
    spares: dict[str, Spare] = field(default_factory=dict)
    _status: Status | None = None

    @property
    def expiring(self) -> list[str]:
        """The idle sessions that the pool may end, which a conversation's is not."""
        return [key for key, idle in self.sessions.items() if not idle.worker.settings.conversation]

    def end_session(self, key: str) -> None:
        """End an idle session."""
        self.sessions.pop(key).worker.stop()

    def spare_for(self, settings: Settings) -> Spare | None:
        """Return a spare with a process for these settings, a ready one if there is one."""
        fitting = [spare for spare in self.spares.values() if spare.settings == settings]
        ready = (spare for spare in fitting if spare.worker and spare.worker.ready)
        return next(ready, None) or next((spare for spare in fitting if spare.worker), None)

    def sweep(self, now: float) -> None:
        """Clear away the idle processes that have died or outstayed their time."""
        for key, session in list(self.sessions.items()):
            if session.expires <= now or not session.worker.ready:
                self.end_session(key)
        for spare in self.spares.values():
            spare.back_off_if_dead()

    def report(
        self, credential: CredentialKind, processes: int, jail: Jail, conversations: list[str]
    ) -> None:
        """Send the status, if it has changed."""
        ready = sum(1 for spare in self.spares.values() if spare.worker and spare.worker.ready)
        status = Status(credential, processes, ready, jail.mode, jail.folder, conversations)
        if status != self._status:
            self._status = status
            self.send(status)


@dataclass(eq=False)
class Claim:
    """A run's call for a process."""

    tenant: Tenant
    start: RunStart
    keep_as: str | None
    """The session that the process stays for, if the run ends well."""
    worker: Worker | None = None
    route: Route = Route.COLD
    spare: Spare | None = None
    """The spare that it took, until that is due to be replaced."""
    _granted: asyncio.Event = field(default_factory=asyncio.Event)

    def grant(self, worker: Worker, route: Route) -> None:
        """Give the run a process."""
        self.worker, self.route = worker, route
        self._granted.set()

    async def granted(self) -> Worker:
        """Wait for a process."""
        while self.worker is None:
            self._granted.clear()
            await self._granted.wait()
        return self.worker
