"""One CLI process, from its start to its end. It may serve several runs, one after another."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
import logging
from pathlib import Path
import signal

from claude_agent_sdk import ClaudeSDKClient, CLIConnectionError, ProcessError

from .environment import mask_credentials
from .failures import RunError
from .options import cli_options, with_shell
from .process import CliProcess
from .protocol import Code, Settings
from .relay import Toolbox
from .shell import Shell
from .transcripts import cost_so_far

_LOGGER = logging.getLogger(__name__)

MAX_DETAIL_LENGTH = 2000
AVX_HINT = (
    "A likely cause is a CPU without AVX, the default of many virtual machines: "
    "set the machine's CPU type to `host`."
)


class Worker:
    """Starts at once. Even if it dies, it is cleared away only after `stop`.

    `on_change` is called when it is ready, when it has died, and when it is gone.
    """

    def __init__(
        self,
        settings: Settings,
        shell: Shell,
        start_timeout: float,
        on_change: Callable[[], None],
        before: Sequence["Worker"] = (),
    ) -> None:
        self.settings = settings
        self.toolbox = Toolbox(settings.tools)
        self.cost_so_far = 0.0
        self.resumed = False
        self.error: Exception | None = None
        """Why it did not start, or how it died."""
        self._shell = shell
        self._before = list(before)
        self._start_timeout = start_timeout
        self._on_change = on_change
        self._environment: dict[str, str] = {}
        self._process: CliProcess | None = None
        self._client: ClaudeSDKClient | None = None
        self._start_over = asyncio.Event()
        self._stop = asyncio.Event()
        self._gone = asyncio.Event()
        self._task = asyncio.create_task(self._live())

    @property
    def ready(self) -> bool:
        """Whether it has started and is not known to have died."""
        return self._client is not None and self.error is None

    @property
    def stopping(self) -> bool:
        """Whether `stop` was called."""
        return self._stop.is_set()

    @property
    def gone(self) -> bool:
        """Whether its process and its files are gone."""
        return self._gone.is_set()

    async def client(self) -> ClaudeSDKClient:
        """Wait until it has started. Raises the reason if it cannot take a prompt."""
        await self._start_over.wait()
        if self._client is not None and self._process is not None and not self._process.has_exited:
            return self._client
        raise self.error or ProcessError("It has exited")

    def stop(self) -> None:
        """Begin to end it."""
        self._stop.set()

    async def wait_until_gone(self) -> None:
        """Wait for `stop` to take effect."""
        await self._gone.wait()

    def explain(self, error: Exception) -> tuple[Code, str]:
        """Return a failure's code, and a detail that is fit for the log."""
        match error:
            case RunError():
                code, detail = error.code, str(error)
            case CLIConnectionError() | ProcessError():
                code, detail = self._explain_exit(error)
            case _:
                _LOGGER.error("Met an unexpected error", exc_info=error)
                code, detail = Code.ERROR, f"{type(error).__name__}: {error}"
        return code, mask_credentials(detail, self._environment).strip()[:MAX_DETAIL_LENGTH]

    def _explain_exit(self, error: CLIConnectionError | ProcessError) -> tuple[Code, str]:
        last_words = self._process.last_words if self._process else ""
        if "is not a valid JSON Schema" in last_words:
            return Code.ERROR, last_words
        exit_code = error.exit_code if isinstance(error, ProcessError) else None
        # bubblewrap reports a signal as a shell does.
        if exit_code in (-signal.SIGILL, 128 + signal.SIGILL):
            return Code.CRASHED, f"The CLI died of an illegal instruction. {AVX_HINT}"
        what = f"exit code {exit_code}" if exit_code else str(error)
        return Code.CRASHED, f"The CLI failed: {what}. {last_words}"

    async def _live(self) -> None:
        try:
            async with AsyncExitStack() as cleanup:
                watch = asyncio.create_task(self._start_and_watch(cleanup))
                await self._stop.wait()
                watch.cancel()
                await asyncio.wait([watch])
        except Exception:
            _LOGGER.exception("Cannot clear a process away")
        finally:
            self._gone.set()
            self._on_change()

    async def _start_and_watch(self, cleanup: AsyncExitStack) -> None:
        try:
            process = await self._connect(cleanup)
            self._start_over.set()
            self._on_change()
            self.error = ProcessError("It has exited", await process.wait())
        except Exception as error:  # noqa: BLE001 - raised again by `client`
            self.error = error
        self._start_over.set()
        self._on_change()

    async def _connect(self, cleanup: AsyncExitStack) -> CliProcess:
        while self._before:
            await self._before.pop().wait_until_gone()
        shell = self._shell
        scratch = Path(cleanup.enter_context(shell.storage.scratch_folder()))
        options = cli_options(self.settings, self.toolbox, shell.storage, scratch)
        if self.settings.builtins:
            if not shell.jail.holds:
                raise RunError(Code.NO_SHELL, f"There is no sandbox: {shell.jail.mode}.")
            options = with_shell(options, self.settings, self.toolbox, shell.storage, scratch)
            options.env |= cleanup.enter_context(shell.door.admit(self.toolbox.command))
        self._environment, self.resumed = options.env, options.resume is not None
        if options.resume:
            home = shell.storage.home
            self.cost_so_far = await asyncio.to_thread(cost_so_far, home, options.resume)
        self._process = process = CliProcess(options, shell.jail, scratch)
        client = ClaudeSDKClient(options, process)
        cleanup.push_async_callback(process.close)
        cleanup.push_async_callback(client.disconnect)
        try:
            async with asyncio.timeout(self._start_timeout):
                await client.connect()
        except TimeoutError:
            detail = f"The CLI did not start within {self._start_timeout:g} s. {AVX_HINT}"
            raise RunError(Code.CRASHED, detail) from None
        self._client = client
        return process
