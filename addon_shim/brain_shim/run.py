"""One run: from waiting for a free place to the end of its process."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
import logging
from pathlib import Path
import signal
from tempfile import TemporaryDirectory

from claude_agent_sdk import (
    ClaudeSDKClient,
    CLIConnectionError,
    ProcessError,
    ResultMessage,
    StreamEvent,
)

from .environment import mask_credentials
from .failures import FailureWatch, RunError
from .messages import user_message
from .options import run_options
from .process import CliProcess
from .protocol import Code, Outgoing, RunDone, RunFailed, RunStart, RunText, Usage
from .relay import ToolRelay, full_name
from .storage import Storage

_LOGGER = logging.getLogger(__name__)

MAX_PROCESSES = 3
MAX_DETAIL_LENGTH = 2000
AVX_HINT = (
    "A likely cause is a CPU without AVX, the default of many virtual machines: "
    "set the machine's CPU type to `host`."
)


@dataclass(frozen=True)
class Resources:
    """What the runs of all links share."""

    storage: Storage
    start_timeout: float
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MAX_PROCESSES))


class Run:
    """End one early with `cancel`, not by cancelling its task, which would cut its clean-up."""

    def __init__(
        self, start: RunStart, resources: Resources, send: Callable[[Outgoing], None]
    ) -> None:
        self.relay = ToolRelay(start, send)
        self._start = start
        self._resources = resources
        self._send = send
        self._cancelled = False
        self._deadline: asyncio.Timeout | None = None
        self._stage = "while it waited for other runs to end."
        self._process: CliProcess | None = None
        self._environment: dict[str, str] = {}

    def cancel(self) -> None:
        """Bring the deadline forward to now."""
        self._cancelled = True
        if self._deadline is not None and not self._deadline.expired():
            self._deadline.reschedule(0)

    async def execute(self) -> RunDone | RunFailed:
        """Return the run's last frame, once its process is gone."""
        try:
            async with AsyncExitStack() as cleanup:
                return await self._within_deadline(cleanup)
        except RunError as error:
            return self._failed(error.code, str(error))
        except (CLIConnectionError, ProcessError) as error:
            return self._failed(*self._explain_exit(error))
        except Exception as error:
            _LOGGER.exception("Run %r met an unexpected error", self._start.run)
            return self._failed(Code.ERROR, f"{type(error).__name__}: {error}")

    async def _within_deadline(self, cleanup: AsyncExitStack) -> RunDone:
        try:
            async with asyncio.timeout(0 if self._cancelled else self._start.timeout) as deadline:
                self._deadline = deadline
                await cleanup.enter_async_context(self._resources.places)
                return await self._converse(await self._connect(cleanup))
        except TimeoutError:
            if self._cancelled:
                raise RunError(Code.CANCELLED, "The run was cancelled.") from None
            detail = f"The run's {self._start.timeout:g} s ran out {self._stage}"
            raise RunError(Code.TIMEOUT, detail) from None
        finally:
            self._deadline = None

    async def _connect(self, cleanup: AsyncExitStack) -> ClaudeSDKClient:
        self._stage = f"before the CLI had started. {AVX_HINT}"
        storage, limit = self._resources.storage, self._resources.start_timeout
        scratch = cleanup.enter_context(
            TemporaryDirectory(prefix="run-", dir=storage.scratch, ignore_cleanup_errors=True)
        )
        options = run_options(self._start, self.relay, storage, Path(scratch))
        self._environment = options.env
        self._process = CliProcess(options)
        client = ClaudeSDKClient(options, self._process)
        cleanup.push_async_callback(self._process.close)
        cleanup.push_async_callback(client.disconnect)
        try:
            async with asyncio.timeout(limit):
                await client.connect()
        except TimeoutError:
            detail = f"The CLI did not start within {limit:g} s. {AVX_HINT}"
            raise RunError(Code.CRASHED, detail) from None
        return client

    async def _converse(self, client: ClaudeSDKClient) -> RunDone:
        self._stage = "before the answer was complete."
        watch = FailureWatch(full_name(tool) for tool in self._start.tools)
        await client.query(user_message(self._start.prompt, self._start.attachments))
        async for message in client.receive_messages():
            watch.check(message)
            match message:
                case StreamEvent(event={"delta": {"type": "text_delta", "text": str(text)}}):
                    self._send(RunText(self._start.run, text))
                case ResultMessage():
                    text, data = message.result or "", message.structured_output
                    return RunDone(self._start.run, text, data, _usage(message))
        raise ProcessError("It gave no result")

    def _explain_exit(self, error: CLIConnectionError | ProcessError) -> tuple[Code, str]:
        last_words = self._process.last_words if self._process else ""
        if "is not a valid JSON Schema" in last_words:
            return Code.ERROR, last_words
        exit_code = error.exit_code if isinstance(error, ProcessError) else None
        if exit_code == -signal.SIGILL:
            return Code.CRASHED, f"The CLI died of an illegal instruction. {AVX_HINT}"
        what = f"exit code {exit_code}" if exit_code else str(error)
        return Code.CRASHED, f"The CLI failed: {what}. {last_words}"

    def _failed(self, code: Code, detail: str) -> RunFailed:
        detail = mask_credentials(detail, self._environment).strip()
        return RunFailed(self._start.run, code, detail[:MAX_DETAIL_LENGTH])


def _usage(result: ResultMessage) -> Usage:
    tokens = result.usage or {}
    inputs = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return Usage(
        input_tokens=sum(tokens.get(kind) or 0 for kind in inputs),
        output_tokens=tokens.get("output_tokens") or 0,
        cost_usd=result.total_cost_usd or 0.0,
    )
