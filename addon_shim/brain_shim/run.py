"""One run: from waiting for a process to giving it back."""

import asyncio

from claude_agent_sdk import ClaudeSDKClient

from .conversation import Conversation
from .failures import RunError
from .pool import Pool
from .protocol import (
    Code,
    CredentialKind,
    Route,
    RunDone,
    RunFailed,
    RunFailedWithUsage,
    RunStart,
    RunStarted,
)
from .relay import ToolRelay
from .tenant import Tenant
from .worker import AVX_HINT, Worker


class Run:
    """End one early with `cancel`, not by cancelling its task, which would cut its clean-up."""

    def __init__(self, start: RunStart, pool: Pool, tenant: Tenant) -> None:
        self.relay = ToolRelay(start.run, tenant.send)
        self._start = start
        self._pool = pool
        self._send = tenant.send
        # Here and not in `execute`, so that the link's next frame finds the claim in place.
        self._claim = pool.claim(tenant, start)
        self._cancelled = False
        self._deadline: asyncio.Timeout | None = None
        self._stage = ""
        self._conversation: Conversation | None = None

    def cancel(self) -> None:
        """Bring the deadline forward to now."""
        self._cancelled = True
        if self._deadline is not None and not self._deadline.expired():
            self._deadline.reschedule(0)

    def interrupt(self) -> None:
        """End the answer and keep the process, or cancel a run that has not begun to answer."""
        if self._conversation is None:
            self.cancel()
        else:
            self._conversation.interrupt()

    async def execute(self) -> RunDone | RunFailed:
        """Return the run's last frame, once its process is idle or gone."""
        try:
            done = await self._within_deadline()
        except Exception as error:  # noqa: BLE001 - every run gets its last frame
            return await self._fail(error)
        if self._pool.credential.kind is CredentialKind.NONE:
            self._pool.credential.doubt()
        await self._pool.release(self._claim, ended_well=not self._cancelled)
        return done

    async def _within_deadline(self) -> RunDone:
        try:
            async with asyncio.timeout(0 if self._cancelled else self._start.timeout) as deadline:
                self._deadline = deadline
                return await self._converse(*await self._find_process())
        except TimeoutError:
            if self._cancelled:
                raise RunError(Code.CANCELLED, "The run was cancelled.") from None
            detail = f"The run's {self._start.timeout:g} s ran out {self._stage}"
            raise RunError(Code.TIMEOUT, detail) from None
        finally:
            self._deadline = None

    async def _find_process(self) -> tuple[Worker, ClaudeSDKClient]:
        while True:
            self._stage = "while it waited for other runs to end."
            worker = await self._claim.granted()
            self._stage = f"before the CLI had started. {AVX_HINT}"
            try:
                return worker, await worker.client()
            except Exception:
                if self._claim.route is Route.COLD:
                    raise
                self._pool.exchange(self._claim)

    async def _converse(self, worker: Worker, client: ClaudeSDKClient) -> RunDone:
        if self._cancelled:
            # With a process that was ready, the deadline has had no chance to strike.
            raise TimeoutError
        self._stage = "before the answer was complete."
        start, route = self._start, self._claim.route
        if start.resume and route is Route.COLD and not worker.resumed:
            raise RunError(Code.LOST, "The CLI no longer has this conversation.")
        self._send(RunStarted(self._start.run, route))
        self._conversation = conversation = Conversation(
            self._start,
            client,
            worker.cost_so_far,
            self._send,
            lambda: self._pool.first_words(self._claim),
        )
        if start.settings.conversation:
            await conversation.introduce()
        if not start.prompt.strip():
            return RunDone(start.run, "", None, conversation.usage)
        worker.toolbox.relay = self.relay
        try:
            result = await conversation.answer("" if route is Route.WARM else self._start.history)
        finally:
            worker.toolbox.relay = None
            self.relay.close()
        usage = conversation.usage
        worker.cost_so_far += usage.cost_usd
        return RunDone(self._start.run, result.result or "", result.structured_output, usage)

    async def _fail(self, error: Exception) -> RunFailed:
        if (conversation := self._conversation) is not None:
            await conversation.break_off()
        code = error.code if isinstance(error, RunError) else Code.ERROR
        if code is Code.AUTH:
            self._pool.credential.doubt()
        await self._pool.release(self._claim, ended_well=False)
        worker = self._claim.worker
        code, detail = (code, str(error)) if worker is None else worker.explain(error)
        if conversation is None or not conversation.has_usage:
            return RunFailed(self._start.run, code, detail)
        return RunFailedWithUsage(self._start.run, code, detail, conversation.usage)
