"""Every CLI process, under one cap: who gets one next, and which idle one makes room."""

import asyncio
from math import inf
from time import monotonic

from .credential import Credential
from .protocol import Route, RunStart, Settings
from .shell import Shell
from .spare import Spare
from .tenant import Claim, IdleSession, Tenant
from .worker import Worker


class Pool:
    """Each method notes what has changed and calls `_settle`, which never yields to the loop."""

    def __init__(
        self, shell: Shell, *, size: int, start_timeout: float, idle_timeout: float
    ) -> None:
        self.shell = shell
        self.credential = Credential(shell, start_timeout, self._settle)
        self._size = size
        self._start_timeout = start_timeout
        self._idle_timeout = idle_timeout
        self._tenants: list[Tenant] = []
        self._claims: list[Claim] = []
        self._workers: dict[Worker, Tenant] = {}
        self._alarm: asyncio.TimerHandle | None = None

    def join(self, tenant: Tenant) -> None:
        """Take in a new link."""
        self._tenants.append(tenant)
        self.credential.doubt()
        self._settle()

    async def leave(self, tenant: Tenant) -> None:
        """Return once a link's processes are gone. Its runs must have been cancelled."""
        self._tenants.remove(tenant)
        self._claims = [claim for claim in self._claims if claim.worker or claim.tenant != tenant]
        for spare in tenant.spares.values():
            spare.drop()
        self.end_sessions(tenant, "")
        for worker in [worker for worker, owner in self._workers.items() if owner is tenant]:
            await worker.wait_until_gone()

    def claim(self, tenant: Tenant, start: RunStart) -> Claim:
        """Ask for a process for a run. Every claim must be released."""
        claim = Claim(tenant, start, keep_as=start.session)
        if (key := start.session) is not None:
            for other in self._claims:
                if other.tenant is tenant and other.start.session == key:
                    # Each process will have missed what was said in the other.
                    other.keep_as = claim.keep_as = None
            if key in tenant.sessions and tenant.sessions[key].worker.settings == start.settings:
                claim.grant(tenant.sessions.pop(key).worker, Route.WARM)
            elif key in tenant.sessions:
                tenant.end_session(key)
        self._claims.append(claim)
        self._settle()
        return claim

    def exchange(self, claim: Claim) -> None:
        """Take back a dead process. The claim keeps its place in the line."""
        if claim.worker is not None:
            claim.worker.stop()
        claim.worker = None
        self._settle()

    def first_words(self, claim: Claim) -> None:
        """Note that a run no longer needs the machine to itself."""
        if claim.spare is not None:
            claim.spare.replace_soon()
            claim.spare = None
            self._settle()

    async def release(self, claim: Claim, *, ended_well: bool) -> None:
        """Return once the claim's process is idle, or gone."""
        if claim in self._claims:
            self._claims.remove(claim)
        self.first_words(claim)
        worker = claim.worker
        if worker is not None and ended_well and claim.keep_as is not None:
            expires = inf if worker.settings.conversation else monotonic() + self._idle_timeout
            claim.tenant.sessions[claim.keep_as] = IdleSession(worker, expires)
        elif worker is not None:
            worker.stop()
        self._settle()
        if worker is not None and worker.stopping:
            await worker.wait_until_gone()

    def end_sessions(self, tenant: Tenant, prefix: str) -> None:
        """End a link's sessions whose key starts so: idle ones now, busy ones with their run."""
        self._end_sessions(tenant, prefix)
        self._settle()

    def set_spare(self, tenant: Tenant, name: str, settings: Settings | None) -> None:
        """Keep a process with these settings ready, or stop doing so."""
        if (spare := tenant.spares.get(name)) is not None:
            if spare.settings == settings:
                return
            tenant.spares.pop(name).drop()
        if settings is not None:
            tenant.spares[name] = Spare(name, settings)
        self._settle()

    def check_credential(self) -> None:
        """Have the CLI asked again whether it is signed in."""
        self.credential.doubt()
        self._settle()

    def renew(self) -> None:
        """See that no process which has the former API key takes another run."""
        for tenant in self._tenants:
            self._end_sessions(tenant, "")
            for spare in tenant.spares.values():
                spare.drop()
        self.credential.doubt()
        self._settle()

    def _end_sessions(self, tenant: Tenant, prefix: str) -> None:
        for key in [key for key in tenant.sessions if key.startswith(prefix)]:
            tenant.end_session(key)
        for claim in self._claims:
            if claim.tenant is tenant and (claim.keep_as or "").startswith(prefix):
                claim.keep_as = None

    @property
    def _processes(self) -> int:
        return len(self._workers) + self.credential.checking

    @property
    def _has_room(self) -> bool:
        # The integration caps conversations. Counted here, they could starve the gate.
        chats = sum(worker.settings.conversation is not None for worker in self._workers)
        return self._processes - chats < self._size

    @property
    def _spares(self) -> list[tuple[Tenant, Spare]]:
        return [(tenant, spare) for tenant in self._tenants for spare in tenant.spares.values()]

    def _start(self, tenant: Tenant, settings: Settings) -> Worker:
        # Two processes on one transcript would fork it.
        before = [
            worker
            for worker in self._workers
            if settings.conversation and worker.settings.conversation == settings.conversation
        ]
        worker = Worker(settings, self.shell, self._start_timeout, self._settle, before)
        self._workers[worker] = tenant
        return worker

    def _settle(self) -> None:
        now = monotonic()
        self._workers = {
            worker: owner for worker, owner in self._workers.items() if not worker.gone
        }
        for tenant in self._tenants:
            tenant.sweep(now)
        waiting = self._serve_runs()
        if self.credential.check_due and self._has_room:
            self.credential.check()
        self._make_room(waiting + self.credential.check_due, self._start_spares(now))
        self._set_alarm(now)
        if (kind := self.credential.kind) is not None:
            for tenant in self._tenants:
                tenant.report(kind, self._processes, self.shell.jail, self._conversations(tenant))

    def _conversations(self, tenant: Tenant) -> list[str]:
        alive = (worker for worker, owner in self._workers.items() if owner is tenant)
        return sorted(filter(None, (worker.settings.conversation for worker in alive)))

    def _serve_runs(self) -> int:
        """Give processes to waiting runs, and return how many still wait."""
        waiting = [claim for claim in self._claims if claim.worker is None]
        for claim in sorted(waiting, key=lambda claim: not claim.start.urgent):
            spare = claim.tenant.spare_for(claim.start.settings)
            if spare is not None and (worker := spare.take()) is not None:
                claim.spare = spare
                claim.grant(worker, Route.SPARE)
            elif self._has_room or claim.start.settings.conversation:
                claim.grant(self._start(claim.tenant, claim.start.settings), Route.COLD)
        return sum(claim.worker is None for claim in waiting)

    def _start_spares(self, now: float) -> int:
        """Start the spares that are due, and return for how many there is no room."""
        due = [pair for pair in self._spares if pair[1].worker is None and pair[1].due <= now]
        for tenant, spare in due:
            if self._has_room:
                spare.worker = self._start(tenant, spare.settings)
        return sum(spare.worker is None for _, spare in due)

    def _make_room(self, for_runs: int, for_spares: int) -> None:
        """End idle processes. A spare may take a session's place, but not another spare's."""
        counted = (worker for worker in self._workers if worker.settings.conversation is None)
        coming_free = sum(worker.stopping for worker in counted) + self.credential.checking
        sessions = sorted(
            ((tenant, key) for tenant in self._tenants for key in tenant.expiring),
            key=lambda pair: pair[0].sessions[pair[1]].expires,
        )
        for tenant, key in sessions[: max(0, for_runs + for_spares - coming_free)]:
            tenant.end_session(key)
            coming_free += 1
        spares = [spare for _, spare in reversed(self._spares) if spare.worker is not None]
        for spare in spares[: max(0, for_runs - coming_free)]:
            spare.drop()

    def _set_alarm(self, now: float) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        times = [
            tenant.sessions[key].expires for tenant in self._tenants for key in tenant.expiring
        ]
        times += [spare.due for _, spare in self._spares if not spare.worker and spare.due > now]
        loop = asyncio.get_running_loop()
        self._alarm = loop.call_later(min(times) - now, self._settle) if times else None
